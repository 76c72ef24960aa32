import { expect, test } from "vitest";
import { besideOf, capacityOf, facing, lineUnder, sideOf, stretchUnder } from "../../src/map/door.js";
import { scaleOf } from "../../src/map/scale.js";
import { boxShape, lineShape } from "../../src/map/shape.js";

const at = (x, y) => ({ x, y });
const eastward = [100, 200, 500, 200];

test("a door's front is on the right, going from its first end to its second", () => {
  const sides = [at(300, 201), at(300, 199), at(300, 200)].map((point) => sideOf(eastward, point));
  expect(sides).toEqual(["front", "back", "front"]);
});

test.each([
  [eastward, "s", "n"],
  [[500, 200, 100, 200], "n", "s"],
  [[100, 200, 100, 300], "w", "e"],
  [[100, 200, 200, 300], "sw", "ne"],
])("the door %j faces %s in front and %s behind", (line, front, back) => {
  expect([facing(line, "front"), facing(line, "back")]).toEqual([front, back]);
});

test("a point moves square to a line, unless the line has no length", () => {
  expect(besideOf([10, 20, 50, 50], at(30, 35), 5)).toEqual(at(27, 39));
  expect(besideOf([10, 20, 50, 50], at(30, 35), -5)).toEqual(at(33, 31));
  expect(besideOf([10, 20, 10, 20], at(30, 35), 5)).toEqual(at(30, 35));
});

test.each([
  [100, 3],
  [125, 3],
  [126, 5],
  [148, 6],
])("on ten-foot squares, a door drawn %d pixels wide takes %d", (pixels, listeners) => {
  const tenFeet = scaleOf({ size: 100, distance: 10, units: "ft" });
  expect(capacityOf(tenFeet, lineShape([0, 0, pixels, 0]))).toBe(listeners);
});

test("a marker lies on the nearest wall that it crosses or touches, and along it if it can", () => {
  const marker = boxShape(at(300, 200), 100, 20);
  const wall = (y) => ({ line: [100, y, 500, y] });
  expect(lineUnder(marker, [wall(230), wall(190), wall(220)])).toEqual(wall(190));
  expect(lineUnder(marker, [{ line: [350, 200, 600, 200] }, wall(250)])).toEqual(wall(250));
  expect(lineUnder(marker, [wall(256)])).toBeUndefined();
  expect(lineUnder(marker, [{ line: [300, 200, 300, 200] }])).toBeUndefined();
});

test("a marker covers as much of a wall as it is broad, up to the wall's end", () => {
  expect(stretchUnder(boxShape(at(300, 210), 100, 20), eastward)).toEqual([250, 200, 350, 200]);
  expect(stretchUnder(boxShape(at(120, 210), 100, 20), eastward)[0]).toBe(100);
});
