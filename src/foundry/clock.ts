import type { Moment } from "../checks/snapshot.js";
import { MODULE_ID } from "./flags.js";

export function momentOn(scene: Scene): Moment {
  const inCombat = game.combats.some(
    (combat) => combat.started && (!combat.scene || combat.scene.id === scene.id),
  );
  return {
    worldTime: game.time.worldTime,
    date: Math.floor(Date.now() / 60_000),
    clockRuns: game.settings.get(MODULE_ID, "advanceClock") && !inCombat,
  };
}
