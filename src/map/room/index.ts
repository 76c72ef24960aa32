/** Finds the room that searchers stand in, from the walls alone. docs/geometry.md has the method, with pictures. */
import { boxAround, holds } from "../box.js";
import { between, cross, gapTo, quickDistance, type Point, type Segment } from "../geometry.js";
import { footOf, inFeet } from "../ground/cells.js";
import { lineFromOrigin } from "../origin.js";
import type { Scale } from "../scale.js";
import { Cuts } from "./cuts.js";
import { measure, type Room } from "./measure.js";
import { roomLimits } from "./openings.js";
import { flood, headings, joinedTo, Raster, SAMPLE_FEET, walk, type IsCut, type Sample } from "./raster.js";
import { WallIndex } from "./wall-index.js";
import { layoutOf, wholeWalls } from "./walls.js";

export interface OccupiedRoom extends Room {
  /** Which of the searchers are in it, by their places in the list. */
  occupants: number[];
}

/** A room that closes within this walk is taken whole. */
const LONGEST_WALK = 150;

/** Ground that runs on further is cut here. */
const SHORT_WALK = 60;

/** A walk over samples comes out a little long, and that must not cost a room its last corner. */
const WALK_GIVE = 1.02;

/** How far past the end of the walk a pillar, or the passage behind an opening, can matter. */
const MARGIN_FEET = 48;

/** How far past the end of the walk its samples are needed: the depth of a niche, and a way round furniture. */
const DETOUR_FEET = 22;

/** A sample with less than this around it may be inside a doubled wall. */
const CLEAR_FEET = 1.05;

/** How many samples away a searcher's walk may start: as far as a token's own square reaches. */
const MOST_STEPS = 4;

/** The map around the first searcher, as far as a walk of some length needs it. All points are in feet. */
interface Survey {
  feet: number;
  cuts: Cuts;
  isCut: IsCut;
  /** The searchers whose walks could meet the first one's, by their places in the list. */
  near: { point: Point; start: Sample; place: number }[];
}

/**
 * The floor that the first searcher stands on, as far as walls and openings. A walk is measured from the nearest of the
 * searchers who are on that floor. `lines` holds all that ends a room, with doors of every kind, and `furniture`
 * the walls that stop only walking.
 */
export function roomAround(
  scale: Scale,
  lines: readonly Segment[],
  searchers: readonly [Point, ...Point[]],
  withinFeet?: number,
  furniture: readonly Segment[] = [],
): OccupiedRoom {
  const points = searchers.map((searcher) => inFeet(scale, searcher));
  const given =
    withinFeet === undefined ? undefined : Math.min(withinFeet > 0 ? withinFeet : 0, LONGEST_WALK);
  const longest = given ?? LONGEST_WALK;

  // Most rooms close nearby, and need only a little of the map.
  let survey = surveyOf(scale, lines, furniture, points, Math.min(longest, SHORT_WALK));
  let floor = wholeFloor(survey, longest);
  if (!floor && longest > SHORT_WALK) {
    survey = surveyOf(scale, lines, furniture, points, longest);
    floor = wholeFloor(survey, longest);
  }
  return floor ? wholeRoom(survey, floor, points, scale) : cutRoom(survey, given ?? SHORT_WALK, scale);
}

function surveyOf(
  scale: Scale,
  lines: readonly Segment[],
  furniture: readonly Segment[],
  searchers: readonly Point[],
  feet: number,
): Survey {
  // Leaving out those who are further off bounds the work, however many are strung out.
  const near = whoseWalksMeet(
    searchers.map((point, place) => ({ point, place })),
    feet,
  );
  const points = near.map(({ point }) => point);

  const box = boxAround(points, feet + MARGIN_FEET);
  const [walls, low] = [lines, furniture].map((some) =>
    wholeWalls(scale.origin ? some.map((line) => lineFromOrigin(scale, line)) : some, footOf(scale), box),
  );
  const layout = layoutOf(walls ?? WallIndex.of([], box), low, points);
  const cuts = new Cuts(new Raster(boxAround(points, feet + DETOUR_FEET + SAMPLE_FEET * 8)), layout);
  const started = near.map((one) => ({ ...one, start: startFor(one.point, cuts) }));
  const starts = started.map(({ start }) => start);
  return { feet, cuts, isCut: roomLimits(cuts, starts, Math.min(feet, SHORT_WALK)), near: started };
}

const whoseWalksMeet = <One extends { point: Point }>(searchers: readonly One[], feet: number): One[] =>
  searchers.filter(({ point }) => quickDistance(point, searchers[0]?.point ?? point) <= feet * 2);

const withGive = (feet: number): number => feet * WALK_GIVE + SAMPLE_FEET;

/** All of the first searcher's floor, if it lies in the survey and within a walk of the searchers on it. */
function wholeFloor({ feet, cuts: { raster }, isCut, near }: Survey, longest: number): Sample[] | undefined {
  // A straight line is never longer than a walk, and is far cheaper to rule ground out by.
  const middles = near.map(({ start }) => raster.middleOf(start));
  const most = withGive(feet);
  function isTooFar(sample: Sample): boolean {
    const point = raster.middleOf(sample);
    for (const middle of middles) if (quickDistance(middle, point) <= most) return false;
    return true;
  }
  const flooded = flood(near[0]?.start ?? NaN, raster, isCut, isTooFar);
  if (!flooded) return undefined;

  // No walk on a floor is longer than half of its rim.
  const { samples: floor, rimFeet } = flooded;
  if (rimFeet / 2 <= longest) return floor;
  const starts = near.map(({ start }) => start).filter((start) => floor.includes(start));
  return walk(raster, isCut, starts, withGive(longest)).length === floor.length ? floor : undefined;
}

function wholeRoom(
  { cuts, isCut, near }: Survey,
  floor: Sample[],
  searchers: readonly Point[],
  scale: Scale,
): OccupiedRoom {
  const occupants = searchers.flatMap((point, place) => {
    if (!holds(cuts.raster.box, point)) return [];
    const start = near.find((one) => one.place === place)?.start ?? startFor(point, cuts);
    return floor.includes(start) ? [place] : [];
  });
  return { ...measure(floor, floor, cuts, isCut, scale), occupants };
}

/** What is within a walk of the searchers, and joined to the first. */
function cutRoom({ cuts, isCut, near }: Survey, cutAt: number, scale: Scale): OccupiedRoom {
  const walkers = whoseWalksMeet(near, cutAt);
  const starts = walkers.map(({ start }) => start);
  const reached = walk(cuts.raster, isCut, starts, cutAt);
  const floor = starts.length > 1 ? joinedTo(starts[0] ?? NaN, reached, cuts.raster, isCut) : reached;
  const inside = walkers.filter(({ start }) => floor.includes(start));

  // Furniture at the end of the walk is no outline if a few more steps lead round it.
  const beyond =
    cuts.layout.furniture &&
    floor.some((sample) => headings.some((heading) => cuts.hasFurniture(cuts.raster.link(sample, heading))))
      ? walk(
          cuts.raster,
          isCut,
          inside.map(({ start }) => start),
          cutAt + DETOUR_FEET,
        )
      : floor;
  return {
    ...measure(floor, beyond, cuts, isCut, scale),
    cutAt,
    occupants: inside.map(({ place }) => place),
  };
}

const startFor = (searcher: Point, { raster, layout }: Cuts): Sample =>
  startingSample(searcher, raster, layout.walls, layout.furniture);

const steps = Array.from({ length: MOST_STEPS * 2 + 1 }, (_, step) => (step - MOST_STEPS) * SAMPLE_FEET);

/** The nearest clear sample to a searcher, on their own side of the walls if there is any. */
export function startingSample(
  searcher: Point,
  raster: Raster,
  index: WallIndex,
  furniture?: WallIndex,
): Sample {
  const own = raster.middleOf(raster.sampleAt(searcher));
  const walls = [index, furniture].flatMap(
    (some) => some?.around(own, MOST_STEPS * SAMPLE_FEET + CLEAR_FEET) ?? [],
  );
  const isClear = ({ x, y }: Point): boolean => walls.every((wall) => gapTo(wall, x, y) >= CLEAR_FEET);
  const isSeen = (point: Point): boolean => !walls.some((wall) => cross(wall, between(searcher, point)));
  if (isClear(own)) return raster.sampleAt(own);

  const clear = steps
    .flatMap((dy) => steps.map((dx) => ({ x: own.x + dx, y: own.y + dy })))
    .filter(isClear)
    .sort((a, b) => quickDistance(a, searcher) - quickDistance(b, searcher));
  return raster.sampleAt(clear.find(isSeen) ?? clear[0] ?? own);
}
