import fc from "fast-check";
import { expect, test } from "vitest";
import { isOnLevel } from "../../src/map/floor-plan.js";
import { floorsOf } from "../../src/map/floors.js";

const ANY = [-Infinity, Infinity];

test("without heights there are no floors", () => {
  expect([floorsOf([], 1), floorsOf([ANY], 1)]).toEqual([undefined, undefined]);
});

test.each([
  ["one storey", [[0, 19]], 1, { "-1": "below", 0: "0", 19: "0", 20: "above" }],
  [
    "a dais begins no floor",
    [
      [0, 9],
      [5, 9],
      [10, 19],
      [17, 19],
    ],
    1,
    { 7: "0", 9.5: "0", 10: "10", 18: "10" },
  ],
  [
    "in metres",
    [
      [-3, 0],
      [0, 3],
      [2, 3],
    ],
    1 / 0.3048,
    { "-2": "-3", 0: "0", 2.5: "0" },
  ],
  ["a lintel among plain walls", [ANY, [3, 5]], 1, { "-5": "0", 0: "0", 50: "0" }],
  ["an upper storey over plain walls", [ANY, [20, 39]], 1, { 0: "0", 20: "20", 60: "20" }],
])("%s", (_, spans, feetPerUnit, expected) => {
  const { at } = floorsOf(spans, feetPerUnit);
  expect(
    Object.fromEntries(Object.keys(expected).map((elevation) => [elevation, at(Number(elevation))])),
  ).toEqual(expected);
});

test("a wall counts at just the elevations that it spans, though not on a floor that begins at its top", () => {
  const span = fc
    .tuple(fc.integer({ min: -20, max: 40 }), fc.integer({ min: 1, max: 30 }))
    .map(([bottom, height]) => [bottom, bottom + height]);
  fc.assert(
    fc.property(fc.array(span, { minLength: 1 }), fc.integer({ min: -25, max: 75 }), (spans, elevation) => {
      const floors = floorsOf(spans, 1);
      const level = floors.at(elevation);
      for (const [bottom, top] of spans) {
        const counts = isOnLevel(
          { levels: floors.within([bottom, top]), span: [bottom, top] },
          { level, elevation },
        );
        expect(counts).toBe(bottom <= elevation && elevation <= top && level !== String(top));
      }
    }),
  );
});

test("floors begin a storey apart, in whatever order the walls come, and a span is on each that it reaches into", () => {
  const floors = floorsOf(
    [
      [16, 30],
      [0, 8],
      [8, 16],
      [10, 12],
    ],
    1,
  );
  expect(floors.bottoms).toEqual({ 0: 0, 8: 8, 16: 16, above: 30 });
  const spans = [
    [-Infinity, Infinity],
    [0, 8],
    [8, 20],
    [-Infinity, 10],
    [9, Infinity],
  ];
  expect(spans.map(floors.within)).toEqual([[], ["0"], ["8", "16"], ["below", "0", "8"], ["8", "16"]]);
});
