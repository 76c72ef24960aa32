/** A room ends at walls, and at openings: narrowings of the floor beyond which it widens. */
import { boxOf } from "../box.js";
import {
  along,
  gapTo,
  nearestOn,
  quickDistance,
  quickLength,
  turn,
  type Point,
  type Segment,
} from "../geometry.js";
import { OPENING_FEET, type Cuts } from "./cuts.js";
import { headings, walk, type IsCut, type Raster, type Sample } from "./raster.js";
import type { WallIndex } from "./wall-index.js";
import { touch } from "./walls.js";

/** Narrowings this close together are one, found from the corner at each end. */
const SAME_FEET = 0.01;

/** Two corridors that cross leave room for a circle √2 times their width, and that is not yet a wider place. */
const WIDER_BY_SHARE = 1.45;

/** Nor is every bulge in a narrow tunnel. */
const WIDER_BY_FEET = 4;

/** The least that the radius must gain for each foot. Between parallel walls it gains nothing. */
const LEAST_FLARE = 0.04;

/** How far the circle that looks for a wider place is rolled at a time. */
const ROLL_FEET = 1.25;

/** A dead end no deeper than ten feet, with some give, belongs to the room. */
const NICHE_FEET = 10.5;

/** A way through a wall that is no thicker than one square, with some give, is no room of its own. */
const DOORWAY_FEET = 5.5;

/** A wide passage must lead on for more than so many times its width. */
const LEADS_ON = 2.03;

/** How far the walls beside a wide gap must fall back, as a share of its width. */
const JAMB_SHARE = 0.15;

/** A passage has ended where it has less than this share of its width left. */
const LEAST_WIDTH = 0.5;

/** Tells whether a link is cut by something that ends a walk: a wall, furniture, a hairline gap or an opening. */
export function roomLimits(cuts: Cuts, starts: readonly Sample[], feet: number): IsCut {
  const { raster, layout } = cuts;
  const isOpening = remembered((line) =>
    quickLength(line) > OPENING_FEET
      ? isMouth(line, layout.walls)
      : widens(line, layout.walls) &&
        recessesBeside(line, raster, (link) => cuts.has(link), NICHE_FEET).length === 0,
  );

  function allBut(passed: readonly Segment[]): IsCut {
    const endsRoom = remembered((line) => isOpening(line) && !passed.some((other) => isSame(other, line)));
    return (link) => cuts.has(link, endsRoom);
  }

  /** The openings at the ends of a doorway through a thick wall, for a sample that lies in one. */
  const endsOfDoorway = (start: Sample): Segment[] =>
    cuts
      .narrowingsNear(raster.middleOf(start), DOORWAY_FEET)
      .filter(
        (line) =>
          isOpening(line) &&
          recessesBeside(line, raster, allBut([line]), DOORWAY_FEET).some((recess) => recess.has(start)),
      );

  // A doorway is too small to be a room, so a searcher who stands in it has the rooms at its ends.
  // With companions in one of them they have only that, or the companions would have the other too.
  const doorways = starts.map((start) => ({ start, ends: endsOfDoorway(start) }));
  const inRooms = new Set(doorways.flatMap(({ start, ends }) => (ends.length ? [] : [start])));
  const passed = doorways.flatMap(({ start, ends }) => {
    const toCompanions = ends.find(
      (end) =>
        inRooms.size > 0 && walk(raster, allBut([end]), [start], feet).some((sample) => inRooms.has(sample)),
    );
    return toCompanions ? [toCompanions] : ends;
  });
  return allBut(passed);
}

function remembered(judge: (line: Segment) => boolean): (line: Segment) => boolean {
  const verdicts = new Map<Segment, boolean>();
  return (line) => {
    const verdict = verdicts.get(line) ?? judge(line);
    verdicts.set(line, verdict);
    return verdict;
  };
}

const isSame = (a: Segment, b: Segment): boolean => gapTo(a, b[0], b[1]) + gapTo(a, b[2], b[3]) < SAME_FEET;

/** Whether the floor opens into something wider, on either side of a narrowing. */
export const widens = (narrowing: Segment, index: WallIndex): boolean =>
  widensTowards(narrowing, 1, index) || widensTowards(narrowing, -1, index);

/** Rolls a circle away from a narrowing, midway between the walls, for as long as it has room to grow. */
function widensTowards(narrowing: Segment, sign: number, index: WallIndex): boolean {
  const width = quickLength(narrowing);
  const wanted = widerThan(width);
  const right = { x: (narrowing[2] - narrowing[0]) / width, y: (narrowing[3] - narrowing[1]) / width };
  const centre = along(narrowing, 0.5);
  for (let rolled = ROLL_FEET; rolled <= wanted * 3; rolled += ROLL_FEET) {
    centre.x -= right.y * sign * ROLL_FEET;
    centre.y += right.x * sign * ROLL_FEET;
    const walls = index.around(centre, wanted + ROLL_FEET * 2);
    let radius = 0;
    for (let nudge = 0; nudge < 3; nudge++) {
      const [nearest, toLeft, toRight] = clearances(walls, centre, right, wanted + ROLL_FEET);
      radius = Math.max(radius, nearest);
      const shift = (toRight - toLeft) / 2;
      const limited = Math.sign(shift) * Math.min(Math.abs(shift), ROLL_FEET / 2, nearest);
      centre.x += right.x * limited;
      centre.y += right.y * limited;
    }
    if (radius >= wanted) return true;
    if (radius < width / 2 + rolled * LEAST_FLARE) return false;
  }
  return false;
}

/** How far the walls are from a point: the nearest of all, and the nearest to each side. */
function clearances(
  walls: readonly Segment[],
  centre: Point,
  right: Point,
  most: number,
): [nearest: number, toLeft: number, toRight: number] {
  let [nearest, toLeft, toRight] = [most, most, most];
  for (const wall of walls) {
    const point = nearestOn(wall, centre);
    const gap = quickDistance(point, centre);
    const aside = (point.x - centre.x) * right.x + (point.y - centre.y) * right.y;
    nearest = Math.min(nearest, gap);
    if (aside > gap / 4) toRight = Math.min(toRight, gap);
    else if (aside < -gap / 4) toLeft = Math.min(toLeft, gap);
  }
  return [nearest, toLeft, toRight];
}

/** The radius of the least circle that makes a place wider than a gap. */
const widerThan = (width: number): number => Math.max(width * WIDER_BY_SHARE, width + WIDER_BY_FEET) / 2;

/** Whether a wide gap leads out of a wider place: into a passage, or between two jambs to somewhere large. */
function isMouth(gap: Segment, index: WallIndex): boolean {
  const wider = [1, -1].filter((sign) => widensTowards(gap, sign, index));
  const mayOpenOut = wider.some((sign) => hasJambs(gap, sign, index));
  return wider.length > 0 && wider.every((sign) => leadsOn(gap, -sign, index, mayOpenOut));
}

/** Whether the walls fall back at both ends of a gap, as they do not between a large block and the side of a hall. */
function hasJambs(gap: Segment, sign: number, index: WallIndex): boolean {
  const [x, y] = [((gap[1] - gap[3]) * sign) / 2, ((gap[2] - gap[0]) * sign) / 2];
  const [from, to] = [along(gap, -JAMB_SHARE), along(gap, 1 + JAMB_SHARE)];
  const across: Segment = [from.x + x, from.y + y, to.x + x, to.y + y];
  return !index.within(boxOf(across, SAME_FEET)).some((wall) => touch(wall, across, SAME_FEET));
}

/** Sixteenths of a full turn, from straight on to square aside: each as its cosine and sine. */
const bearings = [0, 1, -1, 2, -2, 3, -3, 4, -4].map(
  (step) => [Math.cos((step * Math.PI) / 8), Math.sin((step * Math.PI) / 8)] as const,
);

/** Rolls a circle down the middle of a passage and round its bends, until it ends or has gone far enough. */
function leadsOn(mouth: Segment, sign: number, index: WallIndex, mayOpenOut: boolean): boolean {
  const width = quickLength(mouth);
  const [middle, wide, step] = [along(mouth, 0.5), widerThan(width), ROLL_FEET * 2];
  const on = {
    x: ((mouth[1] - mouth[3]) * sign * step) / width,
    y: ((mouth[2] - mouth[0]) * sign * step) / width,
  };
  let centre = { x: middle.x + on.x, y: middle.y + on.y };
  for (let rolled = 0; rolled < width * LEADS_ON * 2; rolled += step) {
    const [from, walls] = [centre, index.around(centre, wide + step)];
    let radius = 0;
    for (const [cos, sin] of bearings) {
      const next = { x: from.x + on.x * cos - on.y * sin, y: from.y + on.y * cos + on.x * sin };
      if (quickDistance(next, middle) <= quickDistance(from, middle)) continue;
      const clear = walls.reduce((least, wall) => Math.min(least, gapTo(wall, next.x, next.y)), wide);
      // Of ways that are about as clear, the straightest is taken.
      if (clear > radius + step * LEAST_FLARE) [centre, radius] = [next, clear];
    }
    if (radius * 2 < width * LEAST_WIDTH || (!mayOpenOut && radius >= wide - step * LEAST_FLARE))
      return false;
    // The circle grows only some way past the end of a passage, so it must go further, unless a dead end is shrinking it.
    const ahead = mayOpenOut || radius < width / 2 - step * LEAST_FLARE ? radius : -radius;
    if (gapTo(mouth, centre.x, centre.y) + ahead > width * LEADS_ON) return true;
  }
  return false;
}

/** The floor on each side of a narrowing that has no more than so many feet of it. */
export function recessesBeside(
  narrowing: Segment,
  raster: Raster,
  isCut: IsCut,
  feet: number,
): Set<Sample>[] {
  const mouth = new Set(raster.linksCutBy(narrowing));

  function recessOn(sign: number): Set<Sample>[] {
    const recess = new Set<Sample>();
    for (const link of mouth) {
      const [a, b] = raster.endsOf(link);
      const further =
        (turn(narrowing, raster.middleOf(a)) - turn(narrowing, raster.middleOf(b))) * sign > 0 ? a : b;
      if (!isCut(link)) recess.add(further);
    }
    // Depth first, which is the quickest way out of what is no recess.
    const untried = [...recess];
    for (let sample = untried.pop(); sample !== undefined; sample = untried.pop()) {
      const { x, y } = raster.middleOf(sample);
      if (gapTo(narrowing, x, y) > feet) return [];
      for (const heading of headings) {
        const link = raster.link(sample, heading);
        const next = raster.next(sample, heading);
        if (recess.has(next) || mouth.has(link) || isCut(link)) continue;
        recess.add(next);
        untried.push(next);
      }
    }
    return recess.size > 0 ? [recess] : [];
  }

  return [1, -1].flatMap(recessOn);
}
