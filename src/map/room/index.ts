/** Finds the room that searchers stand in, from the walls alone. docs/geometry.md has the method, with pictures. */
import { boxAround } from "../box.js";
import { between, cross, distance, gapTo, type Point, type Segment } from "../geometry.js";
import { footOf, inFeet } from "../ground/cells.js";
import { lineFromOrigin } from "../origin.js";
import type { Scale } from "../scale.js";
import { measure, type Room } from "./measure.js";
import { roomLimits } from "./openings.js";
import { headings, Raster, SAMPLE_FEET, walk, type IsCut, type Sample } from "./raster.js";
import { WallIndex, wholeWalls, withoutPillars } from "./walls.js";

// All that a search needs of the map, in one place.
export { CELL_FEET, cellAt, groundInReach, type Cell, type Ground } from "../ground/cells.js";
export { boundaryOf, middleOf, rectanglesOf } from "../ground/drawing.js";
export { decodeGround, encodeGround, upgradeGround } from "../ground/encoding.js";
export { shareOut } from "../ground/shares.js";
export { cellFor } from "./contents.js";
export { roomSides, sidesOf, type Room } from "./measure.js";

export interface OccupiedRoom extends Room {
  /** Which of the searchers are in it, by their places in the list. */
  occupants: number[];
}

const LONGEST_WALK = 60;

/** How far past the end of the walk a pillar, or what lies behind an opening, can matter. */
const MARGIN_FEET = 22;

/** A sample with less than this around it may be inside a doubled wall. */
const CLEAR_FEET = 1.05;

/** How many samples away a searcher's walk may start: as far as a token's own square reaches. */
const MOST_STEPS = 4;

/**
 * The floor that the first searcher stands on, as far as walls, openings and a walk of so many feet from the nearest
 * of the searchers who are on it too. `lines` holds all that ends a room, with doors of every kind.
 */
export function roomAround(
  scale: Scale,
  lines: readonly Segment[],
  searchers: readonly [Point, ...Point[]],
  withinFeet: number,
): OccupiedRoom {
  // Keep the searchers whose walks could meet the first one's, so the work is bounded however many are strung out.
  const feet = Math.min(withinFeet > 0 ? withinFeet : 0, LONGEST_WALK);
  const first = inFeet(scale, searchers[0]);
  const near = searchers
    .map((searcher, place) => ({ point: inFeet(scale, searcher), place }))
    .filter(({ point }) => distance(point, first) <= feet * 2);
  const points = near.map(({ point }) => point);

  // Join the walls around them into straight runs, and leave out the pillars.
  const box = boxAround(points, feet + MARGIN_FEET);
  const fromOrigin = scale.origin ? lines.map((line) => lineFromOrigin(scale, line)) : lines;
  const allWalls = new WallIndex(wholeWalls(fromOrigin, footOf(scale), box), box);
  const walls = new WallIndex(withoutPillars(allWalls, points), box);

  // Walk from each of them, as far as walls and openings.
  const raster = new Raster(box);
  const starts = points.map((point) => startingSample(point, raster, walls));
  const isCut = roomLimits(raster, walls, starts, feet);
  const reached = walk(raster, isCut, starts, feet);

  // Keep what is joined to the first searcher, and measure it.
  const floor = near.length > 1 ? joinedTo(starts[0] ?? NaN, reached, raster, isCut) : reached;
  const occupants = near.filter((_, at) => floor.includes(starts[at] ?? NaN)).map(({ place }) => place);
  return { ...measure(floor, raster, isCut, walls.lines, scale), occupants };
}

const steps = Array.from({ length: MOST_STEPS * 2 + 1 }, (_, step) => (step - MOST_STEPS) * SAMPLE_FEET);

/** The nearest clear sample to a searcher, on their own side of the walls if there is any. */
export function startingSample(searcher: Point, raster: Raster, index: WallIndex): Sample {
  const own = raster.middleOf(raster.sampleAt(searcher));
  const walls = index.around(own, MOST_STEPS * SAMPLE_FEET + CLEAR_FEET);
  const isClear = ({ x, y }: Point): boolean => walls.every((wall) => gapTo(wall, x, y) >= CLEAR_FEET);
  const isSeen = (point: Point): boolean => !walls.some((wall) => cross(wall, between(searcher, point)));
  if (isClear(own)) return raster.sampleAt(own);

  const clear = steps
    .flatMap((dy) => steps.map((dx) => ({ x: own.x + dx, y: own.y + dy })))
    .filter(isClear)
    .sort((a, b) => distance(a, searcher) - distance(b, searcher));
  return raster.sampleAt(clear.find(isSeen) ?? clear[0] ?? own);
}

/** Of the samples that several walks have reached, those that are joined to one start. */
function joinedTo(start: Sample, samples: readonly Sample[], raster: Raster, isCut: IsCut): Sample[] {
  const isLeft = raster.marked(samples);
  isLeft[start] = 0;
  const joined = [start];
  for (const sample of joined) {
    for (const heading of headings) {
      const next = raster.next(sample, heading);
      if (!isLeft[next] || isCut(raster.link(sample, heading))) continue;
      isLeft[next] = 0;
      joined.push(next);
    }
  }
  return samples.filter((sample) => !isLeft[sample]);
}
