/** The pictures in docs/geometry.md. Only the plans are given here, in feet: all else is what src/map makes of them. */
import { sortIntoBuckets, type Bucket } from "../../src/map/earshot/buckets.js";
import {
  behindDoor,
  earshot,
  HAIRLINE,
  type PartialBarrier,
  type Source,
} from "../../src/map/earshot/index.js";
import { shortestPaths } from "../../src/map/earshot/paths.js";
import { ALL_ROUND, rayTo, sweep, type Viewer } from "../../src/map/earshot/sweep.js";
import { ALL_SOUNDS } from "../../src/map/earshot/walls.js";
import type { Waypoint } from "../../src/map/earshot/waypoints.js";
import { between, distance, endsOf, type Point, type Segment } from "../../src/map/geometry.js";
import { rectanglesOf } from "../../src/map/ground/drawing.js";
import { shareOut } from "../../src/map/ground/shares.js";
import { roomAround } from "../../src/map/room/index.js";
import { roomSides, type Room } from "../../src/map/room/measure.js";
import { samplesIn } from "../../src/map/room/measure.js";
import { narrowingsFrom } from "../../src/map/room/cuts.js";
import { widens } from "../../src/map/room/openings.js";
import { SAMPLE_FEET } from "../../src/map/room/raster.js";
import { WallIndex } from "../../src/map/room/wall-index.js";
import { scaleOf } from "../../src/map/scale.js";
import { BLUE, dots, frame, GREEN, GREY, lines, ORANGE, picture, PURPLE, shade } from "./svg.js";

/** One pixel to a foot. A square is also one bucket of earshot. */
const SQUARE = 5;
const scale = scaleOf({ size: SQUARE, distance: 5, units: "ft" });

const at = (x: number, y: number): Point => ({ x, y });

/** Walls through the points x, y, x, y and so on. */
const walls = (...feet: number[]): Segment[] =>
  Array.from({ length: feet.length / 2 - 1 }, (_, index) => {
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = feet.slice(index * 2);
    return [x0, y0, x1, y1];
  });

const pillar = (x: number, y: number, side: number): Segment[] =>
  walls(x, y, x + side, y, x + side, y + side, x, y + side, x, y);

const times = (by: number, { x, y }: Point): Point => at(x * by, y * by);
const lineTimes = (by: number, [x0, y0, x1, y1]: Segment): Segment => [x0 * by, y0 * by, x1 * by, y1 * by];

function range(from: number, to: number, step: number): number[] {
  return Array.from({ length: Math.round((to - from) / step) }, (_, index) => from + index * step);
}

const origin = at(0, 0);
const door: Segment = [0, -2.5, 0, 2.5];
const dungeon = [
  ...walls(0, -2.5, 0, -17, 42, -17, 42, 17, 0, 17, 0, 2.5),
  ...walls(-18, -2.5, 0, -2.5),
  ...walls(-18, 2.5, 0, 2.5),
  ...walls(16, -16.2, 16, 6, 27, 6),
  ...walls(27, -9, 41.2, -9),
  ...pillar(6, 4, 4),
];
const inBuckets = [...dungeon, door].map((wall) => lineTimes(1 / SQUARE, wall));
const plan = lines([...dungeon, door], GREY);

/** Shades every place from which a creature would be heard. */
function heard(feet: number, barriers: Segment[], partial: PartialBarrier[], source: Source): string {
  const step = 0.5;
  const rows = range(frame.top + step / 2, frame.bottom + step / 2, step).flatMap((y) => {
    const points = range(frame.left + step / 2, frame.right + step / 2, step).map((x) => at(x, y));
    const lengths = earshot({ barriers, partial, square: SQUARE, range: feet }, source, points);
    return points.filter((_, index) => lengths[index] !== undefined);
  });
  return shade(rows, step, BLUE);
}

function paths(): string {
  const [feet, listener, creatures] = [45, at(-3, 0), [at(11, -12), at(13, 13), at(32, -3), at(20, -12)]];
  const buckets = sortIntoBuckets(inBuckets, HAIRLINE, feet / SQUARE);
  const goals = creatures.map((creature) => times(1 / SQUARE, creature));
  shortestPaths(
    buckets,
    behindDoor(lineTimes(1 / SQUARE, door), listener, inBuckets, HAIRLINE),
    goals,
    feet / SQUARE,
  );
  function pathTo(end: Waypoint | undefined): Segment[] {
    const previous = end?.paths[0]?.previous;
    return end && previous ? [lineTimes(SQUARE, between(previous, end)), ...pathTo(previous)] : [];
  }
  const found = goals.flatMap((goal) =>
    pathTo(buckets.bucketAt(goal.x, goal.y).waypoints.find((waypoint) => distance(waypoint, goal) === 0)),
  );
  return picture(
    heard(feet, dungeon, [], { listener, door }),
    plan,
    lines([door], PURPLE, 1),
    lines(found, ORANGE, 0.35),
    dots(creatures, ORANGE),
    dots([listener], GREEN),
  );
}

/** A waypoint is too near its corner to see, so it is drawn further out. */
const enlarged = ({ x, y, corner = { ...origin, wedge: 0 } }: Waypoint): Point =>
  at(x * SQUARE - corner.x * 1.2, y * SQUARE - corner.y * 1.2);

const columns = range(frame.left, frame.right + SQUARE, SQUARE);
const rows = range(frame.top, frame.bottom + SQUARE, SQUARE);
const bucketEdges = lines(
  [
    ...columns.map((x): Segment => [x + SQUARE / 2, frame.top, x + SQUARE / 2, frame.bottom]),
    ...rows.map((y): Segment => [frame.left, y + SQUARE / 2, frame.right, y + SQUARE / 2]),
  ],
  GREY,
  0.05,
);

function corners(): string {
  const { bucketAt } = sortIntoBuckets(inBuckets, HAIRLINE, 10);
  const all = rows.flatMap((y) => columns.map((x) => bucketAt(x / SQUARE, y / SQUARE)));
  const plugs = new Set(all.flatMap((bucket) => bucket.walls).filter((wall) => !inBuckets.includes(wall)));
  return picture(
    bucketEdges,
    plan,
    lines(
      [...plugs].map((plug) => lineTimes(SQUARE, plug)),
      ORANGE,
      1.2,
    ),
    dots(
      all.flatMap(({ waypoints }) => waypoints.map(enlarged)),
      BLUE,
      1.1,
    ),
  );
}

function firstSweep(): string {
  const { bucketAt, filters } = sortIntoBuckets(inBuckets, HAIRLINE, 10);
  const eye = at(1, 0);
  const crossed = new Map<Bucket, Point>();
  const seen = new Set<Waypoint>();
  function noting(x: number, y: number): Bucket {
    crossed.set(bucketAt(x, y), at(x * SQUARE, y * SQUARE));
    return bucketAt(x, y);
  }
  const visit: Viewer["visit"] = (waypoint, row) => rayTo(waypoint, row, filters) && seen.add(waypoint);
  sweep(
    { bucketAt: noting, filters },
    { eye: times(1 / SQUARE, eye), reach: 9, filters, visit },
    ALL_SOUNDS,
    ALL_ROUND,
  );
  return picture(
    shade([...crossed.values()], SQUARE, BLUE),
    bucketEdges,
    plan,
    lines(
      [...seen].map((waypoint) => between(eye, times(SQUARE, waypoint))),
      ORANGE,
      0.35,
    ),
    dots([eye], GREEN),
  );
}

function partialWalls(): string {
  const window: Segment = [-5, -2.5, -5, 2.5];
  const hedges = [...walls(15, -17, 15, 17), ...walls(30, -17, 30, 17)];
  const barriers = [
    ...walls(-18, -17, 42, -17, 42, 17, -18, 17, -18, -17),
    ...walls(-5, -17, -5, -2.5),
    ...walls(-5, 2.5, -5, 17),
  ];
  const partial: PartialBarrier[] = [
    { line: window, sound: "proximity", threshold: 8 },
    ...hedges.map((line): PartialBarrier => ({ line, sound: "limited" })),
  ];
  const listener = at(5, 0);
  return picture(
    heard(60, barriers, partial, { listener }),
    lines(barriers, GREY),
    lines(hedges, ORANGE, 0.5, "1 1.2"),
    lines([window], PURPLE, 1),
    dots([listener], GREEN),
  );
}

const hall = [
  ...walls(
    15,
    -2.5,
    15,
    -8,
    8,
    -13,
    -2.5,
    -13,
    -2.5,
    -17,
    -7.5,
    -17,
    -7.5,
    -13,
    -17.5,
    -13,
    -17.5,
    15,
    15,
    15,
    15,
    2.5,
  ),
  ...walls(15, -2.5, 28, -2.5, 28, -12, 42, -12, 42, 12, 28, 12, 28, 2.5, 15, 2.5),
  ...pillar(-10, 2, 4),
];
const searchers: [Point, ...Point[]] = [origin, at(-12, -6), at(6, 9)];
const roomOf = (): Room => roomAround(scale, hall, searchers);

function floorOf({ floor, ground }: Room): string {
  return shade(
    [...ground].flatMap((cell) => samplesIn(floor, cell)),
    SAMPLE_FEET,
    BLUE,
  );
}

function openings(): string {
  const room = roomOf();
  const { walls } = room.whole;
  const index = WallIndex.of(walls, frame);
  const narrowings = walls.flatMap(endsOf).flatMap((corner) => narrowingsFrom(corner, index));
  return picture(
    floorOf(room),
    lines(hall, GREY, 0.2, "0.5 0.7"),
    lines(walls, GREY),
    lines(
      narrowings.filter((line) => widens(line, index)),
      ORANGE,
    ),
    dots([origin], GREEN),
  );
}

const colours = [BLUE, ORANGE, GREEN, PURPLE];

function outline(): string {
  const { faces } = roomOf().whole;
  const bySide = roomSides.map((side, index) =>
    dots(
      faces.filter((face) => face.side === side).map(({ sample }) => sample),
      colours[index] ?? GREY,
      0.9,
    ),
  );
  return picture(lines(hall, GREY, 0.2), ...bySide);
}

function shares(): string {
  const { ground, area } = roomOf();
  const offers = searchers.map((centre) => ({ centre, open: ground }));
  const layers = shareOut(scale, ground, area, offers).flatMap((share, index) => {
    const colour = colours[index] ?? GREY;
    const path = rectanglesOf(scale, share).map(
      ({ x, y, width, height }) => `M${x} ${y}h${width}v${height}H${x}`,
    );
    return [
      `<path d="${path.join("")}" fill="${colour}" fill-opacity="0.25"/>`,
      dots(searchers.slice(index, index + 1), colour),
    ];
  });
  return picture(...layers, lines(hall, GREY));
}

/** By the name of its file in docs/geometry. */
export const pictures: Record<string, () => string> = {
  paths,
  corners,
  sweep: firstSweep,
  "partial-walls": partialWalls,
  openings,
  outline,
  shares,
};
