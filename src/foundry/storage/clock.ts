import type { Moment } from "../../checks/scene/snapshot.js";
import { Timekeeper, type Stamp } from "../../checks/history/timekeeper.js";
import { missingFor } from "../requirements.js";
import { MODULE_ID } from "./flags.js";
import { answerTo } from "./queue.js";

/** Foundry hands the options of a change of time to every client's hook. This one names the lapse. */
export const LAPSE_OPTION = "keenEarsLapse";

const inCombat = (sceneId: string | null): boolean =>
  game.combats.some(({ started, scene }) => started && (!scene || scene.id === sceneId));

export const clockRuns = (sceneId: string | null): boolean =>
  game.settings.get(MODULE_ID, "advanceClock") && !missingFor("clock").length && !inCombat(sceneId);

export const momentOn = (scene: Scene): Moment => ({
  worldTime: game.time.worldTime,
  date: Math.floor(Date.now() / 60_000),
  clockRuns: clockRuns(scene.id),
});

function advance(stamp: Stamp): Promise<unknown> {
  const options: object = { [LAPSE_OPTION]: stamp };
  return answerTo(game.time.advance(stamp.seconds, options));
}

let keeper: Timekeeper | undefined;

export const timekeeper = (time = game.time.worldTime): Timekeeper =>
  (keeper ??= new Timekeeper(time, advance));
