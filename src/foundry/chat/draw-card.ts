import { cardContext, type CardContext } from "../../checks/card/context.js";
import { faultText } from "../../checks/faults.js";
import { holdFocus, onAction, parse } from "../apps/dom.js";
import { idOf } from "../documents.js";
import { language, localize } from "../language.js";
import { safely } from "../report.js";
import { cardOf, isFollowedUp } from "../storage/cards.js";
import { template } from "../templates.js";
import { actionsFor, hasEdits } from "./card-actions.js";

const cardTemplate = template<CardContext>("card");

interface Press {
  id: string;
  busy: boolean;
  restoreFocus: ((successor: HTMLElement) => void) | null;
}

/** The card whose button was pressed last. It ignores further presses until it is done, and keeps the focus. */
let pressed: Press | undefined;

/** By card, what the GM has unfolded and chosen. A card that folds itself to a line starts afresh. */
const left = new Map<string, { open?: boolean; choices?: string[] }>();

function keepAsLeft(key: string, root: HTMLElement): void {
  const fold = root.querySelector("details");
  const lists = [...root.querySelectorAll("select")];
  const { open = false, choices = [] } = left.get(key) ?? {};
  fold?.toggleAttribute("open", open);
  for (const [index, list] of lists.entries()) list.value = choices[index] ?? list.value;
  const note = (changes: { open?: boolean; choices?: string[] }): unknown =>
    left.set(key, { ...left.get(key), ...changes });
  fold?.addEventListener("toggle", () => note({ open: fold.open }));
  root.addEventListener("change", () => note({ choices: lists.map(({ value }) => value) }));
}

export async function drawCard(message: ChatMessage, content: HTMLElement): Promise<void> {
  const id = idOf(message);
  const { value: card, fault } = cardOf(message);
  if (fault) content.append(faultText(localize("KEENEARS.Card.name"), fault, localize));
  if (!card) return;

  const root = parse(
    await cardTemplate.render(cardContext(card, language(), isFollowedUp(message))),
    content.ownerDocument,
  );
  content.replaceChildren(root);
  keepAsLeft(`${id} ${isFollowedUp(message) || card.undone}`, root);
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
