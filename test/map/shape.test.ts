import { expect, test } from "vitest";
import { liesIn } from "../../src/map/overhang.js";
import { contains, nearestIn, outlineShape } from "../../src/map/shape.js";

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
