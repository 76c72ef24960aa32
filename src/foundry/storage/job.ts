import { withJob } from "../../checks/card/job.js";
import type { Card } from "../../checks/storage/card.js";
import { UserError } from "../../checks/user-error.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { messageOf, notify } from "../report.js";
import { cardOf, saveCard } from "./cards.js";
import { timekeeper } from "./clock.js";
import { enqueue, NoAnswer } from "./queue.js";
import { takeStep } from "./steps.js";

/** Makes the writes that a card owes the world. If one fails, the card keeps the rest and offers a retry. */
export async function finishJob(message: ChatMessage, unfinished: Card): Promise<void> {
  let card = unfinished;
  if (!card.job.steps.length) return;
  try {
    for (const step of unfinished.job.steps)
      card = withJob(await takeStep(message, card, step), { steps: card.job.steps.slice(1) });
    await saveCard(message, withJob(card, { failed: false }));
  } catch (error) {
    const reason = error instanceof UserError ? localize(error.key, error.data) : messageOf(error);
    const type = card.job.steps[0]?.type ?? "card";
    notify("error", localize("KEENEARS.Error.step", { step: localize(`KEENEARS.Step.${type}`), reason }));
    // A clock that may have moved must not be put down as one that has not.
    const unsure =
      type === "advanceClock" && (error instanceof NoAnswer || timekeeper().includes(idOf(message)));
    // Should this fail too, the card still lists every step, and each is safe to repeat.
    if (type !== "card" && !unsure)
      await saveCard(message, withJob(card, { failed: true })).catch(() => undefined);
  }
}

/** Changes a card as it stands when its turn comes, which another GM may have got to first. */
export function reviseCard(
  message: ChatMessage,
  revise: (card: Card) => Card | Promise<Card>,
): Promise<void> {
  return enqueue(async () => {
    const card = cardOf(message).value;
    if (!card || card.undone) throw new UserError("KEENEARS.UserError.undone");
    if (card.job.steps.length) throw new UserError("KEENEARS.UserError.unfinished");
    const revised = await revise(card);
    await saveCard(message, revised);
    await finishJob(message, revised);
  });
}

export function retry(message: ChatMessage): Promise<void> {
  return enqueue(async () => {
    const card = cardOf(message).value;
    if (card) await finishJob(message, card);
  });
}
