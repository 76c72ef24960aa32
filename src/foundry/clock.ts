import type { Moment } from "../checks/snapshot.js";
import { MODULE_ID } from "./flags.js";
import { missingFor } from "./requirements.js";

const inCombat = ({ id }: Scene): boolean =>
  game.combats.some(({ started, scene }) => started && (!scene || scene.id === id));

export const momentOn = (scene: Scene): Moment => ({
  worldTime: game.time.worldTime,
  date: Math.floor(Date.now() / 60_000),
  clockRuns: game.settings.get(MODULE_ID, "advanceClock") && !missingFor("clock").length && !inCombat(scene),
});
