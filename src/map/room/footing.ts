import { distance, gapTo, type Point } from "../geometry.js";
import { SPOT_FEET } from "./lattice.js";
import { between, cross } from "./lines.js";
import { Raster, type Spot } from "./raster.js";
import { WallIndex } from "./wall-index.js";

/** A spot with less than this around it may be inside a doubled wall. */
const CLEAR_FEET = 1.05;

/** As far as a token's own square reaches. */
const MOST_STEPS = 4;

const steps = Array.from({ length: MOST_STEPS * 2 + 1 }, (_, step) => (step - MOST_STEPS) * SPOT_FEET);

/** The spot that a searcher stands on: the nearest clear one, on their own side of the walls if there is any. */
export function footingOf(start: Point, raster: Raster, index: WallIndex): Spot {
  const own = raster.middleOf(raster.spotAt(start));
  const walls = index.around(own, MOST_STEPS * SPOT_FEET + CLEAR_FEET);
  const isClear = ({ x, y }: Point): boolean => walls.every((wall) => gapTo(wall, x, y) >= CLEAR_FEET);
  const isSeen = (point: Point): boolean => !walls.some((wall) => cross(wall, between(start, point)));
  if (isClear(own)) return raster.spotAt(own);

  const clear = steps
    .flatMap((dy) => steps.map((dx) => ({ x: own.x + dx, y: own.y + dy })))
    .filter(isClear)
    .sort((a, b) => distance(a, start) - distance(b, start));
  return raster.spotAt(clear.find(isSeen) ?? clear[0] ?? own);
}
