import { safely } from "../report.js";

// An element in a detached window fails `instanceof`, so nothing here uses it.

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export type Actions = Record<string, (data: DOMStringMap) => unknown>;

/**
 * Buttons name their action in `data-do`, since Foundry's own windows would act on a `data-action`.
 * An action gets its button's data, and that of the check around it.
 */
export function onAction(
  root: HTMLElement,
  actions: Actions,
  run: (action: () => unknown) => void = safely,
): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-do]");
    const action = actions[button?.dataset.do ?? ""];
    if (!button || !action) return;
    event.stopPropagation();
    // The second half of a double click is no new order.
    if (event.detail < 2)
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
  return JSON.stringify([element.getAttribute("name"), element.dataset]);
}

/** Notes what has the keyboard's focus, and gives a function that puts it on the same control's successor. */
export function holdFocus(root: HTMLElement): (successor: HTMLElement) => void {
  const focused = root.ownerDocument.activeElement as HTMLElement | null;
  if (!focused || !root.contains(focused)) return () => undefined;
  const identity = identityOf(focused);
  return (successor) => {
    const { activeElement, body } = successor.ownerDocument;
    if (activeElement && activeElement !== body) return;
    const controls = [
      ...successor.querySelectorAll<HTMLElement>(":is(input, select, textarea, button):enabled"),
    ];
    (controls.find((control) => identityOf(control) === identity) ?? successor).focus({
      preventScroll: true,
    });
  };
}

export const valueOf = (control: Control): string | boolean =>
  control.type === "checkbox" ? (control as HTMLInputElement).checked : control.value;
