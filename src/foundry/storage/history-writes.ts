import { emptyHistory } from "../../checks/history/history.js";
import { applyWrite, type HistoryWrite, overwrites, writeId } from "../../checks/history/writes.js";
import type { History } from "../../checks/storage/history.js";
import { UserError } from "../../checks/user-error.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { cardOf } from "./cards.js";
import { historyOf, writeHistories } from "./history.js";
import { enqueue } from "./queue.js";

interface Written {
  write: HistoryWrite;
  revision: number;
}

/** By scene and character, this client's last write there, and the revision that it was written as. */
const written = new Map<string, Map<string, Written>>();

function isUnfinished(id: string): boolean {
  const [check = ""] = id.split(" ");
  const message = game.messages.get(check);
  const pending = message && cardOf(message).value?.pending;
  return (
    pending !== undefined && pending.writes.length > 0 && writeId({ check, serial: pending.serial }) === id
  );
}

/** Applies a card's changes to the history of each character whom they concern, unless that has been done. */
export async function recordWrite(
  scene: Scene,
  { changes, ...id }: HistoryWrite,
  alongWith = {},
): Promise<void> {
  const own = written.get(idOf(scene)) ?? new Map<string, Written>();
  written.set(idOf(scene), own);
  const names = new Map(changes.map(({ record }) => [record.key, record.name]));
  const histories = [...names].flatMap(([key, name]): [string, History][] => {
    const { value: history = emptyHistory(idOf(scene), name), fault } = historyOf(scene, key);
    if (fault) throw new UserError(`KEENEARS.UserError.history.${fault.reason}`, { name });
    const write = { ...id, changes: changes.filter(({ record }) => record.key === key) };
    const changed = applyWrite(history, write, isUnfinished);
    if (changed === history) return [];
    own.set(key, { write, revision: history.revision + 1 });
    return [[key, changed]];
  });
  if (!(await writeHistories(scene, histories, alongWith)))
    throw new Error(localize("KEENEARS.Error.notWritten"));
}

/** Foundry has no compare-and-swap, so if another GM's write for the same character has replaced ours, ours is made again. */
export async function restoreOverwritten(scene: Scene): Promise<void> {
  const own = written.get(idOf(scene));
  const lost = [...(own ?? [])].flatMap(([key, { write, revision }]) => {
    const history = historyOf(scene, key).value;
    // Once a later revision has been built on it, it is safe.
    if (!history || history.revision > revision) own?.delete(key);
    return history && overwrites(history, write, revision) ? [write] : [];
  });
  for (const write of lost) await enqueue(() => recordWrite(scene, write));
}
