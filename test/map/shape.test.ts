import { expect, test } from "vitest";
import {
  contains,
  isWellInside,
  liesIn,
  nearestIn,
  outlineShape,
  sharesAtEdges,
} from "../../src/map/shape.js";

const square = (from, to) => [from, from, to, from, to, to, from, to];

test.each([
  [
    "a square",
    [square(0, 100)],
    [[50, 50]],
    [
      [150, 50],
      [50, -1],
    ],
  ],
  [
    "a ring",
    [square(0, 300), square(100, 200)],
    [
      [50, 150],
      [250, 250],
    ],
    [[150, 150]],
  ],
  [
    "an L",
    [[0, 0, 100, 0, 100, 200, 300, 200, 300, 300, 0, 300]],
    [
      [50, 50],
      [250, 250],
    ],
    [[200, 100]],
  ],
  [
    "two parts",
    [square(0, 100), square(400, 500)],
    [
      [50, 50],
      [450, 450],
    ],
    [[250, 250]],
  ],
])("%s holds its own centre, and just what is inside it", (_, outlines, inside, outside) => {
  const shape = outlineShape(outlines);
  const holdsAll = (points) => points.map(([x, y]) => contains(shape, { x, y }));
  expect(liesIn(shape, shape.centre, 40)).toBe(true);
  expect([holdsAll(inside), holdsAll(outside)]).toEqual([inside.map(() => true), outside.map(() => false)]);
});

test("from the hole of a ring, the nearest point is on its inner rim", () => {
  expect(nearestIn(outlineShape([square(0, 300), square(100, 200)]), { x: 150, y: 120 })).toEqual({
    x: 150,
    y: 100,
  });
});

test("less than a triangle is no shape", () => {
  expect([outlineShape([]), outlineShape([[0, 0, 9, 9]])]).toEqual([undefined, undefined]);
});

const squareAt = (left, top, side) => [
  left,
  top,
  left + side,
  top,
  left + side,
  top + side,
  left,
  top + side,
];

test("a shape of several outlines has a point in each part, and none in a hole", () => {
  const [ring, hole, island] = [squareAt(0, 0, 300), squareAt(100, 100, 100), squareAt(500, 0, 100)];
  expect(outlineShape([ring, hole, island]).parts).toEqual([
    { x: 50, y: 150 },
    { x: 550, y: 50 },
  ]);
  expect(outlineShape([island])).not.toHaveProperty("parts");
});

test("parts that touch are still two", () => {
  expect(outlineShape([squareAt(0, 0, 100), squareAt(-100, 0, 100)]).parts).toEqual([
    { x: 50, y: 50 },
    { x: -50, y: 50 },
  ]);
});

test("a point on an edge is not well inside, nor is one outside", () => {
  const shape = outlineShape([squareAt(0, 0, 100)]);
  expect([1, 0, -1].map((x) => isWellInside(shape, { x, y: 50 }))).toEqual([true, false, false]);
});

test.each([
  ["crosses it", [-100, 50, 300, 50], [0.25, 0.5]],
  ["ends inside", [50, -150, 50, 50], [0.75]],
  ["stops at its edge", [-100, 50, 0, 50], []],
  ["stops short", [-100, 50, -10, 50], []],
  ["passes by", [-100, 150, 300, 150], []],
  ["touches a corner", [-50, 50, 50, -50], [0.5, 0.5]],
])("where a line meets a square's edges, if it %s", (_, line, shares) => {
  expect(sharesAtEdges(outlineShape([squareAt(0, 0, 100)]), line).toSorted()).toEqual(shares);
});
