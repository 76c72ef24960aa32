import { cardOf } from "../../cards.js";
import { safely } from "../../report.js";
import { idOf } from "../../scenes.js";
import { words } from "../../words.js";
import { holdFocus, onAction, parse } from "../dom.js";
import { render } from "../templates.js";
import { actionsFor, hasEdits } from "./actions.js";
import { viewOf } from "./view.js";

interface Press {
  id: string;
  busy: boolean;
  restoreFocus: ((successor: HTMLElement) => void) | null;
}

/** The card whose button was pressed last. It ignores further presses until it is done, and keeps the focus. */
let pressed: Press | undefined;

export async function drawCard(message: ChatMessage, content: HTMLElement): Promise<void> {
  const id = idOf(message);
  const { value: card, fault } = cardOf(message);
  if (!card)
    return content.append(
      words(`KEENEARS.Fault.${fault ?? "damaged"}`, { name: words("KEENEARS.Card.name") }),
    );

  const root = parse(await render("card", viewOf(card)), content.ownerDocument);
  content.replaceChildren(root);
  const actions = actionsFor(message, card, root);

  onAction(root, actions, (action) => {
    if (pressed?.id === id && pressed.busy) return;
    // Foundry ignores its keys while a button has the focus, so only someone using the keyboard keeps it.
    const press: Press = {
      id,
      busy: true,
      restoreFocus: root.querySelector(":focus-visible") && holdFocus(root),
    };
    pressed = press;
    safely(async () => {
      try {
        await action();
      } finally {
        press.busy = false;
      }
    });
  });
  // Saving redraws the card, which would swallow a click on one of its buttons. They save edits themselves.
  root.addEventListener("focusout", ({ relatedTarget }) => {
    const leaving = !root.contains(relatedTarget as Node | null) && !(pressed?.id === id && pressed.busy);
    if (leaving && hasEdits(root)) safely(() => root.isConnected && actions.save());
  });
  root.addEventListener("submit", (event) => event.preventDefault());
  // The hook runs before the card is put on the page.
  if (pressed?.id === id && pressed.busy) {
    const { restoreFocus } = pressed;
    setTimeout(() => restoreFocus?.(root));
  }
}
