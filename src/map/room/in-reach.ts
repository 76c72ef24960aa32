import { boxAround, comesNear } from "../box.js";
import type { TokenPosition } from "../floor-plan.js";
import type { Segment } from "../geometry.js";
import { reachesPoint } from "../reach.js";
import type { Scale } from "../scale.js";
import { CELL_FEET, cellAt, cellUnder, centreOf, footOf, inFeet, inPixels, type Ground } from "./lattice.js";

/** A little more than anyone reaches. */
const BEYOND_REACH_FEET = 11;

/** On a map of a whole country, one token covers more cells than can be listed. */
const MOST_FEET = 60;

/** The cells whose middles a token can reach, and always the one that it stands on. */
export function groundInReach(scale: Scale, walls: readonly Segment[], position: TokenPosition): Ground {
  const foot = footOf(scale);
  const body = ((Math.max(position.width, position.height, 1) - 1) * scale.square) / 2;
  const box = boxAround([position.centre], Math.min(body + BEYOND_REACH_FEET * foot, MOST_FEET * foot));
  const plan = {
    scale,
    walls: walls
      .filter((line) => comesNear(line, box))
      .map((line) => ({ line, solid: true, soundproof: true, bounds: true, secret: false, levels: [] })),
  };

  const from = inFeet(scale, { x: box.left, y: box.top });
  const to = inFeet(scale, { x: box.right, y: box.bottom });
  const ground = new Set([cellUnder(inFeet(scale, position.centre))]);
  for (let row = Math.round(from.y / CELL_FEET); row < Math.round(to.y / CELL_FEET); row++) {
    for (let column = Math.round(from.x / CELL_FEET); column < Math.round(to.x / CELL_FEET); column++) {
      const cell = cellAt(column, row);
      if (reachesPoint(plan, position, inPixels(scale, centreOf(cell)))) ground.add(cell);
    }
  }
  return ground;
}
