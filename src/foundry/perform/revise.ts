import { stopped, withClockAt } from "../../checks/card/clock.js";
import { owes, withPending } from "../../checks/kinds/writes.js";
import type { Card } from "../../checks/storage/card.js";
import { UserError } from "../../checks/user-error.js";
import { holdsRequests } from "../storage/outcomes.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { messageOf, notify } from "../report.js";
import { hasSeenClockMove } from "../storage/card-clock.js";
import { cardOf, isInLog, proposeCard, revisionOf, saveCard } from "../storage/cards.js";
import { answerTo, NoAnswer } from "../storage/queue.js";
import { makeWrite } from "./writes.js";
import { letOthersFinish, noteStopped, takeTurn } from "../storage/turns.js";

/** The card, with this GM about to make its writes. */
export const takenUp = (card: Card): Card =>
  withPending(withClockAt(card, game.time.worldTime), { failed: false, by: idOf(game.user) });

/** Makes the writes that a card owes the world. If one fails, the card keeps the rest and offers a retry. */
export async function finishWrites(message: ChatMessage, unfinished: Card): Promise<void> {
  let card = unfinished;
  try {
    for (const write of unfinished.pending.writes)
      card = withPending(await makeWrite(message, card, write), { writes: card.pending.writes.slice(1) });
    await saveCard(message, card);
  } catch (error) {
    noteStopped(message);
    const reason = error instanceof UserError ? localize(error.key, error.data) : messageOf(error);
    const type = card.pending.writes[0]?.type ?? "card";
    notify("error", localize("KEENEARS.Error.step", { step: localize(`KEENEARS.Write.${type}`), reason }));
    // A write that was not answered may yet be made, so what became of it is settled only when that matters.
    const inDoubt = error instanceof NoAnswer && (type === "advanceClock" || type === "rewindClock");
    // Should this fail too, the card still lists every write, and each is safe to repeat.
    if (type !== "card" && !inDoubt)
      await saveCard(message, stopped(card, hasSeenClockMove(message, card))).catch(() => undefined);
  }
}

/** Changes a card and makes its writes, unless another GM has changed it since that revision. */
export async function changeCard(message: ChatMessage, changed: Card, follows: number): Promise<boolean> {
  const card = takenUp(changed);
  if (!(await proposeCard(message, card, follows))) return false;
  await letOthersFinish(message);
  await finishWrites(message, card);
  return true;
}

type Revise = (card: Card) => Card | Promise<Card>;

/** For a caller that already has its turn. If another GM presses in the same instant, this follows on from theirs. */
export async function reviseCardNow(message: ChatMessage, revise: Revise): Promise<void> {
  if (!isInLog(message)) throw new UserError("KEENEARS.UserError.cardGone");
  const [card, revision] = [cardOf(message).value, revisionOf(message)];
  if (!card || card.undone) throw new UserError("KEENEARS.UserError.undone");
  if (card.pending.writes.length) throw new UserError("KEENEARS.UserError.unfinished");
  const revised = await revise(card);
  if (revised === card || (await changeCard(message, revised, revision))) return;
  await letOthersFinish();
  await reviseCardNow(message, revise);
}

/** Changes a card as it stands when its turn comes, which another GM may have got to first. */
export const reviseCard = (message: ChatMessage, revise: Revise): Promise<void> =>
  takeTurn(() => reviseCardNow(message, revise));

/** For a caller that already has its turn. */
export async function retryNow(message: ChatMessage): Promise<void> {
  const card = cardOf(message).value;
  if (!card?.pending.writes.length || !isInLog(message)) return;
  // Its GM may have stopped before seeing that another answer had come first.
  if (!card.undone && owes(card, "requests") && !holdsRequests(message, card))
    return void (await answerTo(message.delete()));
  if (!(await changeCard(message, card, revisionOf(message)))) await letOthersFinish();
}

export const retry = (message: ChatMessage): Promise<void> => takeTurn(() => retryNow(message));
