import type { Card } from "../checks/card/card.js";
import type { Order } from "../checks/order.js";
import { runCheck } from "../checks/run-check.js";
import { Refusal } from "../checks/words.js";
import { toldTo, type Audience } from "./audience.js";
import { cardOf, postCard, saveCard } from "./cards.js";
import { timekeeper } from "./clock.js";
import { tools } from "./dice.js";
import { enqueue, NoAnswer } from "./queue.js";
import { messageOf, notify } from "./report.js";
import { requireWaiting } from "./requests.js";
import { idOf } from "./scenes.js";
import { snapshotFor } from "./snapshot/index.js";
import { takeStep } from "./steps.js";
import { summaryOf, type Summary } from "./summary.js";
import { showChat } from "./ui/sidebar.js";
import { words } from "./words.js";

/** Makes the writes that a card owes the world. If one fails, the card keeps the rest and offers a retry. */
async function settle(message: ChatMessage, owing: Card): Promise<void> {
  let card = owing;
  const withJob = (changes: Partial<Card["job"]>): Card => ({ ...card, job: { ...card.job, ...changes } });
  if (!card.job.steps.length) return;
  try {
    for (const step of owing.job.steps) {
      card = await takeStep(message, card, step);
      card = withJob({ steps: card.job.steps.slice(1) });
    }
    await saveCard(message, withJob({ failed: false }));
  } catch (error) {
    const reason = error instanceof Refusal ? words(error.key, error.data) : messageOf(error);
    const type = card.job.steps[0]?.type ?? "card";
    notify("error", words("KEENEARS.Error.step", { step: words(`KEENEARS.Step.${type}`), reason }));
    // A clock that may have moved must not be put down as one that has not.
    const unsure = type === "clock" && (error instanceof NoAnswer || timekeeper().addedFor(idOf(message)));
    // Should this fail too, the card still lists every step, and each is safe to repeat.
    if (type !== "card" && !unsure) await saveCard(message, withJob({ failed: true })).catch(() => undefined);
  }
}

/** For a caller that already has its turn in the queue. */
export async function performNow(order: Order, audience?: Audience): Promise<Summary> {
  for (const { request } of order.participants) if (request) requireWaiting(request);
  const rolled = await runCheck(snapshotFor(order), order, tools());
  const card = audience ? toldTo(audience, rolled) : rolled;
  // A region's check comes unasked, and must not move the GM's screen about.
  if (!order.region) showChat();
  const message = await postCard(card);
  await settle(message, card);
  const summary = summaryOf(idOf(message), card);
  Hooks.callAll("keenEars.checked", summary);
  return summary;
}

/** The one path of every check: snapshot, roll, judge, then write, the card first. */
export const perform = (order: Order, audience?: Audience): Promise<Summary> =>
  enqueue(() => performNow(order, audience));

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
    const card = cardOf(message).value;
    if (card) await settle(message, card);
  });
}
