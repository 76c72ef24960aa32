import { hasMovedClock, withClockAt } from "../../checks/card/clock.js";
import { rowsOf } from "../../checks/storage/outcomes.js";
import { withListensBroughtForward } from "../../checks/history/writes.js";
import type { Card } from "../../checks/storage/card.js";
import { idOf } from "../documents.js";
import { ageOf, saveCard } from "./cards.js";
import { clockRuns, timekeeper } from "./clock.js";
import { reviseEveryHistory } from "./history.js";

const lapseOf = (message: ChatMessage, { undone }: Card): string =>
  undone ? `${idOf(message)} undone` : idOf(message);

async function moveClock(message: ChatMessage, card: Card): Promise<Card> {
  if (hasSeenClockMove(message, card)) return card;
  const current = withClockAt(card, game.time.worldTime);
  if (current.clock.from !== card.clock.from) await saveCard(message, current);
  await timekeeper().add(lapseOf(message, card), card.undone ? -card.clock.seconds : card.clock.seconds);
  return current;
}

export async function passTime(message: ChatMessage, card: Card): Promise<Card> {
  const runs = clockRuns(card.scene) || hasSeenClockMove(message, card);
  return runs ? moveClock(message, card) : { ...card, clock: { ...card.clock, runs: false } };
}

export async function takeTimeBack(message: ChatMessage, card: Card): Promise<Card> {
  const current = await moveClock(message, card);
  const ended = Math.min(...rowsOf(card).map(({ record }) => record?.time ?? Infinity));
  await reviseEveryHistory((history) =>
    withListensBroughtForward(history, lapseOf(message, card), ended, card.clock.seconds),
  );
  return current;
}

/** Whether this client has seen the write that a card owes the clock. */
export const hasSeenClockMove = (message: ChatMessage, card: Card): boolean =>
  timekeeper().includes(lapseOf(message, card));

/** For a card whose GM has just stopped. A client that has been here since it came has seen every write to the clock. */
export const seemsToHaveMovedClock = (message: ChatMessage, card: Card): boolean =>
  hasSeenClockMove(message, card) ||
  (ageOf(message) === Infinity && hasMovedClock(card, game.time.worldTime));
