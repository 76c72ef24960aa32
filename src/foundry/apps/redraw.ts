import morphdom from "morphdom";
import { holdFocus, parse } from "./dom.js";

/** What the user has opened or is typing outlasts whatever the new markup says. */
function keepUsersState(old: HTMLElement, fresh: HTMLElement): boolean {
  if (old.matches("details")) fresh.toggleAttribute("open", old.hasAttribute("open"));
  return !(old === old.ownerDocument.activeElement && old.matches('input[type="text"]'));
}

/** Draws a window again, changing only what differs. A row that may move has a `data-key`. */
export function redraw(content: HTMLElement, html: string): void {
  const fresh = parse(html, content.ownerDocument);
  if (!content.firstElementChild) return content.append(fresh);
  const restoreFocus = holdFocus(content);
  morphdom(content.firstElementChild, fresh, {
    getNodeKey: (node) => (node as Partial<HTMLElement>).dataset?.key,
    onBeforeElUpdated: keepUsersState,
  });
  restoreFocus(content);
}
