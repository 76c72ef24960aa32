import { expect, test } from "vitest";
import { along, bearing, nearestOn, towards, turn } from "../../src/map/geometry.js";
import { boxShape, lineShape, nearestIn, turnedAbout } from "../../src/map/shape.js";

const at = (x, y) => ({ x, y });
const about = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const slope = [10, 20, 50, 50];

test("a share of a segment is measured from its first end", () => {
  expect([0, 0.5, 1].map((share) => along(slope, share))).toEqual([at(10, 20), at(30, 35), at(50, 50)]);
});

test.each([
  ["beside it", at(27, 39), about(30, 35)],
  ["before its start", at(0, 0), about(10, 20)],
  ["past its end", at(90, 60), about(50, 50)],
])("the nearest point of a segment, from %s", (_, from, nearest) => {
  expect(nearestOn(slope, from)).toEqual(nearest);
});

test("the nearest point of a segment of no length is that point", () => {
  expect(nearestOn([5, 6, 5, 6], at(9, 9))).toEqual(at(5, 6));
});

test("a turn has opposite signs on the two sides of a line, and none on it", () => {
  expect([at(27, 39), at(33, 31), at(90, 80)].map((to) => Math.sign(turn(slope, to)))).toEqual([1, -1, 0]);
});

test("a step towards a point never passes it", () => {
  expect(towards(at(10, 20), at(50, 50), 10)).toEqual(about(18, 26));
  expect(towards(at(10, 20), at(50, 50), 999)).toEqual(about(50, 50));
});

test.each([
  ["n", 1, -10],
  ["ne", 9, -10],
  ["e", 10, 4],
  ["se", 10, 5],
  ["s", 0, 10],
  ["sw", -10, 10],
  ["w", -10, 1],
  ["w", -10, -1],
  ["nw", -10, -10],
])("%s is the bearing of %d across and %d down", (compassPoint, dx, dy) => {
  expect(bearing(at(100, 200), at(100 + dx, 200 + dy))).toBe(compassPoint);
});

test("an offset turns clockwise about its pivot", () => {
  expect(turnedAbout(at(100, 200), 10, 4, 90)).toEqual(about(96, 210));
  expect(turnedAbout(at(100, 200), 10, 4, 180)).toEqual(about(90, 196));
});

test("a box has four edges that join", () => {
  expect(boxShape(at(100, 200), 40, 20).edges).toEqual([
    [80, 190, 120, 190],
    [120, 190, 120, 210],
    [120, 210, 80, 210],
    [80, 210, 80, 190],
  ]);
});

test.each([
  ["inside", 0, at(110, 205), about(110, 205)],
  ["to the east", 0, at(300, 205), about(120, 205)],
  ["to the south", 0, at(90, 300), about(90, 210)],
  ["off a corner", 0, at(0, 0), about(80, 190)],
  ["to the east, when it is turned", 90, at(300, 215), about(110, 215)],
])("the nearest point of a box, from %s", (_, degrees, from, nearest) => {
  expect(nearestIn(boxShape(at(100, 200), 40, 20, degrees), from)).toEqual(nearest);
});

test("a line has no inside", () => {
  expect(nearestIn(lineShape(slope), at(27, 39))).toEqual(about(30, 35));
});
