import { afterReset, emptyHistory } from "../../checks/history/history.js";
import { type Fault, readStored, replacing, stamped, type Stored } from "../../checks/storage/format.js";
import {
  type History,
  type Listen,
  readHistory,
  readListens,
  storedHistory,
} from "../../checks/storage/history.js";
import { nextReset, type Resets, resetsFor, resetsFormat } from "../../checks/storage/resets.js";
import { UserError } from "../../checks/user-error.js";
import { isBlank, isRecord, valueAt } from "../../rules/values.js";
import { idOf } from "../documents.js";
import { anchorsOf, renewedAnchors } from "./anchors.js";
import { flagOf, writeFlags } from "./flags.js";
import { enqueue } from "./queue.js";

const FLAG = "ledgers";
const RESETS_FLAG = "resets";

const resetsOn = (scene: Scene): Stored<Resets> => readStored(resetsFormat, flagOf(scene, RESETS_FLAG));

/** Without these, nobody can say where a history's places are, or whether it still counts. */
const faultOn = (scene: Scene): Fault | undefined => anchorsOf(scene).fault ?? resetsOn(scene).fault;

export function historyOf(scene: Scene, key: string): Stored<History> {
  const fault = faultOn(scene);
  if (fault) return { fault };
  const all = flagOf(scene, FLAG);
  if (!isRecord(all) && !isBlank(all)) return { fault: { reason: "damaged", fields: [] } };
  const stored = readHistory(isRecord(all) ? all[key] : undefined, idOf(scene));
  const { value = emptyHistory(idOf(scene), "") } = stored;
  const resets = resetsFor(resetsOn(scene).value, key);
  return stored.fault || value.resets >= resets ? stored : { value: { ...afterReset(value), resets } };
}

export function historyKeysOn(scene: Scene): string[] {
  const all = flagOf(scene, FLAG);
  return Object.keys(isRecord(all) ? all : {});
}

export const historiesOf = (scene: Scene): [key: string, Stored<History>][] =>
  historyKeysOn(scene).map((key) => [key, historyOf(scene, key)]);

/** For reading one field quickly. Nothing, if the history has been reset since it was written. */
function rawHistoryOf(scene: Scene, key: string): unknown {
  const raw = flagOf(scene, `${FLAG}.${key}`);
  return raw && Number(valueAt(raw, "resets")) >= resetsFor(resetsOn(scene).value, key) ? raw : undefined;
}

export const listensOf = (key: string, scenes: Scene[] = game.scenes.contents): Listen[] =>
  scenes.flatMap((scene) => readListens(rawHistoryOf(scene, key), idOf(scene)));

export const isBareheaded = (scene: Scene, key: string): boolean =>
  valueAt(rawHistoryOf(scene, key), "bareheaded.0") !== undefined;

function flagsFor(scene: Scene, histories: [key: string, History][]): Record<string, unknown> {
  const stored = histories.map(([key, history]) => [
    key,
    replacing(flagOf(scene, `${FLAG}.${key}`), storedHistory({ ...history, revision: history.revision + 1 })),
  ]);
  return { ...(stored.length > 0 && { [FLAG]: Object.fromEntries(stored) }), ...renewedAnchors(scene) };
}

/** One update for the whole group, which touches no other character's entry. */
export async function writeHistories(
  scene: Scene,
  histories: [key: string, History][],
  alongWith = {},
): Promise<boolean> {
  if (!histories.length && !Object.keys(alongWith).length) return true;
  return writeFlags(scene, { ...flagsFor(scene, histories), ...alongWith });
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

/**
 * Resets these characters' histories, or else everyone's. That is the GM's own decision, so it may clear damaged
 * data. It never clears a newer version's.
 */
export function resetHistories(scene: Scene, keys?: string[]): Promise<boolean> {
  return enqueue(() => {
    const isNewer = ({ fault }: Stored<unknown>): boolean => fault?.reason === "newer";
    const named = keys?.map((key) => [key, historyOf(scene, key)] as const);
    if ([anchorsOf(scene), resetsOn(scene), ...(named ?? []).map(([, stored]) => stored)].some(isNewer))
      throw new UserError("KEENEARS.Fault.newer", { name: scene.name });

    // Each keeps its old count. Foundry sends only what differs, so a late write would inherit a new one.
    const all = historiesOf(scene);
    const cleared = (named ?? all.filter(([, stored]) => !isNewer(stored))).map(
      ([key, { value = emptyHistory(idOf(scene), "") }]): [string, History] => [
        key,
        { ...afterReset(value), resets: value.resets },
      ],
    );
    const counts = all.map(([key]) => flagOf(scene, `${FLAG}.${key}.resets`));
    const count = nextReset(resetsOn(scene).value, counts);
    const resets = keys ? { each: Object.fromEntries(keys.map((key) => [key, count])) } : { all: count };
    return writeFlags(scene, { ...flagsFor(scene, cleared), [RESETS_FLAG]: stamped(resetsFormat, resets) });
  });
}
