import { holdFocus, parse } from "./dom.js";

const drawnAs = new WeakMap<Element, string>();

const partsOf = (root: Element): HTMLElement[] => [...root.querySelectorAll<HTMLElement>("[data-live]")];

const namesOf = (parts: HTMLElement[]): string => parts.map(({ dataset }) => dataset.live).join();

/**
 * Draws a window again without disturbing what the user is typing. Only the parts marked `data-live` whose
 * markup has changed are replaced, unless the list of parts itself has.
 */
export function redraw(content: HTMLElement, html: string): void {
  const restoreFocus = holdFocus(content);
  const fresh = parse(html, content.ownerDocument);
  const [before, after] = [partsOf(content), partsOf(fresh)];
  for (const part of after) drawnAs.set(part, part.outerHTML);

  if (!content.firstElementChild || namesOf(before) !== namesOf(after)) content.replaceChildren(fresh);
  else {
    for (const [index, part] of after.entries()) {
      const old = before[index];
      if (old && drawnAs.get(old) !== drawnAs.get(part)) old.replaceWith(part);
    }
  }
  restoreFocus(content);
}
