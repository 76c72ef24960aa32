import { describe, expect, it } from "vitest";
import { cellFor } from "../../src/map/room/contents.js";
import { roomAround } from "../../src/map/room/index.js";
import { roomSides, sidesOf } from "../../src/map/room/measure.js";
import { scaleOf } from "../../src/map/scale.js";
import {
  at,
  box,
  door,
  finds,
  loop,
  measures,
  moved,
  path,
  roomAt,
  scale,
  tile,
  total,
  turnedPoint,
} from "./room-plans.js";

const square = box(0, 0, 30, 30);
const BARE = { area: 900, outline: 120 };

/** The 30-foot room, with a gap in its east wall. */
const openBetween = (top, bottom) => path(30, top, 30, 0, 0, 0, 0, 30, 30, 30, 30, bottom);

const ring = (count, radiusAt) =>
  loop(
    ...Array.from({ length: count }, (_, index) =>
      [Math.cos, Math.sin].map((axis) => axis((index / count) * 2 * Math.PI) * radiusAt(index)),
    ).flat(),
  );

function expectNear(actual, expected, share = 0.04) {
  expect(Math.abs(actual / expected - 1), `${actual} for ${expected}`).toBeLessThan(share);
}

describe("a room's measures", () => {
  it.each([0, 1, 6.25, 13, 25, -777, 40_001])("are exact %d pixels off the lattice", (offset) => {
    const move = ({ x, y }) => ({ x: x + offset, y: y - offset * 3 });
    const room = roomAround(scale, moved(openBetween(10, 20), move), [move(at(4, 4))], 60);
    expect(measures(room)).toEqual(BARE);
    for (const side of roomSides) expect(measures(sidesOf(room, [side]))).toEqual({ area: 150, outline: 30 });
  });

  it("are the same on squares of 1.5 metres, cell for cell", () => {
    const room = roomAround(scaleOf({ size: 100, distance: 1.5, units: "m" }), square, [at(4, 4)], 60);
    expect(room.area).toEqual(roomAt(square, 4, 4).area);
    expect(measures(room)).toEqual(BARE);
  });

  it.each([7, 30, 45, 118])("hold for a room turned by %d°, which still has four sides", (degrees) => {
    const turn = (point) => turnedPoint(point, degrees);
    const room = roomAround(scale, moved(square, turn), [turn(at(4, 4))], 60);
    expectNear(total(room.area), 900, 0.02);
    expectNear(total(room.outline), 120);
    for (const side of roomSides) {
      expectNear(total(sidesOf(room, [side]).outline), 30, 0.06);
      expectNear(total(sidesOf(room, [side]).area), 150, 0.1);
    }
  });

  it("follow an L", () => {
    const room = roomAt(loop(0, 0, 20, 0, 20, 20, 40, 20, 40, 40, 0, 40), 5, 5);
    expect(measures(room)).toEqual({ area: 1200, outline: 160 });
    expect(total(sidesOf(room, ["north"]).outline)).toBe(40);
  });

  it("go round a tower, and over the teeth of a cave", () => {
    for (const walls of [ring(48, () => 15), ring(120, (index) => 15 + (index % 2 ? 0.6 : -0.6))]) {
      const { area, outline } = measures(roomAt(walls, 0, 0));
      expectNear(area, Math.PI * 225, 0.06);
      expectNear(outline, Math.PI * 30, 0.08);
    }
  });
});

describe("where a room ends", () => {
  it("is at the distance alone without walls, and that is no outline", () => {
    const { area, outline } = measures(roomAt([], 0, 0, 30));
    expectNear(area, Math.PI * 900);
    expect(outline).toBe(0);
  });

  it("is a walk away, not a flight", () => {
    const room = roomAt(path(0, -40, 0, 40), -3, 0, 30);
    expect([finds(room, tile(-25, 0, 1)), finds(room, tile(3, 0, 1))]).toEqual([true, false]);
  });

  it.each([
    ["a hairline", 10, 10.3],
    ["5 feet", 10, 15],
    ["10 feet", 10, 20],
    ["10 feet beside a corner", 0, 10],
  ])("is at an opening of %s", (_, top, bottom) => {
    expect(
      measures(roomAt([...openBetween(top, bottom), ...path(30, 0, 60, 0, 60, 30, 30, 30)], 4, 4)),
    ).toEqual(BARE);
  });

  it("is not at a gap of more than 20 feet", () => {
    expect(finds(roomAt(openBetween(4, 26), 20, 15), tile(40, 15, 1))).toBe(true);
  });

  it.each([5, 10])("is at the mouth of a %d-foot corridor, which runs round its bends", (width) => {
    const [top, bottom] = [20 - width, 20];
    const walls = [
      ...openBetween(top, bottom),
      ...path(30, top, 45 + width, top, 45 + width, 40, 45, 40, 45, bottom, 30, bottom),
    ];
    expect(measures(roomAt(walls, 4, 4))).toEqual(BARE);
    expect(total(roomAt(walls, 47, 22).area)).toBe((35 + width) * width);
  });

  it("is not at a crossing of corridors", () => {
    const arm = path(5, -5, 25, -5, 25, 5, 5, 5);
    const walls = [0, 90, 180, 270].flatMap((degrees) => moved(arm, (point) => turnedPoint(point, degrees)));
    expect(total(roomAt(walls, 20, 0).area)).toBe(900);
  });

  it("takes in a niche, from inside it too, but not a longer dead end", () => {
    const withRecess = (depth) => [
      ...openBetween(10, 15),
      ...path(30, 10, 30 + depth, 10, 30 + depth, 15, 30, 15),
    ];
    expect(measures(roomAt(withRecess(5), 4, 4))).toEqual({ area: 925, outline: 130 });
    expect(total(roomAt(withRecess(5), 32.5, 12.5).area)).toBe(925);
    expect(measures(roomAt(withRecess(10), 4, 4))).toEqual({ area: 950, outline: 140 });
    expect(total(roomAt(withRecess(10), 37.5, 12.5).area)).toBe(950);
    expect(finds(roomAt(withRecess(7), 4, 4), door(37, 10, 37, 15))).toBe(true);
    expect(measures(roomAt(withRecess(12), 4, 4))).toEqual(BARE);
  });

  it("takes in both rooms for one who stands in the thick wall between them", () => {
    const walls = [
      ...openBetween(10, 15),
      ...path(30, 10, 35, 10, 35, 0, 55, 0, 55, 20, 35, 20, 35, 15, 30, 15),
    ];
    expect(total(roomAt(walls, 4, 4).area)).toBe(900);
    expect(total(roomAt(walls, 32.5, 12.5).area)).toBe(1325);
  });

  it("is not changed by pillars", () => {
    const walls = [...square, ...box(3, 3, 13, 13), ...box(17, 5, 20, 8), ...path(5, 20, 15, 20)];
    expect(measures(roomAt(walls, 25, 25))).toEqual(BARE);
    expect(measures(roomAt(walls, 18, 6))).toEqual(BARE);
  });

  it("is the walls of a hut that the searcher is in", () => {
    expect(measures(roomAt(box(0, 0, 10, 10), 5, 5))).toEqual({ area: 100, outline: 40 });
  });

  it("is not the inside of a doubled wall, for a token that stands on it", () => {
    const walls = [...openBetween(10, 10.4), ...box(-1, -1, 31, 31)];
    expect(measures(roomAt(walls, 29.9, 20))).toEqual(BARE);
    expect(measures(roomAt(walls, 30.2, 20))).toEqual(BARE);
  });

  it("is that of the first searcher, and says who else is in it", () => {
    const walls = [...square, ...box(30, 0, 60, 30), ...box(9000, 0, 9030, 30)];
    const room = roomAround(scale, walls, [at(4, 4), at(40, 4), at(25, 25), at(9004, 4)], 60);
    expect([measures(room), room.occupants]).toEqual([BARE, [0, 2]]);
  });

  it("is one room for two who are further apart in it than either walks", () => {
    const room = roomAround(scale, box(0, 0, 100, 20), [at(4, 4), at(96, 16)], 60);
    expect([measures(room), room.occupants]).toEqual([{ area: 2000, outline: 240 }, [0, 1]]);
  });

  it("does not take in a hut that somebody else is in", () => {
    const room = roomAround(scale, [...square, ...box(10, 10, 20, 20)], [at(4, 4), at(15, 15)], 60);
    expect([total(room.area), room.occupants]).toEqual([800, [0]]);
  });

  it("is not joined to the next by one who stands in the thick wall between them", () => {
    const walls = [
      ...openBetween(10, 15),
      ...path(30, 10, 35, 10, 35, 0, 55, 0, 55, 20, 35, 20, 35, 15, 30, 15),
    ];
    const [west, between, east] = [at(4, 4), at(32.5, 12.5), at(50, 4)];
    expect(total(roomAround(scale, walls, [between, west], 60).area)).toBe(925);
    expect(total(roomAround(scale, walls, [east, between], 60).area)).toBe(425);
    expect(roomAround(scale, walls, [west, between, east], 60).occupants).not.toContain(2);
  });
});

describe("what is found from a room", () => {
  const room = roomAt([...square, ...box(10, 10, 15, 15)], 4, 4);
  const north = sidesOf(room, ["north"]);

  it.each([
    ["a door in the north wall", door(25, 0, 30, 0), true, true],
    ["a door inside a doubled wall", door(10, -1, 15, -1), true, true],
    ["a door in the east wall by the corner", door(30, 0, 30, 2.5), true, false],
    ["a door in a pillar", door(10, 10, 15, 10), true, false],
    ["a door in line with a wall, past the corner", door(30, 0, 35, 0), false, false],
    ["a door end-on to a wall", door(15, 0, 15, -5), false, false],
    ["a door across the corridor outside", door(10, -5, 15, -5), false, false],
    ["a trap by the north wall", tile(12.5, 2.5, 5), true, true],
    ["a trap in the second row", tile(12.5, 7.5, 5), true, false],
    ["a pit that reaches 2½ feet in from outside", tile(15, -2.5, 10), true, true],
    ["a pit that reaches 2 feet in", tile(15, -3, 10), false, false],
    ["a dart hole in the wall", tile(15, -0.5, 0.5), true, true],
    ["a trap that lies against the far side of the wall", tile(12.5, -2.5, 5), false, false],
  ])("%s", (_, shape, inRoom, inNorth) => {
    expect([finds(room, shape), finds(north, shape)]).toEqual([inRoom, inNorth]);
    expect([room, north].map((part) => cellFor(part, shape) !== undefined)).toEqual([inRoom, inNorth]);
  });
});
