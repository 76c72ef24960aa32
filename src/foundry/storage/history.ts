import { afterReset, emptyHistory } from "../../checks/history/history.js";
import type { Stored } from "../../checks/storage/format.js";
import {
  readHistory,
  readListens,
  storedHistory,
  type History,
  type Listen,
} from "../../checks/storage/history.js";
import { UserError } from "../../checks/user-error.js";
import { isBlank, isRecord } from "../../rules/values.js";
import { idOf } from "../documents.js";
import { anchorsOf, renewedAnchors } from "../snapshot/anchors.js";
import { flagOf, writeFlags } from "./flags.js";
import { enqueue } from "./queue.js";

const FLAG = "ledgers";

/** Without its scene's anchors, nobody can say where a history's places are. */
export function historyOf(scene: Scene, key: string): Stored<History> {
  const { fault } = anchorsOf(scene);
  if (fault) return { fault };
  const all = flagOf(scene, FLAG);
  if (isRecord(all)) return readHistory(all[key], idOf(scene));
  return isBlank(all) ? {} : { fault: { reason: "damaged", fields: [] } };
}

export function historiesOf(scene: Scene): [key: string, Stored<History>][] {
  const all = flagOf(scene, FLAG);
  return Object.keys(isRecord(all) ? all : {}).map((key) => [key, historyOf(scene, key)]);
}

export const listensOf = (key: string, scenes: Scene[] = game.scenes.contents): Listen[] =>
  scenes.flatMap((scene) => readListens(flagOf(scene, `${FLAG}.${key}`), idOf(scene)));

export const isBareheaded = (scene: Scene, key: string): boolean =>
  flagOf(scene, `${FLAG}.${key}.bareheaded.0`) !== undefined;

/** One update for the whole group, which touches no other character's entry. */
export async function writeHistories(scene: Scene, histories: [key: string, History][]): Promise<boolean> {
  if (!histories.length) return true;
  const stored = histories.map(([key, history]) => [
    key,
    storedHistory({ ...history, revision: history.revision + 1 }),
  ]);
  return writeFlags(scene, { [FLAG]: Object.fromEntries(stored), ...renewedAnchors(scene) });
}

/** A history may have been saved without anchors, or its walls edited since, and the map moved before the next check. */
export async function anchorHistories(): Promise<void> {
  if (!game.user.isActiveGM) return;
  for (const scene of game.scenes.filter((one) => isRecord(flagOf(one, FLAG)))) {
    await enqueue(async () => {
      const flags = anchorsOf(scene).fault ? {} : renewedAnchors(scene);
      if (Object.keys(flags).length) await writeFlags(scene, flags);
    });
  }
}

type Revise = (history: History, key: string) => History;

/** Rewrites each readable history that `revise` changes. */
export function reviseHistories(scene: Scene, revise: Revise): Promise<boolean> {
  const changed = historiesOf(scene).flatMap(([key, { value }]): [string, History][] => {
    const revised = value && revise(value, key);
    return revised && revised !== value ? [[key, revised]] : [];
  });
  return writeHistories(scene, changed);
}

export async function reviseEveryHistory(revise: Revise): Promise<void> {
  for (const scene of game.scenes) await reviseHistories(scene, revise);
}

/** A reset is the GM's own decision, so it may clear damaged data. It never clears a newer version's. */
export function resetHistories(scene: Scene, keys: string[]): Promise<boolean> {
  return enqueue(() => {
    const fresh = keys.map((key): [string, History] => {
      const { value = emptyHistory(idOf(scene), ""), fault } = historyOf(scene, key);
      if (fault?.reason === "newer") throw new UserError("KEENEARS.Fault.newer", { name: scene.name });
      return [key, afterReset(value)];
    });
    return fresh.length
      ? writeHistories(scene, fresh)
      : writeFlags(scene, { [FLAG]: {}, ...renewedAnchors(scene) });
  });
}
