// A click is an order only if it was aimed. What tells the two apart is whether the pointer went to the button, or the
// button came to the pointer: a browser reports both as `pointerover`, but the second at a point where the pointer
// already was.

/** About as long as a double click may take, and longer than it takes to see that something has changed. */
const HOLD_MS = 500;

let restingAt: string | undefined;

/** The button that the user has had time to see under the pointer. */
let aimedAt: string | undefined;

const pointOf = ({ screenX, screenY }: PointerEvent): string => `${screenX} ${screenY}`;

const notePoint = (event: PointerEvent): void => void (restingAt = pointOf(event));

const forgetPoint = (): void => void (restingAt = undefined);

const buttonOf = ({ target }: Event): HTMLElement | null => (target as Element).closest("button");

/** The same for a button that is drawn again, and not for its twin on another message. */
const orderOf = (button: HTMLElement): string =>
  JSON.stringify([button.closest<HTMLElement>("[data-message-id]")?.dataset.messageId, button.dataset]);

/** The button fades in, and takes no click until it has. Unlike a disabled one, it still works by keyboard. */
function hold(button: HTMLElement): void {
  aimedAt = undefined;
  button.ariaDisabled = "true";
  button.animate({ opacity: [0.6, 1] }, HOLD_MS).addEventListener("finish", () => {
    button.ariaDisabled = null;
    if (button.matches(":hover")) aimedAt = orderOf(button);
  });
}

/** Ignores a click on a button that has just been clicked, or has just landed under the pointer. */
export function ignoreStrayClicks(root: HTMLElement): void {
  // Adding the same listener again adds nothing.
  const page = root.ownerDocument.documentElement;
  page.addEventListener("pointermove", notePoint, { capture: true, passive: true });
  page.addEventListener("pointerleave", forgetPoint);

  root.addEventListener("pointerover", (event) => {
    const button = buttonOf(event);
    if (!button) return;
    if (pointOf(event) !== restingAt) aimedAt = orderOf(button);
    else if (orderOf(button) !== aimedAt) hold(button);
  });
  root.addEventListener(
    "click",
    (event) => {
      const button = buttonOf(event);
      // `detail` counts the clicks in a row, and is 0 for a key.
      if (!button || !event.detail) return;
      if (event.detail === 1 && !button.ariaDisabled) return hold(button);
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
