import { boxAround, comesNear } from "../box.js";
import type { TokenPosition } from "../floor-plan.js";
import type { Segment } from "../geometry.js";
import { reachesPoint } from "../reach.js";
import type { Scale } from "../scale.js";
import { CELL_FEET, cellAt, cellUnder, centreOf, footOf, inFeet, type Ground } from "./lattice.js";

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

  const side = CELL_FEET * foot;
  const ground = new Set([cellUnder(inFeet(position.centre, foot))]);
  for (let row = Math.round(box.top / side); row < Math.round(box.bottom / side); row++) {
    for (let column = Math.round(box.left / side); column < Math.round(box.right / side); column++) {
      const { x, y } = centreOf(cellAt(column, row), foot);
      if (reachesPoint(plan, position, { x, y })) ground.add(cellAt(column, row));
    }
  }
  return ground;
}
