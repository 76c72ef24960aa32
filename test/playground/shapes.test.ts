import { expect, test } from "vitest";
import { regionOf } from "../../playground/world/builders.js";
import { migrateRegion } from "../../playground/world/migration.js";
import { covers, polygonsOf } from "../../playground/world/shapes.js";

const bar = { type: "rectangle", x: 100, y: 100, width: 200, height: 100, rotation: 90 };

test("a rectangle turns about its centre in v13, and about its anchor in v14", () => {
  expect(polygonsOf([bar], 13)).toEqual([[250, 50, 250, 250, 150, 250, 150, 50]]);
  expect(polygonsOf([bar], 14)).toEqual([[100, 100, 100, 300, 0, 300, 0, 100]]);
  expect(polygonsOf([{ ...bar, anchorX: 0.5, anchorY: 0.5 }], 14)).toEqual([
    [150, 0, 150, 200, 50, 200, 50, 0],
  ]);
});

test.each([
  [13, 14],
  [14, 13],
] as const)("a region of v%i stays where it is in v%i", (from, to) => {
  const region = regionOf("bar", [{ ...bar, anchorX: 0.25, anchorY: 1 }]);
  const before = polygonsOf(region.shapes, from);
  migrateRegion(region, from, to);
  expect(polygonsOf(region.shapes, to)).toEqual(before);
});

test("a hole has an outline, and cuts only the shapes before it", () => {
  const floor = { type: "polygon", points: [0, 0, 400, 0, 400, 400, 0, 400] };
  const hole = { type: "ellipse", x: 200, y: 200, radiusX: 100, radiusY: 20, rotation: 90, hole: true };
  const pillar = { type: "circle", x: 200, y: 200, radius: 10 };
  const shapes = [floor, hole, pillar, { type: "cone" }];
  const isCovered = ([x, y]: number[]): boolean => covers(shapes, { x, y }, 13);

  expect(polygonsOf(shapes, 13)).toHaveLength(3);
  expect(
    [
      [290, 200],
      [200, 290],
      [200, 200],
      [500, 200],
    ].map(isCovered),
  ).toEqual([true, false, true, false]);
});
