import FlatQueue from "flatqueue";
import { SPOT_FEET } from "./floor.js";
import type { Link, Raster, Spot } from "./raster.js";

/** When a front reaches a spot, from when it reached the neighbours on each axis. Unlike steps, this spreads in a circle. */
function arrival(across: number, down: number): number {
  const lag = Math.abs(across - down);
  return lag >= 1 ? Math.min(across, down) + 1 : (across + down + Math.sqrt(2 - lag * lag)) / 2;
}

/** The spots within a walk of the starts, by the fast marching method. */
export function walk(
  raster: Raster,
  isCut: (link: Link) => boolean,
  starts: readonly Spot[],
  feet: number,
): Spot[] {
  const limit = feet / SPOT_FEET;
  const reached: Spot[] = [];
  const settled = new Uint8Array(raster.size);
  // For each spot, when the front first came beside it: from above or below, then from left or right. 0 is never.
  const beside = new Float32Array(raster.size * 2);
  const queue = new FlatQueue<Spot>();
  const START = 1;
  for (const start of starts) queue.push(start, START);

  while (queue.length > 0) {
    const time = queue.peekValue() ?? START;
    const spot = queue.pop() ?? 0;
    if (settled[spot]) continue;
    settled[spot] = 1;
    reached.push(spot);
    for (let heading = 0; heading < 4; heading++) {
      const next = raster.next(spot, heading);
      const axis = next * 2 + (heading & 1);
      if (settled[next] || beside[axis] || isCut(raster.link(spot, heading))) continue;
      beside[axis] = time;
      const then = arrival(time, beside[axis ^ 1] || Infinity);
      if (then - START <= limit) queue.push(next, then);
    }
  }
  return reached;
}
