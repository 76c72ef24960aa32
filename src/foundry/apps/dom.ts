import { safely } from "../report.js";
import { ignoreStrayClicks } from "./pointer.js";

// An element in a detached window fails `instanceof`, so nothing here uses it.

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export type Actions = Record<string, (data: DOMStringMap) => unknown>;

/**
 * Foundry ignores its keys while a button has the focus, and the space bar would press it again. So only someone using
 * the keyboard keeps it there. A window takes it over, to go on hearing Escape.
 */
function dropFocus({ target, detail }: MouseEvent): void {
  const control = (target as Element).closest<HTMLElement>("[data-do], summary");
  if (!detail || !control || control !== control.ownerDocument.activeElement) return;
  control.closest<HTMLElement>(".keen-ears-window")?.focus({ preventScroll: true });
  control.blur();
}

/**
 * Buttons name their action in `data-do`, since Foundry's own windows would act on a `data-action`.
 * An action gets its button's data, and that of the check around it.
 */
export function onAction(
  root: HTMLElement,
  actions: Actions,
  run: (action: () => unknown) => void = safely,
): void {
  root.addEventListener("click", dropFocus, { capture: true });
  ignoreStrayClicks(root);
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-do]");
    const action = actions[button?.dataset.do ?? ""];
    if (!button || !action) return;
    event.stopPropagation();
    run(() => action({ ...button.closest<HTMLElement>("[data-check]")?.dataset, ...button.dataset }));
  });
}

export function parse(html: string, document: Document): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  return holder.firstElementChild as HTMLElement;
}

/** Render hooks repeat, and often leave the last injection in place. */
export function inject(root: HTMLElement, html: string, place: (element: HTMLElement) => void): HTMLElement {
  const element = parse(html, root.ownerDocument);
  for (const old of root.querySelectorAll(`[data-keen-ears="${element.dataset.keenEars}"]`)) old.remove();
  place(element);
  return element;
}

/** Names a control in a way that outlasts drawing it again. */
function identityOf(element: HTMLElement): string {
  const check = element.closest<HTMLElement>("[data-check]")?.dataset.check;
  return JSON.stringify([element.tagName, element.getAttribute("name"), element.dataset, check]);
}

function successorOf(control: HTMLElement, root: HTMLElement): HTMLElement | undefined {
  return [
    ...root.querySelectorAll<HTMLElement>(":is(input, select, textarea, button):enabled, summary"),
  ].find((other) => identityOf(other) === identityOf(control));
}

export const isFocusLost = ({ activeElement, body }: Document): boolean =>
  !activeElement || activeElement === body;

/** Notes what has the keyboard's focus, and gives a function that puts it on the same control's successor. */
export function holdFocus(root: HTMLElement): (successor: HTMLElement) => void {
  const focused = root.ownerDocument.activeElement as HTMLElement | null;
  if (!focused || !root.contains(focused)) return () => undefined;
  return (successor) => {
    if (isFocusLost(successor.ownerDocument)) resumeAt(focused, successor);
  };
}

export const isTextArea = (element: Element): element is HTMLTextAreaElement => element.matches("textarea");

/** Puts the focus where it was in an earlier drawing, with any typing and its caret. Failing that, the root gets it. */
export function resumeAt(old: HTMLElement, root: HTMLElement): void {
  const control = successorOf(old, root);
  if (control && isTextArea(control) && isTextArea(old)) {
    if (old.value !== old.defaultValue) control.value = old.value;
    control.setSelectionRange(old.selectionStart, old.selectionEnd, old.selectionDirection);
    control.closest("details")?.setAttribute("open", "");
  }
  (control ?? root).focus({ preventScroll: true });
}

export const valueOf = (control: Control): string | boolean =>
  control.type === "checkbox" ? (control as HTMLInputElement).checked : control.value;
