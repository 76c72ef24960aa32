/** The three places that show chat messages: the sidebar's log, its pop-out, and passing notifications. */
import { find, parse } from "../dom.js";
import { ApplicationV2 } from "./application.js";
import { placeHud } from "./hud.js";

/** Draws a message afresh, since each place has its own element. */
type Draw = () => HTMLElement;

/** Foundry's ChatLog.NOTIFY_DURATION (types, v14 branch). */
const NOTIFY_DURATION = 5000;

const toggle = find(document, "#sidebar-toggle");
const log = find(document, "#chat .chat-log");
const notices = find(document, "#chat-notifications");
const shown = new Map<string, Draw>();
let popout: ChatPopout | undefined;

/** Every notification so far, as it first appeared. */
export const notified: HTMLElement[] = [];

const entryIn = (list: Element, id: string): Element | null =>
  list.querySelector(`[data-message-id="${id}"]`);

const scrollToEnd = (list: Element | undefined): void =>
  list?.parentElement?.scrollTo({ top: list.scrollHeight });

/** A second log, in a window. It is always light (Foundry #12500). */
class ChatPopout extends ApplicationV2 {
  constructor() {
    super({ id: "chat-popout", window: { title: "Chat" }, position: { width: 300, height: 500, left: 48 } });
  }

  get log(): HTMLElement | undefined {
    return this.element?.querySelector<HTMLElement>(".chat-log") ?? undefined;
  }

  protected _renderHTML(): HTMLElement {
    return parse('<ol class="chat-log themed theme-light"></ol>');
  }

  protected _replaceHTML(list: HTMLElement, content: HTMLElement): void {
    list.append(...[...shown.values()].map((draw) => draw()));
    content.replaceChildren(list);
  }

  protected override _onRender(): void {
    scrollToEnd(this.log);
  }
}

function setExpanded(isExpanded: boolean): void {
  toggle.ariaExpanded = String(isExpanded);
  // Assumed: notifications give way to the log.
  if (isExpanded) notices.replaceChildren();
  placeHud();
}

/** Types: Sidebar. It starts collapsed (release notes of 13.341). */
export const sidebar = {
  get expanded(): boolean {
    return toggle.ariaExpanded === "true";
  },
  expand: (): void => setExpanded(true),
  collapse: (): void => setExpanded(false),
};

toggle.addEventListener("click", () => setExpanded(!sidebar.expanded));

/** Types: AbstractSidebarTab. */
export const chat = {
  /** Chat is the only tab here. Assumed, as the harder case: choosing it does not expand the sidebar. */
  activate: (): void => undefined,
  /** Assumed, as the harder case: it outlasts its window, so only `rendered` tells whether that is open. */
  get popout(): ChatPopout | undefined {
    return popout;
  },
  renderPopout: (): Promise<ChatPopout> => (popout ??= new ChatPopout()).render({ force: true }),
  /** The pop-out is scrolled only on request (types, v14 branch: ChatLog#scrollBottom). */
  async scrollBottom(options: { popout?: boolean } = {}): Promise<void> {
    scrollToEnd(log);
    if (options.popout) scrollToEnd(popout?.log);
  },
};

/** Adds a message to the logs, or redraws it wherever it is, a notification included (Foundry #12022). */
export function putEntry(id: string, draw: Draw): void {
  shown.set(id, draw);
  entryIn(notices, id)?.replaceWith(draw());
  for (const list of popout?.log ? [log, popout.log] : [log]) {
    const old = entryIn(list, id);
    if (old) old.replaceWith(draw());
    else {
      list.append(draw());
      scrollToEnd(list);
    }
  }
}

export function removeEntry(id: string): void {
  shown.delete(id);
  for (const list of [log, popout?.log, notices]) if (list) entryIn(list, id)?.remove();
}

/** A new message shows for a moment if no log is in view. That a pop-out counts as one is assumed. */
export function notifyOf(id: string): void {
  const element = sidebar.expanded || popout?.rendered ? undefined : shown.get(id)?.();
  if (!element) return;
  notices.append(element);
  notified.push(element);
  setTimeout(() => entryIn(notices, id)?.remove(), NOTIFY_DURATION);
}
