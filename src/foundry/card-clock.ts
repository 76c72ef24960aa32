import type { Card } from "../checks/card/card.js";
import { wasAdded } from "../checks/timekeeper.js";
import { cardOf, saveCard } from "./cards.js";
import { clockRuns, timekeeper } from "./clock.js";
import { flagOf } from "./flags.js";
import { enqueue } from "./queue.js";
import { idOf } from "./scenes.js";

// A card that owes the clock its time, and has not failed, says from when it is being added. After a reload, that
// is how to tell whether the write went through.

const owes = ({ job }: Card, type: "clock" | "unclock"): boolean =>
  job.steps.some((step) => step.type === type);

const startingAt = (card: Card, from: number): Card => ({ ...card, clock: { ...card.clock, from } });

export async function passTime(message: ChatMessage, card: Card): Promise<Card> {
  const { from, seconds } = card.clock;
  const added = timekeeper().addedFor(idOf(message));
  if (added === seconds) return card;
  if (!added && !clockRuns(card.order.scene)) return { ...card, clock: { ...card.clock, runs: false } };

  const now = game.time.worldTime - added;
  if (card.job.failed || from !== now)
    await saveCard(message, { ...startingAt(card, now), job: { ...card.job, failed: false } });
  await timekeeper().add(idOf(message), seconds);
  return startingAt(card, game.time.worldTime - seconds);
}

const isLatest = ({ clock }: Card): boolean => game.time.worldTime === clock.from + clock.seconds;

export async function takeTimeBack(message: ChatMessage, card: Card): Promise<void> {
  const id = `${idOf(message)} undone`;
  if (timekeeper().addedFor(id) || isLatest(card)) await timekeeper().add(id, -card.clock.seconds);
}

function addedLapses(): Card["clock"][] {
  return game.messages.contents.flatMap((message) => {
    const card = cardOf(message).value;
    return card?.clock.runs && !card.undone && !owes(card, "clock") ? [card.clock] : [];
  });
}

async function recover(message: ChatMessage, card: Card): Promise<void> {
  const { job, clock } = card;
  const added = owes(card, "clock") ? wasAdded(clock, addedLapses(), game.time.worldTime) : !isLatest(card);
  if (added && owes(card, "clock")) timekeeper().assumeAdded(idOf(message), clock.seconds);
  if (!game.user.isActiveGM && message.author?.id !== game.user.id) return;
  const steps = job.steps.filter(({ type }) => !added || (type !== "clock" && type !== "unclock"));
  await saveCard(message, { ...card, job: { ...job, steps, failed: steps.length > 0 } });
}

/** Decides, before anything else can move the clock, whether it was moved for each card that a reload cut short. */
export async function recoverClock(): Promise<void> {
  if (!game.user.isGM) return;
  await enqueue(async () => {
    for (const message of game.messages.filter((one) => flagOf(one, "card.job.steps.0") !== undefined)) {
      const card = cardOf(message).value;
      if (card && !card.job.failed && (owes(card, "clock") || owes(card, "unclock")))
        await recover(message, card);
    }
  });
}
