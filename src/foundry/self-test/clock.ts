import { isOneSecond } from "../../checks/self-test/mark.js";
import { timekeeper } from "../storage/clock.js";
import { writeFlags } from "../storage/flags.js";
import { markFlag, markOf } from "../storage/self-test.js";

// The scene notes the time before the clock is moved, so that the second can be taken back even after a reload.

export async function putClockAhead(scene: Scene, run: string): Promise<void> {
  await writeFlags(scene, markFlag({ run, clock: game.time.worldTime }));
  await timekeeper().add(`${run} ahead`, 1);
}

/** Safe to repeat. After a reload, a clock that someone has moved on since is left alone. */
export async function putClockBack(scene: Scene): Promise<void> {
  const { run = "", clock } = markOf(scene) ?? {};
  if (typeof clock !== "number") return;
  if (timekeeper().includes(`${run} ahead`) || isOneSecond(game.time.worldTime - clock))
    await timekeeper().add(`${run} back`, -1);
  await writeFlags(scene, markFlag({ run, clock: null }));
}
