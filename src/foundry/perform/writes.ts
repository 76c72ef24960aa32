import { unusedRoll } from "../../checks/card/other-cards.js";
import { requestStates } from "../../checks/draft/waiting.js";
import { alertedBy } from "../../checks/kinds/overhear/detail.js";
import type { Card, Write } from "../../checks/storage/card.js";
import { isLocked } from "../../checks/storage/format.js";
import { rowsOf } from "../../checks/storage/outcomes.js";
import { valueAt } from "../../rules/values.js";
import { actorByUuid, idOf } from "../documents.js";
import { passTime, takeTimeBack } from "../storage/card-clock.js";
import { allCards } from "../storage/cards.js";
import { keepHints } from "../storage/hints.js";
import { showState } from "../storage/outcomes.js";
import { overridesAtSource, writeOverride } from "../storage/overrides.js";
import { writePreparation } from "../storage/preparation.js";
import { deleteMessages, deleteOutdated, sendMessages } from "../storage/told.js";
import { moveTokens } from "./move-tokens.js";
import { changeSecrets, writeChanges } from "./secrets.js";

// Each write looks at the world before it writes, so that repeating it does nothing twice. What has been deleted
// in the meantime needs no write.

const cardsInLog = (): Card[] => allCards().map(({ card }) => card);

/** A value that the GM has set in the meantime stands. */
async function replaceOverride(
  actorUuid: string,
  path: string,
  from: number | undefined,
  to: number | null,
): Promise<void> {
  const actor = actorByUuid(actorUuid);
  if (!actor) return;
  const overrides = overridesAtSource(actor);
  if (!isLocked(overrides) && valueAt(overrides.value, path) === from) await writeOverride(actor, path, to);
}

async function keepRolls(card: Card): Promise<void> {
  for (const { actorUuid, firstTimeRoll: roll } of rowsOf(card)) {
    if (roll) await replaceOverride(actorUuid, roll.path, undefined, roll.value);
  }
}

async function forgetRolls(card: Card): Promise<void> {
  const cards = cardsInLog();
  for (const { actorUuid } of rowsOf(card)) {
    const roll = unusedRoll(cards, actorUuid);
    if (roll) await replaceOverride(actorUuid, roll.path, roll.value, null);
  }
}

async function alert(scene: Scene, ids: string[], alerted: boolean): Promise<void> {
  const staying = alerted ? [] : alertedBy(cardsInLog(), idOf(scene));
  for (const token of ids.flatMap((id) => (staying.includes(id) ? [] : (scene.tokens.get(id) ?? []))))
    await writePreparation(token, { alerted });
}

async function change(message: ChatMessage, card: Card, write: Write): Promise<void> {
  const check = idOf(message);
  const scene = game.scenes.get(card.scene);
  switch (write.type) {
    case "history":
      return (
        scene &&
        writeChanges(scene, { check, serial: card.pending.serial, changes: write.changes }, write.secrets)
      );
    case "keepRolls":
      return keepRolls(card);
    case "forgetRolls":
      return forgetRolls(card);
    case "keepHints":
      return scene && keepHints(scene, message, card, write.places);
    case "secrets":
      return scene && changeSecrets(scene, write.secrets, check);
    case "move":
      return scene && moveTokens(scene, write.moves);
    case "alert":
      return scene && alert(scene, write.tokens, write.alerted);
    case "tell":
      if (write.kept) await deleteOutdated(check, [...write.messages, ...write.kept]);
      return sendMessages(check, write.messages);
    case "untell":
      return deleteMessages(check, write.finds);
    case "requests":
      for (const [id, state] of requestStates(card)) await showState(id, state);
  }
}

/** Resolves to the card as it now is. */
export async function makeWrite(message: ChatMessage, card: Card, write: Write): Promise<Card> {
  if (write.type === "advanceClock") return passTime(message, card);
  if (write.type === "rewindClock") return takeTimeBack(message, card);
  await change(message, card, write);
  return card;
}
