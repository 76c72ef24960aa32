const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#x27;",
};

/** Handles these five characters only (types: foundry.utils.escapeHTML). */
export const escapeHTML = (value: unknown): string =>
  String(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);

export function find<T extends Element = HTMLElement>(root: ParentNode, selector: string): T {
  const element = root.querySelector<T>(selector);
  if (!element) throw new Error(`Nothing matches ${selector}.`);
  return element;
}

export function parse<T extends HTMLElement = HTMLElement>(html: string): T {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return holder.removeChild(find<T>(holder, "*"));
}

export function iconButton(label: string, icon: string, onClick: (event: Event) => unknown): HTMLElement {
  const name = escapeHTML(label);
  const button = parse(`<button type="button" class="control-icon" aria-label="${name}" title="${name}">
    <i class="${escapeHTML(icon)}" inert></i></button>`);
  button.addEventListener("click", onClick);
  return button;
}

/** Follows the pointer from `start` until it is let go, giving its offset in screen pixels. */
export function drag(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onDrop?: () => void,
): void {
  const { ownerDocument } = start.target as Element;
  const dragging = new AbortController();
  const move = ({ clientX, clientY }: PointerEvent): void =>
    onMove(clientX - start.clientX, clientY - start.clientY);
  const drop = (): void => {
    dragging.abort();
    onDrop?.();
  };
  ownerDocument.addEventListener("pointermove", move, dragging);
  ownerDocument.addEventListener("pointerup", drop, dragging);
}
