import { withDoorOpened } from "../checks/ledger/changes.js";
import { emptyLedger, readLedger, storedLedger, type Ledger } from "../checks/ledger/ledger.js";
import { isNewer, type Stored } from "../checks/stored.js";
import { Refusal } from "../checks/words.js";
import { isBlank, isRecord } from "../rules/values.js";
import { flagOf, writeFlags } from "./flags.js";
import { enqueue } from "./queue.js";
import { idOf, OPEN } from "./scenes.js";

const FLAG = "ledgers";

export function ledgerOf(scene: Scene, key: string): Stored<Ledger> {
  const all = flagOf(scene, FLAG);
  if (isRecord(all)) return readLedger(all[key], idOf(scene));
  return isBlank(all) ? {} : { fault: "damaged" };
}

export function ledgersOf(scene: Scene): [key: string, Stored<Ledger>][] {
  const all = flagOf(scene, FLAG);
  return Object.keys(isRecord(all) ? all : {}).map((key) => [key, ledgerOf(scene, key)]);
}

/** One update for the whole group, which touches no other character's entry. */
export async function writeLedgers(scene: Scene, ledgers: [key: string, Ledger][]): Promise<boolean> {
  if (!ledgers.length) return true;
  return writeFlags(scene, {
    [FLAG]: Object.fromEntries(ledgers.map(([key, ledger]) => [key, storedLedger(ledger)])),
  });
}

/** Rewrites each readable ledger that `revise` changes. */
export function reviseLedgers(
  scene: Scene,
  revise: (ledger: Ledger, key: string) => Ledger,
): Promise<boolean> {
  const changed = ledgersOf(scene).flatMap(([key, { value }]): [string, Ledger][] => {
    const revised = value && revise(value, key);
    return revised && revised !== value ? [[key, revised]] : [];
  });
  return writeLedgers(scene, changed);
}

export async function reviseEveryLedger(revise: (ledger: Ledger, key: string) => Ledger): Promise<void> {
  for (const scene of game.scenes) await reviseLedgers(scene, revise);
}

export const listensOf = (key: string, scenes: Scene[] = game.scenes.contents): Ledger["listens"] =>
  scenes.flatMap((scene) => ledgerOf(scene, key).value?.listens ?? []);

/** A reset is the GM's own decision, so it may clear damaged data. It never clears a newer version's. */
export function resetLedgers(scene: Scene, keys: string[]): Promise<boolean> {
  return enqueue(() => {
    const fresh = keys.map((key): [string, Ledger] => {
      if (isNewer(flagOf(scene, `${FLAG}.${key}`)))
        throw new Refusal("KEENEARS.Fault.newer", { name: scene.name });
      const { name = "", resets = 0 } = ledgerOf(scene, key).value ?? {};
      return [key, emptyLedger(idOf(scene), name, resets + 1)];
    });
    return fresh.length ? writeLedgers(scene, fresh) : writeFlags(scene, { [FLAG]: {} });
  });
}

export async function liftLockouts(wall: WallDocument, changes: { ds?: unknown }): Promise<void> {
  const scene = wall.parent;
  if (changes.ds !== OPEN || !scene || !game.user.isActiveGM) return;
  await enqueue(() => reviseLedgers(scene, (ledger) => withDoorOpened(ledger, idOf(wall))));
}
