import type { Change, History } from "../storage/history.js";
import { applyChange } from "./changes.js";

/** Enough to outlast the moment in which two GMs' writes can cross. */
const JOBS_KEPT = 8;

/** One card's changes to one character's history. */
export interface HistoryJob {
  /** The id of the card's message. */
  check: string;
  serial: number;
  changes: Change[];
}

export const jobId = ({ check, serial }: Omit<HistoryJob, "changes">): string => `${check} ${serial}`;

/** The same history, if the job has been applied already. A job stays listed while its card could ask for it again. */
export function applyJob(history: History, job: HistoryJob, isUnfinished: (id: string) => boolean): History {
  if (history.jobs.includes(jobId(job))) return history;
  const changed = job.changes.reduce((latest, change) => applyChange(latest, change, job.check), history);
  const jobs = [...history.jobs, jobId(job)].filter(
    (id, index, all) => index >= all.length - JOBS_KEPT || isUnfinished(id),
  );
  return { ...changed, jobs };
}

/** Whether a history was worked out without a job that was written as that revision, and so has replaced it. */
export const overwrites = (history: History, job: HistoryJob, revision: number): boolean =>
  history.revision === revision && !history.jobs.includes(jobId(job));

/** When a check's time is taken back, the listens that followed it were that much earlier. Safe to repeat by `id`. */
export function withListensBroughtForward(
  history: History,
  id: string,
  after: number,
  seconds: number,
): History {
  if (history.jobs.includes(id) || !history.listens.some(({ ended }) => ended > after)) return history;
  const listens = history.listens.map((listen) =>
    listen.ended > after ? { ...listen, ended: listen.ended - seconds } : listen,
  );
  return { ...history, listens, jobs: [...history.jobs, id] };
}
