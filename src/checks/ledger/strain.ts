import type { Ledger } from "./ledger.js";

/** Enough for several runs, so that undoing recent checks brings the run before them back. */
export const LISTENS_KEPT = 12;

export interface Strain {
  /** Attempts since the last rest. */
  used: number;
  /** The run that the next attempt belongs to. */
  run: number;
}

/** A clock that stands still, or has been turned back, gives no rest. */
export function strainOf({ listens }: Ledger, startsAt: number, restSeconds: number): Strain {
  const last = listens.at(-1);
  if (!last) return { used: 0, run: 0 };
  if (startsAt - last.ended >= restSeconds) return { used: 0, run: last.run + 1 };
  return { used: listens.filter(({ run }) => run === last.run).length, run: last.run };
}
