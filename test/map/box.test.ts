import fc from "fast-check";
import { expect, test } from "vitest";
import { boxAround, boxOf, clip, comesNear } from "../../src/map/box.js";

const box = { left: 0, top: 10, right: 4, bottom: 16 };

test("a box holds its points, with a margin", () => {
  expect(
    boxAround(
      [
        { x: 3, y: 11 },
        { x: 1, y: 15 },
      ],
      1,
    ),
  ).toEqual(box);
  expect(boxOf([3, 11, 1, 15], 1)).toEqual(box);
  expect(boxOf([0, 16, 4, 10])).toEqual(box);
});

test("a line comes near just when its own box meets that one", () => {
  const across = fc.constantFrom(-1, 0, 2, 4, 5);
  const down = fc.constantFrom(9, 10, 13, 16, 17);
  const meets = (a, b, low, high) => Math.max(a, b) >= low && Math.min(a, b) <= high;
  fc.assert(
    fc.property(across, down, across, down, (x0, y0, x1, y1) => {
      expect(comesNear([x0, y0, x1, y1], box)).toBe(meets(x0, x1, 0, 4) && meets(y0, y1, 10, 16));
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["inside", [1, 11, 3, 15], [1, 11, 3, 15]],
  ["along an edge", [0, 10, 4, 10], [0, 10, 4, 10]],
  ["along the far edge", [4, 11, 4, 12], [4, 11, 4, 12]],
  ["entering", [-2, 12, 2, 14], [0, 13, 2, 14]],
  ["leaving", [2, 12, 2, 20], [2, 12, 2, 16]],
  ["passing through backwards", [6, 12, -2, 12], [4, 12, 0, 12]],
  ["cutting a corner", [-1, 13, 3, 9], [0, 12, 2, 10]],
  ["touching a corner", [-1, 11, 1, 9], undefined],
  ["missing a corner", [-2, 11, 1, 8], undefined],
  ["above", [1, 9, 3, 9], undefined],
  ["to the right", [5, 11, 5, 15], undefined],
])("a line %s is clipped to what is in the box", (_, line, part) => {
  expect(clip(line, box)).toEqual(part);
});
