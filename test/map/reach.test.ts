import { expect, test } from "vitest";
import { isOnLevel } from "../../src/map/floor-plan.js";
import { canReach, feetAbove, feetTo, isFarAbove, planAround, withinReach } from "../../src/map/reach.js";
import { scaleOf } from "../../src/map/scale.js";
import { boxShape, lineShape } from "../../src/map/shape.js";

const scale = scaleOf({ size: 100, distance: 5, units: "ft" });
const token = (width = 1, height = 1, level = undefined) => ({
  centre: { x: 1000, y: 2000 },
  width,
  height,
  level,
});
const wall = (line, more) => ({ line, solid: true, soundproof: true, levels: [], ...more });
const upright = (x, top = 1950, bottom = 2050) => [x, top, x, bottom];
const reaches = (line, walls = [], who = token()) => canReach({ scale, walls }, who, lineShape(line));

test("ten feet has a little give", () => {
  expect([10, 10.1, 10.2].map(withinReach)).toEqual([true, true, false]);
});

test.each([
  [0.5, 0.5, 50, 100],
  [1, 1, 50, 100],
  [2, 1, 47.5, 100],
  [1, 3, 50, 95],
  [1.5, 2, 48.75, 97.5],
  [19, 19, 5, 55],
])("a token of %d by %d squares measures from its nearest square", (width, height, east, north) => {
  const feet = (line) => feetTo(scale, token(width, height), lineShape(line));
  expect(feet(upright(2000, 0, 4000))).toBeCloseTo(east);
  expect(feet([0, 0, 4000, 0])).toBeCloseTo(north);
});

test("a large token reaches what a small one in its place cannot", () => {
  expect(reaches(upright(1450))).toBe(false);
  expect(reaches(upright(1450), [], token(6, 1))).toBe(true);
  expect(reaches([950, 2450, 1050, 2450], [], token(1, 6))).toBe(true);
});

test("a door that is drawn on top of a wall is in reach from either side", () => {
  for (const x of [900, 1100]) expect(reaches(upright(x), [wall(upright(x, 0, 4000))])).toBe(true);
});

test("a door is in reach if any part of it shows past a wall", () => {
  expect(reaches(upright(1100), [wall(upright(1050, 1900, 2010))])).toBe(true);
  expect(reaches(upright(1100), [wall(upright(1050, 1900, 2100))])).toBe(false);
});

test("the part that shows must itself be within ten feet", () => {
  expect(reaches(upright(1100, 1950, 3000), [wall(upright(1050, 1900, 2150))])).toBe(false);
});

test("a hand does not slip through the joint of two walls", () => {
  const joined = [wall(upright(1050, 1900, 2000)), wall(upright(1050, 2000, 2100))];
  expect(reaches(upright(1100), joined)).toBe(false);
});

test("a wall behind the token, or an open door, is not in the way", () => {
  expect(reaches(upright(1100), [wall(upright(950, 0, 4000))])).toBe(true);
  expect(reaches(upright(1100), [wall(upright(1050, 0, 4000), { solid: false })])).toBe(true);
});

test("only a wall on the token's level is in the way", () => {
  const walls = [wall(upright(1050, 0, 4000), { levels: ["cellar"] })];
  expect(reaches(upright(1100), walls, token(1, 1, "cellar"))).toBe(false);
  expect(reaches(upright(1100), walls, token(1, 1, "attic"))).toBe(true);
});

test("a token reaches a vast tile that it stands on", () => {
  expect(canReach({ scale, walls: [] }, token(), boxShape({ x: 0, y: 0 }, 9000, 9000))).toBe(true);
});

test.each([
  [[], "attic", true],
  [["cellar"], undefined, true],
  [["cellar", "attic"], "attic", true],
  [["cellar"], "attic", false],
])("something on the levels %j is on the level %s: %s", (levels, level, expected) => {
  expect(isOnLevel({ levels }, { level })).toBe(expected);
});

test.each([
  ["with no elevation", {}, { top: -20 }, 0, false],
  ["over the ground", { elevation: 3 }, {}, 9, false],
  ["over a thing with its own height", { elevation: 3 }, { top: -1, floors: { attic: 3 } }, 12, true],
  ["over the floor of their level", { elevation: 7, level: "attic" }, { floors: { attic: 5 } }, 6, false],
  [
    "on a level whose floor is not known",
    { elevation: 7, level: "roof" },
    { floors: { attic: 5 } },
    21,
    true,
  ],
])("how far above a thing someone is, in a scene of yards: %s", (_, standing, height, feet, isFar) => {
  const yards = scaleOf({ size: 100, distance: 2, units: "yd" });
  expect([feetAbove(yards, standing, height), isFarAbove(yards, standing, height)]).toEqual([feet, isFar]);
});

test("the plan around some tokens keeps the walls that they could reach, and drops those far off", () => {
  const feet = scaleOf({ size: 100, distance: 5, units: "ft" });
  const walls = [-900, -350, 600, 1500, 2300, 2900].map((x) => ({ line: [x, -50, x, 50] }));
  const positions = [
    { centre: { x: 0, y: 0 }, width: 4, height: 1 },
    { centre: { x: 2000, y: 0 }, width: 1, height: 1 },
  ];
  const kept = (some) => planAround({ scale: feet, walls }, some).walls.map(({ line }) => line[0]);
  expect([kept(positions), kept(positions.slice(1))]).toEqual([[-350, 600, 1500, 2300], [2300]]);
});
