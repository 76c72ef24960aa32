import { describe, expect, test } from "vitest";
import { cross } from "../../src/map/geometry.js";
import { cellAt, footOf, groundInReach } from "../../src/map/ground/cells.js";
import { evenOut } from "../../src/map/ground/shares.js";
import { narrowingsFrom } from "../../src/map/room/cuts.js";
import { startingSample } from "../../src/map/room/index.js";
import { straightStretches } from "../../src/map/room/measure.js";
import { recessesBeside, widens } from "../../src/map/room/openings.js";
import { Raster, walk } from "../../src/map/room/raster.js";
import { byPlace, WallIndex } from "../../src/map/room/wall-index.js";
import { layoutOf, touch, wholeWalls } from "../../src/map/room/walls.js";
import { scaleOf } from "../../src/map/scale.js";
import { scale } from "./room-plans.js";

// Everything here is measured in feet, away from the origin so that a wrong sign shows.
const bounds = { left: 10, top: 20, right: 70, bottom: 90 };
const at = (x, y) => ({ x, y });
const indexOf = (...lines) => WallIndex.of(lines, bounds);
const raster = new Raster(bounds);

const oblong = (left, top, right, bottom) => [
  [left, top, right, top],
  [right, top, right, bottom],
  [right, bottom, left, bottom],
  [left, bottom, left, top],
];

function cutBy(...lines) {
  const links = new Set(lines.flatMap((line) => raster.linksCutBy(line)));
  return (link) => links.has(link);
}

test.each([
  ["cross", [5, -5, 5, 5], true, true],
  ["meet in a T", [5, 0, 5, 5], false, true],
  ["stop a foot short", [5, 5, 5, 1], false, true],
  ["stop further short", [5, 1.1, 5, 5], false, false],
  ["pass a foot beyond the end", [11, -5, 11, 5], false, true],
  ["pass a foot before the start", [-1, -5, -1, 5], false, true],
  ["pass further off", [11.1, -5, 11.1, 5], false, false],
])("walls that %s", (_, other, crosses, touches) => {
  const wall = [0, 0, 10, 0];
  expect([cross(wall, other), cross(other, wall)]).toEqual([crosses, crosses]);
  expect([touch(wall, other, 1), touch(other, wall, 1)]).toEqual([touches, touches]);
});

test.each([
  [5, "ft", 20],
  [1.5, "m", 20],
  [10, "ft", 10],
  [4, "ft", 25],
  [8, "ft", 12.5],
])("on squares of %d %s, a foot of the lattice is %d pixels", (distance, units, foot) => {
  expect(footOf(scaleOf({ size: 100, distance, units }))).toBeCloseTo(foot);
});

test("the index gives each line near a box once, those beyond its bounds too", () => {
  const [long, short, beyond] = [
    [15, 30, 60, 30],
    [40, 41, 41, 42],
    [0, 95, 5, 99],
  ];
  const index = indexOf(long, short, beyond);
  expect(index.within({ left: 12, top: 25, right: 65, bottom: 41 })).toEqual([long, short]);
  expect(index.around(at(2, 97), 1)).toEqual([beyond]);
  const around = (gap) =>
    [at(40 - gap, 41), at(41 + gap, 41), at(40, 41 - gap), at(40, 42 + gap)].flatMap((point) =>
      index.around(point, 0.25),
    );
  expect(around(0.25)).toEqual([short, short, short, short]);
  expect(around(0.3)).toEqual([]);
});

test("an index works out only the patches that are asked about, each once", () => {
  const patches = [];
  const index = new WallIndex((patch) => (patches.push(patch) === 1 ? [[41, 51, 42, 52]] : []), {
    box: bounds,
    bucketFeet: 3,
  });
  expect([index.around(at(42.5, 52.5), 1), index.around(at(42.5, 52.5), 1)]).toEqual([
    [[41, 51, 42, 52]],
    [[41, 51, 42, 52]],
  ]);
  expect(patches).toHaveLength(1);
});

test.each([-1e-12, 0, 1e-12, -1e-9])("a wall %d feet from the edge of a patch is not lost", (offset) => {
  const wall = [34 + offset, 40, 34 + offset, 60];
  expect(wholeWalls([wall], 1, bounds).around(at(34, 50), 1)).toHaveLength(1);
});

describe("whole walls", () => {
  const joined = (foot, ...walls) =>
    wholeWalls(
      walls.map((wall) => wall.map((feet) => feet * foot)),
      foot,
      bounds,
    )
      .within(bounds)
      .sort(byPlace);

  test("join in any order and direction, and are given from left to right", () => {
    expect(
      joined(20, [50, 60, 50, 40], [40, 30, 30, 30], [20, 30, 32, 30], [45, 30, 40, 30], [50, 50, 50, 55]),
    ).toEqual([
      [20, 30, 45, 30],
      [50, 40, 50, 60],
    ]);
  });

  test("keep their gaps and corners, and end at the bounds", () => {
    expect(
      joined(20, [0, 30, 30, 30], [31, 30, 40, 30], [40, 30, 40, 99], [50, 50, 50, 50], [0, 0, 9, 9]),
    ).toEqual([
      [10, 30, 30, 30],
      [31, 30, 40, 30],
      [40, 30, 40, 90],
    ]);
  });

  test.each([
    [20, 0.05, 1],
    [20, 0.1, 2],
    [5, 0.14, 1],
    [5, 0.2, 2],
  ])("at %d pixels to a foot, a run bent by %d feet is %d", (foot, bend, count) => {
    expect(joined(foot, [20, 30, 30, 30 + bend], [30, 30 + bend, 40, 30])).toHaveLength(count);
  });
});

describe("narrowings", () => {
  const jamb = [20, 40, 30, 40];
  const narrowings = (...others) => narrowingsFrom(at(30, 40), indexOf(jamb, ...others));

  test("run to the nearest point of a wall up to twenty feet away, with some give", () => {
    expect(narrowings([50.5, 30, 50.5, 50])).toEqual([[30, 40, 50.5, 40]]);
    expect(narrowings([45, 55, 50, 55])).toEqual([]);
    expect(narrowings([33, 44, 50, 44])).toEqual([[30, 40, 33, 44]]);
  });

  test("run no more than ten feet from a short wall", () => {
    const from = (x) => narrowingsFrom(at(30, 40), indexOf([28, 40, 30, 40], [x, 30, x, 50]));
    expect([from(40.5).length, from(41).length]).toEqual([1, 0]);
  });

  test("need a clear circle", () => {
    expect(narrowings([40, 30, 40, 50], [35, 44, 35, 50])).toEqual([[30, 40, 35, 44]]);
  });

  test("may lean a little over their own wall, and no more", () => {
    expect(narrowings([29, 46, 29, 60])).toEqual([[30, 40, 29, 46]]);
    expect(narrowings([28, 46, 28, 60])).toEqual([]);
  });
});

describe("the floor widens", () => {
  const narrowing = [40, 50, 45, 50];
  const corridor = [
    [40, 50, 40, 90],
    [45, 50, 45, 90],
  ];
  /** The corridor goes on northwards, each wall leaning out by so many feet in 30. */
  const flaring = (west, east) => indexOf(...corridor, [40, 50, 40 - west, 20], [45, 50, 45 + east, 20]);

  test.each([
    [0, 0, false],
    [1, 1, false],
    [9, 9, true],
    [0, 18, true],
    [18, 0, true],
  ])("between walls that flare by %d and %d feet: %s", (west, east, wider) => {
    expect(widens(narrowing, flaring(west, east))).toBe(wider);
    expect(widens([45, 50, 40, 50], flaring(west, east))).toBe(wider);
  });

  test.each([
    [8, false],
    [12, true],
  ])("into a chamber of %d feet: %s", (feet, wider) => {
    const [left, right, top] = [42.5 - feet / 2, 42.5 + feet / 2, 50 - feet];
    const chamber = [
      [40, 50, left, 50],
      [left, 50, left, top],
      [left, top, right, top],
      [right, top, right, 50],
      [right, 50, 45, 50],
    ];
    expect(widens(narrowing, indexOf(...corridor, ...chamber))).toBe(wider);
  });
});

test.each([
  [5, [64]],
  [7.5, []],
])("a niche %d feet deep counts as recesses of %j samples", (depth, sizes) => {
  const [mouth, ...sides] = oblong(40, 50, 45, 50 + depth);
  expect(recessesBeside(mouth, raster, cutBy(...sides), 5.5).map(({ size }) => size)).toEqual(sizes);
});

describe("a searcher's first sample", () => {
  const sampleFor = (start, ...walls) => raster.middleOf(startingSample(start, raster, indexOf(...walls)));

  test("is under them on clear floor, and a step away beside a wall", () => {
    expect(sampleFor(at(40.3, 50.3), [42, 30, 42, 70])).toEqual(at(40.3125, 50.3125));
    expect(sampleFor(at(40.3, 50.3), [41, 30, 41, 70])).toEqual(at(39.6875, 50.3125));
    expect(sampleFor(at(40.3, 50.3), [30, 50, 60, 50])).toEqual(at(40.3125, 51.5625));
  });

  test("is on their own side of a wall, though the far side is nearer", () => {
    const [wall, stub] = [
      [30, 50, 60, 50],
      [40, 51, 40.6, 51.6],
    ];
    expect(sampleFor(at(40.3, 50.05), wall, stub).y).toBeGreaterThan(50);
  });

  test("is outside a doubled wall that they stand in", () => {
    expect(sampleFor(at(40.3, 50.2), [30, 50, 60, 50], [30, 50.9, 60, 50.9])).toEqual(at(40.3125, 48.4375));
  });
});

test.each([
  ["a ten-foot square", oblong(30, 40, 40, 50), at(20, 30), 0],
  ["a longer block", oblong(30, 40, 41, 50), at(20, 30), 4],
  ["a square with a wall a hairline away", [...oblong(30, 40, 35, 45), [35.9, 42, 60, 42]], at(20, 30), 5],
  ["a square with a wall further off", [...oblong(30, 40, 35, 45), [36.1, 42, 60, 42]], at(20, 30), 1],
  ["a closet with a searcher in it", oblong(30, 40, 35, 45), at(32, 42), 4],
  ["three sides of a square with a searcher in it", oblong(30, 40, 38, 48).slice(1), at(34, 45), 0],
  ["a post that a searcher overlaps", oblong(30, 40, 34, 45), at(32, 42), 0],
])("without pillars, %s", (_, walls, start, left) => {
  expect(layoutOf(indexOf(...walls), undefined, [start, at(60, 80)]).walls.within(bounds)).toHaveLength(left);
});

test("a walk spreads in a circle, and stops at walls", () => {
  const start = raster.sampleAt(at(40, 50));
  const squareFeet = (isCut) => walk(raster, isCut, [start], 15).length * 0.625 ** 2;
  expect(squareFeet(cutBy()) / (Math.PI * 15 ** 2)).toBeCloseTo(0.96, 1);
  expect(squareFeet(cutBy(...oblong(35, 45, 45, 55)))).toBe(100);
});

test("a path splits at its corners, and not at bumps within the slack", () => {
  const points = [at(0, 0), at(5, 1), at(10, 0), at(10, 5), at(10, 10)];
  const path = points.slice(1).map((to, index) => ({ from: points[index], to }));
  expect(straightStretches(path, 2)).toEqual([path.slice(0, 2), path.slice(2)]);
  expect(straightStretches(path, 0.5).map(({ length }) => length)).toEqual([1, 1, 2]);
  expect(straightStretches([], 2)).toEqual([]);
});

test("a big token reaches more ground, up to a limit", () => {
  const cells = (width) => groundInReach(scale, [], { centre: at(1000, 1000), width, height: width }).size;
  expect(cells(0.5)).toBe(cells(1));
  expect(cells(3)).toBeGreaterThan(cells(1) * 2);
  expect(cells(25)).toBe(48 ** 2);
});

describe("evening out shares", () => {
  const cells = (from, to) =>
    new Set(Array.from({ length: to - from + 1 }, (_, step) => cellAt(from + step, 0)));
  const share = (open, given = new Set()) => ({ centre: at(0, 0), open, cells: given });
  function evened(shares, weightOf = () => 1) {
    evenOut(shares, weightOf);
    return shares.map(({ cells }) => [...cells].sort((a, b) => a - b));
  }

  test("passes cells along a chain, to one who can take none from the busiest", () => {
    expect(
      evened([
        share(cells(0, 4), cells(0, 4)),
        share(cells(2, 7), cells(5, 7)),
        share(cells(5, 8), cells(8, 8)),
      ]),
    ).toEqual([
      [0, 1, 2],
      [3, 4, 5],
      [6, 7, 8],
    ]);
  });

  test("leaves a difference of one cell alone", () => {
    expect(evened([share(cells(0, 2), cells(0, 1)), share(cells(0, 2), cells(2, 2))])).toEqual([[0, 1], [2]]);
  });

  test("goes by weight", () => {
    const shares = [share(cells(0, 5), cells(0, 2)), share(cells(0, 5), cells(3, 5))];
    expect(evened(shares, (cell) => (cell < 3 ? 3 : 1))).toEqual([
      [0, 1],
      [2, 3, 4, 5],
    ]);
  });

  test("gives the idle a cell of no weight, but not another's only one", () => {
    expect(evened([share(cells(0, 1), cells(0, 1)), share(cells(0, 1))], () => 0)).toEqual([[1], [0]]);
    expect(evened([share(cells(0, 0), cells(0, 0)), share(cells(0, 0))])).toEqual([[0], []]);
  });
});
