import type { Card } from "../checks/card/card.js";
import type { Order } from "../checks/order.js";
import { runCheck } from "../checks/run-check.js";
import { Refusal } from "../checks/words.js";
import { cardOf, postCard, saveCard } from "./cards.js";
import { tools } from "./dice.js";
import { enqueue } from "./queue.js";
import { messageOf, notify } from "./report.js";
import { requireWaiting } from "./requests.js";
import { idOf } from "./scenes.js";
import { snapshotFor } from "./snapshot/index.js";
import { takeStep } from "./steps.js";
import { summaryOf, type Summary } from "./summary.js";
import { words } from "./words.js";

/** Makes the writes that a card owes the world. If one fails, the card keeps the rest and offers a retry. */
async function settle(message: ChatMessage, card: Card): Promise<void> {
  const steps = [...card.job.steps];
  const record = (failed: boolean): Promise<void> =>
    saveCard(message, { ...card, job: { ...card.job, steps, failed } });
  if (!steps.length) return;
  try {
    for (const step of card.job.steps) {
      await takeStep(idOf(message), card, step);
      steps.shift();
    }
    await record(false);
  } catch (error) {
    const reason = error instanceof Refusal ? words(error.key, error.data) : messageOf(error);
    const step = words(`KEENEARS.Step.${steps[0]?.type ?? "card"}`);
    notify("error", words("KEENEARS.Error.step", { step, reason }));
    // Should this fail too, the card still lists every step, and each is safe to repeat.
    if (steps.length) await record(true).catch(() => undefined);
  }
}

/** For a caller that already has its turn in the queue. */
export async function performNow(order: Order): Promise<Summary> {
  for (const { request } of order.participants) if (request) requireWaiting(request);
  const card = await runCheck(snapshotFor(order), order, tools());
  const message = await postCard(card);
  await settle(message, card);
  const summary = summaryOf(idOf(message), card);
  Hooks.callAll("keenEars.checked", summary);
  return summary;
}

/** The one path of every check: snapshot, roll, judge, then write, the card first. */
export const perform = (order: Order): Promise<Summary> => enqueue(() => performNow(order));

/** Changes a card as it stands when its turn comes, which another GM may have got to first. */
export function reviseCard(
  message: ChatMessage,
  revise: (card: Card) => Card | Promise<Card>,
): Promise<void> {
  return enqueue(async () => {
    const card = cardOf(message).value;
    if (!card || card.undone) throw new Refusal("KEENEARS.Refusal.undone");
    if (card.job.steps.length) throw new Refusal("KEENEARS.Refusal.unfinished");
    const revised = await revise(card);
    await saveCard(message, revised);
    await settle(message, revised);
  });
}

export function retry(message: ChatMessage): Promise<void> {
  return enqueue(async () => {
    let card = cardOf(message).value;
    if (!card) return;
    // A clock that is known not to have moved is owed its time, wherever it stands by now.
    if (card.job.failed && card.job.steps.some(({ type }) => type === "clock")) {
      card = {
        ...card,
        clock: { ...card.clock, from: game.time.worldTime },
        job: { ...card.job, failed: false },
      };
      await saveCard(message, card);
    }
    await settle(message, card);
  });
}
