import fc from "fast-check";
import { expect, test } from "vitest";
import { fromOrigin, lineFromOrigin, onScene } from "../../src/map/origin.js";
import { inSpaces, scaleOf } from "../../src/map/scale.js";

const gridOf = (type) => scaleOf({ size: 100, distance: 5, units: "ft", type });

test("each of Foundry's types of grid has its spaces", () => {
  expect([0, 1, 2, 3, 4, 5].map((type) => gridOf(type).spaces)).toEqual([
    undefined,
    "squares",
    "rows",
    "rows",
    "columns",
    "columns",
  ]);
});

test("with no grid, an offset stays as it is, and its steps are as the crow flies", () => {
  expect(inSpaces(gridOf(0), { x: 310, y: -420 })).toEqual({ x: 310, y: -420, steps: 5 });
});

test.each([
  [
    { x: 240, y: -90 },
    { x: 200, y: -100, steps: 2 },
  ],
  [
    { x: 60, y: 310 },
    { x: 100, y: 300, steps: 3 },
  ],
])("on squares %j is %j, a diagonal being one step", (offset, expected) => {
  expect(inSpaces(gridOf(1), offset)).toEqual(expected);
});

test("a point near the middle of a hexagon is in that one, and as many steps off as cube coordinates say", () => {
  const [whole, astray] = [fc.integer({ min: -6, max: 6 }), fc.integer({ min: -34, max: 34 })];
  fc.assert(
    fc.property(whole, whole, astray, astray, (q, r, dx, dy) => {
      const [along, across] = [100 * q + 50 * r, 50 * Math.sqrt(3) * r];
      const steps = (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
      for (const [type, x, y] of [
        [2, along, across],
        [4, across, along],
      ])
        expect(inSpaces(gridOf(type), { x: x + dx, y: y + dy })).toEqual({
          x: expect.closeTo(x),
          y: expect.closeTo(y),
          steps,
        });
    }),
  );
});

test("what is stored is measured from the map's origin, if that has moved", () => {
  const [still, moved] = [gridOf(1), { ...gridOf(1), origin: { x: 300, y: -100 } }];
  const [shown, stored] = [
    { x: 350, y: 20, level: "cellar" },
    { x: 50, y: 120, level: "cellar" },
  ];
  expect([fromOrigin(moved, shown), onScene(moved, stored)]).toEqual([stored, shown]);
  expect([fromOrigin(still, shown), onScene(still, shown)]).toEqual([shown, shown]);
  expect([moved, still].map((scale) => lineFromOrigin(scale, [350, 20, 400, 70]))).toEqual([
    [50, 120, 100, 170],
    [350, 20, 400, 70],
  ]);
});
