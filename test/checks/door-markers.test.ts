/** Where a token or tile that is a door stands. A square is 100 pixels. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { setInWalls } from "../../src/checks/scene/door-markers.js";
import { lineIndex } from "../../src/checks/scene/line-index.js";
import { lineUnder, stretchUnder } from "../../src/map/door.js";
import { boxShape, lineShape } from "../../src/map/shape.js";
import { doorAt, trapAt, wallAt } from "./support.js";

const marker = (more?) => trapAt("tile", 150, 0, { door: true }, { door: true, ...more });

const set = (tile, doors, walls) =>
  setInWalls(
    [tile],
    doors,
    lineIndex(walls, ({ line }) => line),
  )[0];

const LINE = [100, 0, 200, 0];

test("a marker stands for a door under it that players can see, on its own level", () => {
  const doors = [{}, { levels: ["cellar"] }, { levels: ["attic"] }, { hidden: true }, { standsFor: "other" }];
  const tile = marker({ levels: ["cellar"] });
  const stands = doors.map((more) => set(tile, [doorAt("door", LINE, more)], []).standsFor === "door");
  expect(stands).toEqual([true, true, false, false, false]);
});

test("a trap, a marker off the map, and one over a wall of another level keep their shapes", () => {
  const wall = { ...wallAt(LINE), levels: ["cellar"] };
  const vast = { ...marker(), shape: boxShape({ x: 150, y: 0 }, 9e17, 9e17) };
  for (const tile of [marker({ door: false }), vast, marker({ levels: ["attic"] })])
    expect(set(tile, [], [wall])).toBe(tile);
});

test("a marker takes the wall that a look at every wall would choose", () => {
  const pixel = fc.integer({ min: -12, max: 12 }).map((steps) => steps * 50);
  const lines = fc.array(fc.tuple(pixel, pixel, pixel, pixel), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(lines, pixel, pixel, fc.integer({ min: 10, max: 300 }), (all, x, y, width) => {
      const [walls, shape] = [all.map(wallAt), boxShape({ x, y }, width, 50)];
      const under = lineUnder(shape, walls);
      const expected = under ? lineShape(stretchUnder(shape, under.line)) : shape;
      expect(set({ ...marker(), shape }, [], walls).shape).toEqual(expected);
    }),
  );
});
