import type { Listen } from "../storage/history.js";

/** Enough for several runs, so that undoing recent checks brings the run before them back. */
export const LISTENS_KEPT = 12;

export const STRAINED = "KEENEARS.Barred.strained";

export interface Strain {
  /** Attempts since the last rest. */
  used: number;
  /** The run that the next attempt belongs to. */
  run: number;
}

/** A clock that stands still gives no rest. Listens far in the future were left behind by one that was turned back. */
export function strainOf(listens: Listen[], startsAt: number, restSeconds: number): Strain {
  const inOrder = listens.toSorted((a, b) => a.ended - b.ended || a.run - b.run);
  const last = inOrder.findLast(({ ended }) => ended - startsAt < 2 * restSeconds);
  if (!last || startsAt - last.ended >= restSeconds)
    return { used: 0, run: Math.max(-1, ...listens.map(({ run }) => run)) + 1 };
  return { used: inOrder.filter(({ run }) => run === last.run).length, run: last.run };
}
