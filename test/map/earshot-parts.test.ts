import { describe, expect, test } from "vitest";
import { jointsIn, sortIntoBuckets } from "../../src/map/earshot/buckets.js";
import { behindDoor, bucketWidth } from "../../src/map/earshot/index.js";
import { addPath, extend, isWalledIn } from "../../src/map/earshot/paths.js";
import { covers, darken, shadowOf } from "../../src/map/earshot/sweep.js";
import { ALL_SOUNDS, filtersFor, wallsAt, wallsNear } from "../../src/map/earshot/walls.js";
import {
  cornersAround,
  grazes,
  plainCorner,
  waypointAt,
  waypointsAround,
} from "../../src/map/earshot/waypoints.js";

// Everything here is measured in buckets.
const at = (x, y) => ({ x, y });
const about = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const fan = (low, high) => ({ low, high });
const origin = at(0, 0);
const HAIRLINE = 0.2;

describe("plugs", () => {
  const fromWest = [-1, 0, 0, 0];
  const plugs = (...others) =>
    jointsIn(origin, [fromWest, ...others], HAIRLINE).plugs.filter(([x, y]) => x === 0 && y === 0);

  test("a gap is shut up to a hairline, whether to a wall's side or its end", () => {
    expect(plugs([0.2, -1, 0.2, 1])).toEqual([[0, 0, 0.2, 0]]);
    expect(plugs([0.1, 0, 1, 0])).toEqual([[0, 0, 0.1, 0]]);
    expect(plugs([0.21, -1, 0.21, 1])).toEqual([]);
    expect(plugs([0.15, 0.15, 1, 1])).toEqual([]);
  });

  test("a joint is plain if just two walls touch it, whatever others come near", () => {
    const isPlain = (other) => jointsIn(origin, [fromWest, [0, 0, 0, 1], other], HAIRLINE).joints[0].plain;
    expect([isPlain([0.1, -1, 0.1, 1]), isPlain([-1, 1, 1, -1])]).toEqual([true, false]);
  });

  test("walls that meet need none", () => {
    expect(plugs([0, 0, 0, 1], [0, -1, 0, 1])).toEqual([]);
  });

  test("only the narrowest place is shut, not the next joint of either wall", () => {
    expect(plugs([0.05, 0, 0.15, 0], [0.15, 0, 1, 0])).toEqual([[0, 0, 0.05, 0]]);
    expect(plugs([0, 0, 0.05, 0], [0.15, 0, 1, 0])).toEqual([]);
  });

  test("the side of a wall is plugged, though a spur from it comes nearer", () => {
    expect(plugs([0.15, -1, 0.15, 1], [0.15, 0, 0.1, 0.05])).toContainEqual([0, 0, 0.15, 0]);
  });
});

test.each([
  { walls: [], width: 100 },
  { walls: [[0, 0, 300, 0]], width: 100 },
  {
    walls: [
      [5, 5, 15, 5],
      [15, 5, 10, -6],
    ],
    width: 78,
  },
  { walls: [[0, 0, 1, 1]], width: 50 },
])("buckets among $walls are $width pixels wide", ({ walls, width }) => {
  expect(bucketWidth(walls, 100)).toBe(width);
});

test("a plain bend has the waypoint that any joint would get, unless it is very sharp or very slight", () => {
  const arm = (degrees) => [
    2,
    3,
    2 + Math.cos((degrees * Math.PI) / 180),
    3 + Math.sin((degrees * Math.PI) / 180),
  ];
  const joint = (degrees) => ({ x: 2, y: 3, first: arm(20), last: arm(20 + degrees), plain: true });
  for (const { first, last, ...bend } of [80, 135, 179, 250].map(joint)) {
    const [{ corner }] = cornersAround(bend, [first, last], false);
    expect(plainCorner({ ...bend, first, last }).corner).toEqual({
      ...about(corner.x, corner.y),
      wedge: expect.closeTo(corner.wedge, 3),
    });
  }
  expect([60, 179.999].map(joint).map(plainCorner)).toEqual([undefined, undefined]);
});

describe("waypoints", () => {
  const degrees = (waypoints) =>
    waypoints.map(({ x, y }) => Math.round((Math.atan2(y, x) * 180) / Math.PI)).sort((a, b) => b - a);
  const around = (...walls) =>
    degrees(waypointsAround(origin, walls)).map((bearing) => [
      bearing,
      degrees(cornersAround(origin, walls, false)).includes(bearing),
    ]);
  const bend = [
    [0, 0, 0, 1],
    [1, 0, 0, 0],
  ];

  test("a joint that sound can pass has a ring of corners", () => {
    expect(degrees(cornersAround(origin, bend, true))).toEqual([56, 34, -101, -169]);
  });

  test("that ring has none next to a solid wall, except in a sector wider than a half turn", () => {
    const straight = [[-1, 0, 0, 0], bend[1]];
    expect(degrees(cornersAround(origin, straight, true, [straight[0]]))).toEqual([68, -67]);
    expect(degrees(cornersAround(origin, bend, true, [bend[0]]))).toEqual([34, -101, -169]);
    expect(degrees(cornersAround(origin, bend, true, [bend[1]]))).toEqual([56, -101, -169]);
  });

  test("a ray grazes a corner unless it heads into the walls", () => {
    const [corner] = cornersAround(origin, bend, false);
    const eyes = [at(1, -1), at(-1, 0), at(-1, -0.1), at(-1, -1)];
    expect(eyes.map((eye) => grazes(eye, corner))).toEqual([true, true, false, false]);
  });

  test("a point on no wall is its own waypoint", () => {
    expect(waypointsAround(at(3, 4), [[0, 0, 1, 0]])).toEqual([waypointAt(3, 4)]);
  });

  test("a wall's tip has two, and both are corners", () => {
    expect(around([0, 0, 1, 0])).toEqual([
      [135, true],
      [-135, true],
    ]);
  });

  test("a bend has one on each side, and only the outer is a corner", () => {
    expect(around([0, 0, 0, 1], [1, 0, 0, 0])).toEqual([
      [45, false],
      [-135, true],
    ]);
  });

  test("a straight wall has no corner, even when it is drawn twice", () => {
    expect(around([-1, 0, 1, 0], [-2, 0, 2, 0])).toEqual([
      [90, false],
      [-90, false],
    ]);
  });
});

describe("shadows", () => {
  const east = { eye: origin, facing: at(1, 0) };

  test("only the part of a wall within the row casts one", () => {
    expect(shadowOf(east, [1, 0, 5, 4], 2, 4)).toMatchObject(fan(expect.closeTo(0.5), expect.closeTo(0.75)));
    expect(shadowOf(east, [1, 0, 5, 4], 6, 7)).toBeUndefined();
    expect(shadowOf(east, [3, 0, 5, 4], 1, 2)).toBeUndefined();
  });

  test.each([[[2, -1, 2, 1]], [[2, 1, 2, -1]]])("%j hides the rays that graze its ends", (wall) => {
    const slopes = [-0.51, -0.5, 0, 0.5, 0.51];
    for (const [near, far] of [
      [1, 3],
      [1, 2],
      [2, 3],
    ])
      expect(slopes.filter((slope) => covers(shadowOf(east, wall, near, far), slope))).toEqual([
        -0.5, 0, 0.5,
      ]);
    expect(shadowOf(east, wall, 1, 3).low).toBeLessThan(-0.5);
    expect(shadowOf(east, wall, 1, 3).high).toBeGreaterThan(0.5);
  });

  test.each([
    [fan(1, 2), [fan(0, 1), fan(2, 3), fan(5, 8)]],
    [fan(2, 6), [fan(0, 2), fan(6, 8)]],
    [fan(0, 3), [fan(5, 8)]],
    [fan(5, 8), [fan(0, 3)]],
    [fan(0, 1), [fan(1, 3), fan(5, 8)]],
    [fan(2, 3), [fan(0, 2), fan(5, 8)]],
    [fan(3.5, 4), [fan(0, 3), fan(5, 8)]],
    [fan(-1, 9), []],
  ])("taking %j out of two fans leaves %j", (dark, left) => {
    const fans = [fan(0, 3), fan(5, 8)];
    darken(fans, dark);
    expect(fans.toSorted((a, b) => a.low - b.low)).toEqual(left);
  });
});

describe("walls near a point", () => {
  const box = (reach) => [
    [3 + reach, 0, 9, 9],
    [3 - reach, 0, -9, 9],
    [0, 4 + reach, 9, 9],
    [0, 4 - reach, 9, -9],
  ];
  const bothWays = (walls) =>
    walls.flatMap(([a, b, c, d]) => [
      [a, b, c, d],
      [c, d, a, b],
    ]);

  test("are those that come within reach on any side, by either end", () => {
    expect(wallsNear(at(3, 4), 1, bothWays(box(1)))).toEqual(bothWays(box(1)));
    expect(wallsNear(at(3, 4), 1, bothWays(box(1.01)))).toEqual([]);
  });

  test("are at it only if they touch it", () => {
    expect(
      wallsAt(origin, [
        [-1, -1, 1, 1],
        [-1, -1, 1, 2],
      ]),
    ).toEqual([[-1, -1, 1, 1]]);
  });
});

describe("a bucket", () => {
  const bend = [
    [-3, 2, 1, 2],
    [1, 2, 1, 5],
  ];
  const { bucketAt } = sortIntoBuckets([...bend, [1, 2, 1, 2], [1.6, -3, 1.6, 1.4]], HAIRLINE, 6);

  test("lists the walls of some length that touch it", () => {
    expect(bucketAt(1.4, 1.6).walls).toEqual(bend);
    expect(bucketAt(-2, 2).walls).toEqual([bend[0]]);
    expect(bucketAt(1, 0).walls).toEqual([]);
  });

  test("has one waypoint for a corner that two walls share, and none for its neighbours' corners", () => {
    expect(bucketAt(1, 2).waypoints).toMatchObject([about(1, 2)]);
    expect(bucketAt(1, 1).waypoints).toEqual([]);
  });

  test.each([
    { name: "a bend", lines: bend, count: 1 },
    { name: "a straight joint", lines: [bend[0], [1, 2, 4, 2]], count: 0 },
    { name: "a sharp bend", lines: [bend[0], [1, 2, -3, 4]], count: 2 },
    { name: "a one-way bend", lines: bend, side: "left", count: 4 },
    { name: "a T", lines: [bend[0], [1, 0, 1, 5]], count: 6 },
  ])("has $count waypoints at $name of limited walls", ({ lines, side, count }) => {
    const filterOf = filtersFor([origin]);
    const filters = new Map(lines.map((line) => [line, filterOf({ line, sound: "limited", side })]));
    expect(sortIntoBuckets(lines, HAIRLINE, 6, filters).bucketAt(1, 2).waypoints).toHaveLength(count);
  });

  test("has the plug that crosses into it from walls outside", () => {
    const gapped = sortIntoBuckets(
      [
        [-2, 0.45, 0, 0.45],
        [0, 0.6, 0, 3],
      ],
      HAIRLINE,
      6,
    );
    expect(gapped.bucketAt(0, 1).walls).toContainEqual([0, 0.45, 0, 0.6]);
  });
});

describe("a sweep", () => {
  /** The places seen by sound that has come 2 buckets, and may go 4 more. */
  function seen(walls, places, eye = waypointAt(0, 0), previous?) {
    const buckets = sortIntoBuckets(walls, HAIRLINE, 8);
    const waypoints = places.map(([x, y, travelled]) => {
      const waypoint = waypointAt(x, y);
      if (travelled) addPath(waypoint, undefined, travelled, ALL_SOUNDS);
      buckets.bucketAt(x, y).waypoints.push(waypoint);
      return waypoint;
    });
    const found = extend(buckets, addPath(eye, previous, 2, ALL_SOUNDS), 6);
    return places.filter((_, index) => found.some(({ end }) => end === waypoints[index]));
  }

  test("finds what is in range, in every direction", () => {
    const near = [
      [3.9, 0],
      [0, -3.9],
      [-2.8, 2.8],
      [0.1, 0.2],
    ];
    expect(seen([], [...near, [4.1, 0], [-2.9, 2.9]])).toEqual(near);
  });

  test("bends only towards its corner, and as far as the wall", () => {
    expect(
      seen(
        [],
        [
          [3, 0.2],
          [3, 1],
          [1, 3],
          [0.2, 3],
          [-3, -1],
        ],
        waypointAt(0, 0, { x: Math.cos(1.8), y: Math.sin(1.8), wedge: Math.cos(0.4) }),
        waypointAt(-Math.cos(0.2), -Math.sin(0.2)),
      ),
    ).toEqual([
      [3, 1],
      [1, 3],
    ]);
  });

  test("sees up to a wall, and not behind it", () => {
    expect(
      seen(
        [[2, -1, 2, 1]],
        [
          [1.9, 0],
          [2.1, 0],
          [3, 1],
          [3, 2],
        ],
      ),
    ).toEqual([
      [1.9, 0],
      [3, 2],
    ]);
  });

  test("offers only a shorter path", () => {
    expect(
      seen(
        [],
        [
          [3, 0, 5.1],
          [0, 3, 5],
          [-3, 0, 4.9],
        ],
      ),
    ).toEqual([[3, 0, 5.1]]);
  });

  test("drops the rays that pass a waypoint within half of what its own path saves", () => {
    const saving = [2, 0, 3.6];
    const outside = [
      [3, 0.35],
      [3, -0.35],
    ];
    expect(seen([], [saving, [3, 0.25], [3, -0.25], ...outside])).toEqual(outside);
  });
});

describe("a goal", () => {
  // An L-shaped room, with the goal in one arm and `end` across the other.
  const end = [3, 2, 3, 3];
  const room = [
    [0, 0, 1, 0],
    [1, 0, 1, 2],
    [1, 2, 3, 2],
    [3, 3, 0, 3],
    [0, 3, 0, 0],
  ];
  function walledIn(walls, filters?) {
    const buckets = sortIntoBuckets(walls, HAIRLINE, 8, filters);
    const reached = waypointAt(5, 2.5);
    addPath(reached, undefined, 0, ALL_SOUNDS);
    buckets.bucketAt(5, 2.5).waypoints.push(reached);
    return isWalledIn(buckets, waypointAt(0.5, 0.5), 8);
  }

  test("is walled in if no corner of its room sees a waypoint that sound has reached", () => {
    expect(walledIn([...room, end])).toBe(true);
    expect(walledIn(room)).toBe(false);
  });

  test("is not walled in by a partial wall, whichever way it faces", () => {
    expect(walledIn([...room, end], new Map([[end, () => ({ sounds: 0n })]]))).toBe(false);
  });
});

describe("sound behind a door", () => {
  const starts = (listener, ...walls) => behindDoor([-0.3, -0.4, 0.3, 0.4], listener, walls, HAIRLINE);
  const parallel = (depth) => [0.8 * depth - 0.6, -0.6 * depth - 0.8, 0.8 * depth + 1.2, -0.6 * depth + 1.6];
  const listener = at(-1, 1);

  test("starts past the furthest wall within a hairline", () => {
    expect(starts(listener, parallel(0.15), parallel(0.1), parallel(0.3))).toEqual([about(0.12, -0.09)]);
  });

  test("ignores a wall on the listener's side, and one that misses the middle", () => {
    expect(starts(listener, parallel(-0.1), [0.14, 0.02, 0.68, 0.74], [0.02, -0.14, -0.52, -0.86])).toEqual([
      about(0, 0),
    ]);
  });
});
