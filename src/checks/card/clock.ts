import type { Card } from "../storage/card.js";
import { owes, withPending } from "../kinds/writes.js";

// A card that owes the clock a write says where the clock stood just before it. If that write's answer is never
// seen, this is how to tell whether it went through.

export function withClockAt(card: Card, worldTime: number): Card {
  const { clock } = card;
  if (owes(card, "advanceClock")) return { ...card, clock: { ...clock, from: worldTime } };
  return owes(card, "rewindClock") ? { ...card, clock: { ...clock, from: worldTime - clock.seconds } } : card;
}

/** Whether the clock stands as it would after the write that the card owes it. A calendar may have ticked since. */
export function hasMovedClock({ clock: { from, seconds }, undone }: Card, worldTime: number): boolean {
  return undone ? worldTime < from + seconds : worldTime >= from + seconds;
}

/** The card as it is left when its writes stop. It offers Retry for those that it still owes. */
export function stopped(card: Card, clockHasMoved: boolean): Card {
  const writes = card.pending.writes.filter(
    ({ type }) => !clockHasMoved || (type !== "advanceClock" && type !== "rewindClock"),
  );
  return withPending(card, { writes, failed: writes.length > 0 });
}
