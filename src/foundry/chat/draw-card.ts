import { cardContext, type CardContext } from "../../checks/card/context.js";
import { faultText } from "../../checks/faults.js";
import { keepAsLeft, showsFolded } from "../apps/card-state.js";
import { onAction, parse } from "../apps/dom.js";
import { idOf } from "../documents.js";
import { language, localize } from "../language.js";
import { safely } from "../report.js";
import { cardOf, isFollowedUp } from "../storage/cards.js";
import { template } from "../templates.js";
import { actionsFor, hasEdits } from "./card-actions.js";

const cardTemplate = template<CardContext>("card");

/** The ids of the cards whose button has been pressed. Each ignores further presses until it is done. */
const busy = new Set<string>();

export async function drawCard(message: ChatMessage, content: HTMLElement): Promise<void> {
  const id = idOf(message);
  const { value: card, fault } = cardOf(message);
  if (fault) content.append(faultText(localize("KEENEARS.Card.name"), fault, localize));
  if (!card) return;

  const context = cardContext(card, language(), showsFolded(id, isFollowedUp(message)));
  const root = parse(await cardTemplate.render(context), content.ownerDocument);
  keepAsLeft(id, root, context.folded);
  content.replaceChildren(root);
  const actions = actionsFor(message, card, root);

  onAction(root, actions, (action) => {
    if (busy.has(id)) return;
    busy.add(id);
    safely(async () => {
      try {
        await action();
      } finally {
        busy.delete(id);
      }
    });
  });
  // Saving redraws the card, which would swallow a click on one of its buttons. They save edits themselves.
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (root.contains(relatedTarget as Node | null)) return;
    // The focus also goes just before a redraw takes the card away, and just before a clicked button acts.
    setTimeout(() => {
      if (root.isConnected && !card.undone && !busy.has(id) && hasEdits(root)) safely(actions.save);
    });
  });
  root.addEventListener("submit", (event) => event.preventDefault());
}
