import * as v from "valibot";
import { stampSchema } from "../../checks/history/timekeeper.js";
import { valueAt } from "../../rules/values.js";
import { LAPSE_OPTION, timekeeper } from "../storage/clock.js";
import { reviseEveryHistory } from "../storage/history.js";
import { enqueue } from "../storage/queue.js";
import { isTestSecond } from "../storage/self-test.js";
import { takeTurn } from "../storage/turns.js";

/** Turning the clock back is no rest, nor a debt of rest, so past listens move back with it. */
function turnListensBack(seconds: number): Promise<void> {
  return reviseEveryHistory((history) => {
    const listens = history.listens.map((listen) => ({ ...listen, ended: listen.ended - seconds }));
    return listens.length ? { ...history, listens } : history;
  });
}

export async function followClock(time: number, delta: number, options: unknown): Promise<void> {
  if (!game.user.isGM) return;
  const option = valueAt(options, LAPSE_OPTION);
  const stamp = v.is(stampSchema, option) ? option : undefined;
  if (timekeeper(time - delta).observe(time, Date.now(), stamp)) await enqueue(() => timekeeper().mend());
  else if (delta < 0 && !stamp && !isTestSecond(delta) && game.user.isActiveGM)
    await takeTurn(() => turnListensBack(-delta));
}
