import type { Moment } from "../checks/snapshot.js";
import { Timekeeper } from "../checks/timekeeper.js";
import { valueAt } from "../rules/values.js";
import { MODULE_ID } from "./flags.js";
import { reviseEveryLedger } from "./ledgers.js";
import { answerTo, enqueue } from "./queue.js";
import { missingFor } from "./requirements.js";

/** Foundry hands the options of a change of time to every client's hook. This one names the lapse. */
const OPTION = "keenEarsLapse";

const inCombat = (sceneId: string | null): boolean =>
  game.combats.some(({ started, scene }) => started && (!scene || scene.id === sceneId));

export const clockRuns = (sceneId: string | null): boolean =>
  game.settings.get(MODULE_ID, "advanceClock") && !missingFor("clock").length && !inCombat(sceneId);

export const momentOn = (scene: Scene): Moment => ({
  worldTime: game.time.worldTime,
  date: Math.floor(Date.now() / 60_000),
  clockRuns: clockRuns(scene.id),
});

function advance(seconds: number, id: string): Promise<unknown> {
  const options: object = { [OPTION]: id };
  return answerTo(game.time.advance(seconds, options));
}

let keeper: Timekeeper | undefined;

export const timekeeper = (time = game.time.worldTime): Timekeeper =>
  (keeper ??= new Timekeeper(time, advance));

/** Turning the clock back is no rest, nor a debt of rest, so past listens move back with it. */
function turnListensBack(seconds: number): Promise<void> {
  return reviseEveryLedger((ledger) => {
    const listens = ledger.listens.map((listen) => ({ ...listen, ended: listen.ended - seconds }));
    return listens.length ? { ...ledger, listens } : ledger;
  });
}

export async function followClock(time: number, delta: number, options: unknown): Promise<void> {
  if (!game.user.isGM) return;
  const option = valueAt(options, OPTION);
  const id = typeof option === "string" ? option : undefined;
  if (timekeeper(time - delta).observe(time, Date.now(), id)) await enqueue(() => timekeeper().mend());
  else if (delta < 0 && !id && game.user.isActiveGM) await enqueue(() => turnListensBack(-delta));
}
