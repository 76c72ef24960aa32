/** The three places that show chat messages: the sidebar's log, its pop-out, and passing notifications. */
import { find, parse } from "../dom.js";
import { ApplicationV2 } from "./application.js";
import { ChatLog, entryIn, type Draw } from "./chat-log.js";
import { placeHud } from "./hud.js";

/** Foundry's ChatLog.NOTIFY_DURATION (types, v14 branch). */
const NOTIFY_DURATION = 5000;

const toggle = find(document, "#sidebar-toggle");
const notices = find(document, "#chat-notifications");
const shown = new Map<string, Draw>();
const log = new ChatLog(find(document, "#chat .chat-log"), find(document, "#chat"), shown);
let popout: ChatPopout | undefined;

/** Every notification so far, as it first appeared. */
export const notified: HTMLElement[] = [];

/** A second log, in a window. It is always light (Foundry #12500). */
class ChatPopout extends ApplicationV2 {
  #log?: ChatLog;

  constructor() {
    super({ id: "chat-popout", window: { title: "Chat" }, position: { width: 300, height: 500, left: 48 } });
  }

  get log(): ChatLog | undefined {
    return this.rendered ? this.#log : undefined;
  }
  get isAtBottom(): boolean {
    return this.log?.isAtBottom ?? true;
  }

  async scrollBottom(): Promise<void> {
    this.log?.scrollBottom();
  }

  protected _renderHTML(): HTMLElement {
    return parse('<ol class="chat-log themed theme-light"></ol>');
  }

  protected _replaceHTML(list: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(list);
    this.#log = new ChatLog(list, content, shown);
  }

  protected override _onRender(): void {
    this.#log?.start();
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
  /** Chat is the only tab here, so another changes nothing on screen. */
  tabGroups: { primary: "chat" },
  changeTab: (tab: string, group: "primary"): void => void (sidebar.tabGroups[group] = tab),
  expand: (): void => setExpanded(true),
  collapse: (): void => setExpanded(false),
};

toggle.addEventListener("click", () => setExpanded(!sidebar.expanded));

/** Types: AbstractSidebarTab. */
export const chat = {
  /** Assumed, as the harder case: choosing it does not expand the sidebar. */
  activate: (): void => sidebar.changeTab("chat", "primary"),
  /** Assumed, as the harder case: it outlasts its window, so only `rendered` tells whether that is open. */
  get popout(): ChatPopout | undefined {
    return popout;
  },
  renderPopout: (): Promise<ChatPopout> => (popout ??= new ChatPopout()).render({ force: true }),
  get isAtBottom(): boolean {
    return log.isAtBottom;
  },
  /** The pop-out is scrolled only on request (types, v14 branch: ChatLog#scrollBottom). */
  async scrollBottom(options: { popout?: boolean } = {}): Promise<void> {
    log.scrollBottom();
    if (options.popout) popout?.log?.scrollBottom();
  },
};

export function startLog(entries: [id: string, draw: Draw][]): void {
  for (const [id, draw] of entries) shown.set(id, draw);
  log.start();
}

/** Adds a message to the logs, or redraws it wherever it is, a notification included (Foundry #12022). */
export function putEntry(id: string, draw: Draw): void {
  shown.set(id, draw);
  entryIn(notices, id)?.replaceWith(draw());
  log.put(id, draw);
  popout?.log?.put(id, draw);
}

export function removeEntry(id: string): void {
  shown.delete(id);
  entryIn(notices, id)?.remove();
  log.remove(id);
  popout?.log?.remove(id);
}

/** A new message shows for a moment if no log is in view. That a pop-out counts as one is assumed. */
export function notifyOf(id: string): void {
  const element = sidebar.expanded || popout?.rendered ? undefined : shown.get(id)?.();
  if (!element) return;
  notices.append(element);
  notified.push(element);
  setTimeout(() => entryIn(notices, id)?.remove(), NOTIFY_DURATION);
}
