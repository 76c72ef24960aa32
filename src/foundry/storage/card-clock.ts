import { owes, withJob } from "../../checks/card/job.js";
import type { Card } from "../../checks/storage/card.js";
import { wasAdded } from "../../checks/timekeeper.js";
import { idOf } from "../documents.js";
import { allCards, saveCard } from "./cards.js";
import { clockRuns, timekeeper } from "./clock.js";
import { enqueue } from "./queue.js";

// A card that owes the clock its time, and has not failed, says from when it is being added. After a reload, that
// is how to tell whether the write went through.

const startingAt = (card: Card, from: number): Card => ({ ...card, clock: { ...card.clock, from } });

export async function passTime(message: ChatMessage, card: Card): Promise<Card> {
  const { from, seconds } = card.clock;
  if (timekeeper().includes(idOf(message))) return card;
  if (!clockRuns(card.scene)) return { ...card, clock: { ...card.clock, runs: false } };

  const now = game.time.worldTime;
  if (card.job.failed || from !== now)
    await saveCard(message, withJob(startingAt(card, now), { failed: false }));
  await timekeeper().add(idOf(message), seconds);
  return startingAt(card, game.time.worldTime - seconds);
}

const isLatest = ({ clock }: Card): boolean => game.time.worldTime === clock.from + clock.seconds;

export async function takeTimeBack(message: ChatMessage, card: Card): Promise<void> {
  const id = `${idOf(message)} undone`;
  if (isLatest(card)) await timekeeper().add(id, -card.clock.seconds);
}

const addedLapses = (): Card["clock"][] =>
  allCards().flatMap(({ card }) =>
    card.clock.runs && !card.undone && !owes(card, "advanceClock") ? [card.clock] : [],
  );

async function recover(message: ChatMessage, card: Card): Promise<void> {
  const { job, clock } = card;
  const added = owes(card, "advanceClock")
    ? wasAdded(clock, addedLapses(), game.time.worldTime)
    : !isLatest(card);
  if (added && owes(card, "advanceClock")) timekeeper().assumeAdded(idOf(message));
  if (!game.user.isActiveGM && message.author?.id !== game.user.id) return;
  const steps = job.steps.filter(({ type }) => !added || (type !== "advanceClock" && type !== "rewindClock"));
  await saveCard(message, withJob(card, { steps, failed: steps.length > 0 }));
}

/** Decides, before anything else can move the clock, whether it was moved for each card that a reload cut short. */
export async function recoverClock(): Promise<void> {
  if (!game.user.isGM) return;
  await enqueue(async () => {
    for (const { message, card } of allCards()) {
      if (!card.job.failed && (owes(card, "advanceClock") || owes(card, "rewindClock")))
        await recover(message, card);
    }
  });
}
