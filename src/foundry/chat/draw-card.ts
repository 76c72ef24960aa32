import { Buttons } from "../../checks/card/buttons.js";
import { cardContext, type CardContext } from "../../checks/card/context.js";
import { faultText } from "../../checks/card/faults.js";
import { unique } from "../../checks/lists.js";
import type { Card } from "../../checks/storage/card.js";
import { objectOf } from "../../checks/storage/secrets.js";
import { keepAsLeft, showsFolded } from "../apps/card-state.js";
import { onAction, parse } from "../apps/dom.js";
import { faultActions } from "../apps/faults.js";
import { idOf } from "../documents.js";
import { language, localize } from "../language.js";
import { retry } from "../perform/revise.js";
import { safely } from "../report.js";
import { knownSecrets } from "../snapshot/secrets.js";
import { cardOf, isFollowedUp } from "../storage/cards.js";
import { toldBy, toldOf } from "../storage/told.js";
import { template } from "../templates.js";
import { hasEdits, press, saveEdits } from "./card-actions.js";
import { keepCurrent } from "./keep-current.js";

const cardTemplate = template<CardContext & { told?: string }>("card");

/** The ids of the cards whose button has been pressed. Each ignores further presses until it is done. */
const busy = new Set<string>();

/** The GM's copies of its messages are hidden. A card that has never been changed has sent none, unless at once. */
function whatWasTold(id: string, { audience, pending }: Card): string | undefined {
  const lines =
    audience || pending.serial ? toldBy(id).flatMap((message) => toldOf(message)?.lines ?? []) : [];
  const words = unique(lines.map(language().say)).join(" ");
  return words && localize("KEENEARS.Card.toldThis", { words });
}

export async function drawCard(message: ChatMessage, content: HTMLElement): Promise<void> {
  const id = idOf(message);
  const { value: card, fault } = cardOf(message);
  if (fault) content.append(faultText(localize("KEENEARS.Card.name"), fault, localize));
  if (!card) return;

  const objects = card.checks.flatMap(({ secrets }) =>
    secrets.map((one) => ({ scene: card.scene, object: objectOf(one.id) })),
  );
  keepCurrent(message, content, objects, () => drawCard(message, content));
  const secrets = objects.length ? knownSecrets(card.scene) : new Map();
  const buttons = new Buttons(language());
  const context = cardContext(card, language(), secrets, showsFolded(id, isFollowedUp(message)), buttons);
  const root = parse(
    await cardTemplate.render({ ...context, told: whatWasTold(id, card) }),
    content.ownerDocument,
  );
  keepAsLeft(id, root, context.folded);
  content.replaceChildren(root);
  const run = (data: DOMStringMap): unknown => {
    const offer = buttons.offerFor(data);
    return offer && press(message, root, offer);
  };
  const actions = {
    ...faultActions,
    retry: () => retry(message),
    ...Object.fromEntries(buttons.names.map((name) => [name, run])),
  };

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
      if (root.isConnected && !card.undone && !busy.has(id) && hasEdits(root))
        safely(() => saveEdits(message, root));
    });
  });
  root.addEventListener("submit", (event) => event.preventDefault());
}
