import type { Change, History } from "../storage/history.js";
import { applyChange } from "./changes.js";

/** Enough to outlast the moment in which two GMs' writes can cross. */
const WRITES_KEPT = 8;

/** One card's changes to one character's history. */
export interface HistoryWrite {
  /** The id of the card's message. */
  check: string;
  serial: number;
  changes: Change[];
}

export const writeId = ({ check, serial }: Omit<HistoryWrite, "changes">): string => `${check} ${serial}`;

/** The same history, if the write has been applied already. It stays listed while its card could ask for it again. */
export function applyWrite(
  history: History,
  write: HistoryWrite,
  isUnfinished: (id: string) => boolean,
): History {
  if (history.applied.includes(writeId(write))) return history;
  const changed = write.changes.reduce((latest, change) => applyChange(latest, change, write.check), history);
  const applied = [...history.applied, writeId(write)].filter(
    (id, index, all) => index >= all.length - WRITES_KEPT || isUnfinished(id),
  );
  return { ...changed, applied };
}

/** Whether a history was worked out without a write that was written as that revision, and so has replaced it. */
export const overwrites = (history: History, write: HistoryWrite, revision: number): boolean =>
  history.revision === revision && !history.applied.includes(writeId(write));

/** When a check's time is taken back, the listens that followed it were that much earlier. Safe to repeat by `id`. */
export function withListensBroughtForward(
  history: History,
  id: string,
  after: number,
  seconds: number,
): History {
  if (history.applied.includes(id) || !history.listens.some(({ ended }) => ended > after)) return history;
  const listens = history.listens.map((listen) =>
    listen.ended > after ? { ...listen, ended: listen.ended - seconds } : listen,
  );
  return { ...history, listens, applied: [...history.applied, id] };
}
