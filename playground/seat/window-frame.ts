/** The chrome that both generations of application share. */
import { drag, escapeHTML, find, iconButton, parse } from "../dom.js";
import { hasFocus } from "./keybindings.js";

export type Position = { width?: number | "auto"; height?: number | "auto"; left?: number; top?: number };
type Chrome = { tag: string; id: string; classes: string[]; title: string; icon?: string; close(): unknown };

const CHAT_WIDTH = 300;
const closers = new WeakMap<Element, () => unknown>();
let topmost = 100;

export function bringToFront(element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
}

/** Sizes a window, centres it unless it has been placed, and keeps it inside its document. */
export function place(element: HTMLElement, position: Position): void {
  const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
  const pixels = (length: unknown): string => (typeof length === "number" ? `${length}px` : "");
  Object.assign(element.style, { width: pixels(position.width), height: pixels(position.height) });
  const within = (wanted: number | undefined, room: number): number =>
    Math.max(0, Math.min(wanted ?? room / 2, room));
  // Over the map where there is room, so as to leave the chat log clear.
  position.left ??=
    (clientWidth - element.offsetWidth - (element.ownerDocument === document ? CHAT_WIDTH : 0)) / 2;
  position.left = within(position.left, clientWidth - element.offsetWidth);
  position.top = within(position.top, clientHeight - element.offsetHeight);
  Object.assign(element.style, { left: pixels(position.left), top: pixels(position.top) });
}

export function createFrame(
  { tag, id, classes, title, icon, close }: Chrome,
  position: Position,
): HTMLElement {
  const element = parse(`<${tag} id="${escapeHTML(id)}" class="${escapeHTML(classes.join(" "))}">
    <header class="window-header">
      <i class="window-icon ${escapeHTML(icon ?? "")}" inert></i><h1 class="window-title">${escapeHTML(title)}</h1>
    </header>
    <section class="window-content"></section></${tag}>`);
  const header = find(element, ".window-header");
  const closeButton = iconButton("Close Window", "fa-solid fa-xmark", close);
  closeButton.dataset.action = "close";
  header.append(closeButton);
  closers.set(element, close);

  element.addEventListener("pointerdown", () => bringToFront(element));
  header.addEventListener("pointerdown", (event) => {
    const { left = 0, top = 0 } = position;
    drag(event, (dx, dy) => place(element, Object.assign(position, { left: left + dx, top: top + dy })));
  });
  // Content that grows must not push the window out of reach.
  new ResizeObserver(() => element.isConnected && place(element, position)).observe(element);
  return element;
}

/** Escape closes every window (Foundry #9752, #14694). Tells whether there was one. */
export function closeWindows(page: Document): boolean {
  const windows = page.querySelectorAll(".application, .window-app");
  for (const element of windows) closers.get(element)?.();
  return windows.length > 0;
}

/** Stands in for one of v14's detached browser windows: another document, with its own globals (Foundry #13128). */
export function openDetachedDocument(): Document {
  const frame = parse<HTMLIFrameElement>('<iframe class="detached" title="Detached window"></iframe>');
  document.body.append(frame);
  const page = frame.contentDocument as Document;
  page.open();
  page.write(
    `<!doctype html><html lang="en"><title>Detached window</title><body class="${document.body.className}">`,
  );
  page.close();
  page.head.append(...[...document.querySelectorAll("link, style")].map((sheet) => sheet.cloneNode(true)));
  // Assumed: Escape works there as in the main window.
  page.addEventListener("keydown", ({ key }) => key === "Escape" && !hasFocus(page) && closeWindows(page));
  new MutationObserver(() => page.body.childElementCount || frame.remove()).observe(page.body, {
    childList: true,
  });
  return page;
}
