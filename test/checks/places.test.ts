/** When two tries count as being at one place. A square is 100 pixels, and five feet. */
import { describe, expect, test } from "vitest";
import { groundAt } from "../../src/checks/scene/ground.js";
import { feetFrom, isNear, movedFrom, samePlace, positionPlace } from "../../src/checks/history/places.js";
import { visitsIn } from "../../src/checks/kinds/visits.js";
import { encodeGround } from "../../src/map/ground/encoding.js";
import { cellAt } from "../../src/map/ground/cells.js";
import { at, doorAt, dungeonSnapshot, wallAt } from "./support.js";

const open = dungeonSnapshot({ walls: [] });
const { scale } = open;
const spot = (x, y, level?) => ({ type: "position", x, y, level });
const on = (level, x = 500, y = 500) => ({ ...at(x, y), level });

/** One cell, from 500 to 550 across and from 1,000 to 1,050 down. */
const ground = (level?) => ({ type: "ground", cells: encodeGround(new Set([cellAt(10, 20)])), level });

test("places are the same only in every particular", () => {
  const places = [
    spot(1, 2),
    spot(2, 2),
    spot(1, 1),
    spot(1, 2, "cellar"),
    ground(),
    ground("cellar"),
    { ...ground(), cells: encodeGround(new Set([0])) },
    { type: "object", id: "a" },
    { type: "object", id: "b" },
    { type: "region", id: "a" },
    { type: "door", id: "a", side: "front" },
    { type: "door", id: "a", side: "back" },
    { type: "door", id: "b", side: "front" },
  ];
  for (const place of places)
    expect(places.filter((other) => samePlace(place, { ...other }))).toEqual([place]);
});

test("a door of no known side is either side", () => {
  const [whole, front] = [
    { type: "door", id: "a", side: "unknown" },
    { type: "door", id: "a", side: "front" },
  ];
  expect([samePlace(whole, front), samePlace(front, whole)]).toEqual([true, true]);
});

test.each([
  [undefined, undefined, true],
  ["cellar", "cellar", true],
  ["cellar", undefined, true],
  [undefined, "cellar", true],
  ["cellar", "attic", false],
])("what was tried on the level %s counts on %s: %s", (then, now, counts) => {
  expect(feetFrom(scale, spot(500, 400, then), on(now))).toBe(counts ? 5 : Infinity);
  expect(groundAt(open, ground(then), now).size).toBe(counts ? 1 : 0);
  expect(groundAt(open, { ...spot(500, 500, then), type: "unknownGround" }, now).size > 1).toBe(counts);
});

test("an object has neither ground nor distance", () => {
  const chest = { type: "object", id: "chest" };
  expect([groundAt(open, chest).size, feetFrom(scale, chest, at(0, 0))]).toEqual([0, Infinity]);
});

test("a character is at the nearest old spot within ten feet and no wall, or else at a new one", () => {
  const entries = [spot(500, 680), spot(600, 500), spot(290, 500)].map((place) => ({ place }));
  const behind = (...lines) => positionPlace(entries, { scale, walls: lines.map(wallAt) }, at(500.4, 499.6));
  expect(behind()).toEqual(spot(600, 500));
  expect(behind([550, 0, 550, 900])).toEqual(spot(500, 680));
  expect(behind([550, 0, 550, 900], [0, 600, 900, 600])).toEqual(spot(500, 500));
});

test("a token has left a spot by any whole unit, or by a change of level", () => {
  const asked = { x: 500, y: 500, level: "cellar" };
  const positions = [on("cellar", 505), on("cellar", 700), on("cellar", 720), on("attic")];
  expect(positions.map((position) => movedFrom(scale, asked, position))).toEqual([undefined, 10, 11, 1]);
  expect(positions.map((position) => isNear(scale, asked, position))).toEqual([true, true, false, false]);
});

describe("a plain door has been searched", () => {
  const entry = (place, more?) => ({ place, tries: 2, time: 0, date: 0, covered: [], ...more });
  const visits = (door, ...entries) =>
    visitsIn(open, [{ name: "Pip", places: [{ kind: "traps", entries }] }])(door);
  const isVisited = (place, x, y, levels = []) =>
    visits(doorAt("door", [x - 1, y, x + 1, y], { levels }), entry(place)).length > 0;

  test.each([
    [475, 1025, -1, 0],
    [575, 1025, 1, 0],
    [525, 975, 0, -1],
    [525, 1075, 0, 1],
  ])("on the rim of searched ground at %d, %d, and no further", (x, y, dx, dy) => {
    expect([isVisited(ground(), x, y), isVisited(ground(), x + dx, y + dy)]).toEqual([true, false]);
  });

  test("within reach of a searched spot", () => {
    expect([700, 720].map((x) => isVisited(spot(500, 500), x, 500))).toEqual([true, false]);
  });

  test.each([ground("cellar"), spot(525, 1000, "cellar")])("on the level of a $type alone", (place) => {
    expect([["cellar"], ["attic"]].map((levels) => isVisited(place, 525, 1025, levels))).toEqual([
      true,
      false,
    ]);
  });

  test("by either of its leaves, the latest first", () => {
    const door = doorAt("left", [0, 0, 100, 0], { leaves: ["right"] });
    const tried = [
      ["left", 1, 5],
      ["right", 2, 0],
      ["other", 3, 0],
      ["left", 1, 9],
    ];
    const entries = tried.map(([id, date, time]) => entry({ type: "object", id }, { date, time }));
    expect(visits(door, ...entries).map(({ date, time }) => [date, time])).toEqual([
      [2, 0],
      [1, 9],
      [1, 5],
    ]);
  });
});
