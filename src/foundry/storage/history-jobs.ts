import { emptyHistory } from "../../checks/history/history.js";
import { applyJob, jobId, overwrites, type HistoryJob } from "../../checks/history/jobs.js";
import type { History } from "../../checks/storage/history.js";
import { UserError } from "../../checks/user-error.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { cardOf } from "./cards.js";
import { historyOf, writeHistories } from "./history.js";
import { enqueue } from "./queue.js";

interface Written {
  job: HistoryJob;
  revision: number;
}

/** By scene and character, this client's last job there, and the revision that it was written as. */
const written = new Map<string, Map<string, Written>>();

function isUnfinished(id: string): boolean {
  const [check = ""] = id.split(" ");
  const message = game.messages.get(check);
  const job = message && cardOf(message).value?.job;
  return job !== undefined && job.steps.length > 0 && jobId({ check, serial: job.serial }) === id;
}

/** Applies a card's changes to the history of each character whom they concern, unless that has been done. */
export async function recordJob(scene: Scene, { changes, ...id }: HistoryJob): Promise<void> {
  const own = written.get(idOf(scene)) ?? new Map<string, Written>();
  written.set(idOf(scene), own);
  const names = new Map(changes.map(({ record }) => [record.key, record.name]));
  const histories = [...names].flatMap(([key, name]): [string, History][] => {
    const { value: history = emptyHistory(idOf(scene), name), fault } = historyOf(scene, key);
    if (fault) throw new UserError(`KEENEARS.UserError.history.${fault.reason}`, { name });
    const job = { ...id, changes: changes.filter(({ record }) => record.key === key) };
    const changed = applyJob(history, job, isUnfinished);
    if (changed === history) return [];
    own.set(key, { job, revision: history.revision + 1 });
    return [[key, changed]];
  });
  if (!(await writeHistories(scene, histories))) throw new Error(localize("KEENEARS.Error.notWritten"));
}

/** Foundry has no compare-and-swap, so if another GM's write for the same character has replaced ours, ours is made again. */
export async function restoreOverwritten(scene: Scene): Promise<void> {
  const own = written.get(idOf(scene));
  const lost = [...(own ?? [])].flatMap(([key, { job, revision }]) => {
    const history = historyOf(scene, key).value;
    // Once a later revision has been built on it, it is safe.
    if (!history || history.revision > revision) own?.delete(key);
    return history && overwrites(history, job, revision) ? [job] : [];
  });
  for (const job of lost) await enqueue(() => recordJob(scene, job));
}
