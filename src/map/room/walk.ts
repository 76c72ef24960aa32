import { SPOT_FEET } from "./lattice.js";
import { Raster, type Link, type Spot } from "./raster.js";

/** When a front reaches a spot, from when it reached the neighbours on each axis. Unlike steps, this spreads in a circle. */
function arrival(across: number, down: number): number {
  const lag = Math.abs(across - down);
  return lag >= 1 ? Math.min(across, down) + 1 : (across + down + Math.sqrt(2 - lag * lag)) / 2;
}

/** Spots that are reached at about the same time are taken in any order, which saves sorting them. */
const BATCHES_PER_STEP = 4;

/** The spots within a walk of the starts, by the fast marching method. */
export function walk(
  raster: Raster,
  isCut: (link: Link) => boolean,
  starts: readonly Spot[],
  feet: number,
): Spot[] {
  // Time is counted in steps, from 1 so that 0 can mean never.
  const end = 1 + feet / SPOT_FEET;
  const times = new Float32Array(raster.size);
  // When the front first came beside each spot: from above or below, then from left or right.
  const beside = new Float32Array(raster.size * 2);
  const settled = new Uint8Array(raster.size);
  const batches = Array.from({ length: Math.floor(end * BATCHES_PER_STEP) + 1 }, (): Spot[] => []);
  const reached: Spot[] = [];

  function schedule(spot: Spot, time: number): void {
    times[spot] = time;
    if (time <= end) batches[Math.floor(time * BATCHES_PER_STEP)]?.push(spot);
  }

  function settle(spot: Spot): void {
    settled[spot] = 1;
    reached.push(spot);
    const time = times[spot] ?? 0;
    for (let heading = 0; heading < 4; heading++) {
      const next = raster.next(spot, heading);
      const axis = next * 2 + (heading & 1);
      if (settled[next] || beside[axis] || isCut(raster.link(spot, heading))) continue;
      beside[axis] = time;
      const then = arrival(time, beside[axis ^ 1] || Infinity);
      if (then < (times[next] || Infinity)) schedule(next, Math.max(then, time));
    }
  }

  for (const start of starts) schedule(start, 1);
  for (const batch of batches) {
    for (const spot of batch) if (!settled[spot]) settle(spot);
  }
  return reached;
}
