/** Which room a thing is in, when a wall runs through it. Plans are in feet. */
import { expect, test } from "vitest";
import { deepIn, isSetInWall } from "../../src/map/overhang.js";
import { canReach } from "../../src/map/reach.js";
import { sideInRoom } from "../../src/map/room/contents.js";
import { boxShape, liesIn, outlineShape, turnedAbout } from "../../src/map/shape.js";
import { at, box, path, roomAt, scale, tile } from "./room-plans.js";

const FOOT = scale.pixelsPerFoot;
const level = (y) => path(0, y, 30, y);
const upright = (x) => path(x, -10, x, 10);

test.each([
  ["centred on a wall", tile(15, 0.3, 5), level(0), true],
  ["half a foot off it", tile(15, 0.5, 5), level(0), false],
  ["small enough for its stone", tile(15, 0.9, 2), level(0), true],
  ["a little too large for that", tile(15, 0.9, 2.2), level(0), false],
  ["as thin, but long", boxShape(at(15, 0.9), 5 * FOOT, FOOT), level(0), false],
  ["small, and clear of it", tile(15, 1.1, 1), level(0), false],
  ["between its two faces", tile(15, 3.6, 5), [...level(3), ...level(4.2)], true],
  ["between two upright faces", tile(15, 3, 5), [...upright(14.4), ...upright(15.6)], true],
  ["beside both faces", tile(15, 3, 5), [...level(3.5), ...level(3.9)], false],
  ["beside both upright faces", tile(15, 3, 5), [...upright(15.5), ...upright(15.9)], false],
  ["in a corner", tile(15, 3, 5), [...level(3.5), ...upright(15.5)], false],
])("whether a thing is set in a wall: %s", (_, shape, walls, expected) => {
  expect(isSetInWall(shape, walls, FOOT)).toBe(expected);
});

test.each([
  ["a corner", [50, 20], 10, [40, 10]],
  ["the opposite corner", [-50, -20], 10, [-40, -10]],
  ["a point that is deep enough", [15, -5], 10, [15, -5]],
  ["a box that is too narrow one way", [50, 20], 30, [20, 0]],
])("the nearest point deep in a box, however it is turned: %s", (_, from, depth, to) => {
  const centre = { x: 300, y: 200 };
  for (const degrees of [0, 30, 135]) {
    const [point, { x, y }] = [from, to].map(([dx, dy]) => turnedAbout(centre, dx, dy, degrees));
    expect(deepIn(boxShape(centre, 100, 40, degrees), point, depth)).toEqual({
      x: expect.closeTo(x),
      y: expect.closeTo(y),
    });
  }
});

test("in any other shape, it is towards the centre", () => {
  const triangle = outlineShape([[0, 100, 100, 100, 50, 0]]);
  expect(deepIn(triangle, { x: 50, y: 0 }, 10)).toEqual({ x: 50, y: 10 });
});

test("a point lies in a shape by its margin from every edge", () => {
  expect([1, 3].map((feet) => liesIn(tile(5, 5, 10), at(2, 5), feet * FOOT))).toEqual([true, false]);
});

test.each([
  ["pokes two feet through a wall", tile(15, -3, 10), {}, false],
  ["reaches three feet through it", tile(15, -2, 10), {}, true],
  ["is centred on it", tile(15, -0.3, 4), {}, true],
  ["pokes through an open door", tile(15, -3, 10), { solid: false }, true],
])("whether a hand reaches a tile that %s", (_, shape, more, expected) => {
  const wall = (line, other) => ({ line, solid: true, levels: [], ...other });
  // Neither an open door nor a wall upstairs holds the tile, though both run through its middle.
  const [middle] = level(shape.centre.y / FOOT);
  const walls = [
    wall(level(0)[0], more),
    wall(middle, { solid: false }),
    wall(middle, { levels: ["upstairs"] }),
  ];
  const position = { centre: at(15, 5), width: 1, height: 1, level: "cellar" };
  expect(canReach({ scale, walls }, position, shape)).toBe(expected);
});

test.each([
  ["in the north wall, drawn eastwards", [10, 0, 15, 0], "front"],
  ["drawn westwards", [15, 0, 10, 0], "back"],
  ["inside a doubled wall", [10, -1, 15, -1], "front"],
  ["with floor on both sides", [10, 10, 15, 10], undefined],
  ["in another room", [10, -10, 15, -10], undefined],
])("the side of a door that faces the room: %s", (_, feet, side) => {
  expect(sideInRoom(roomAt(box(0, 0, 30, 30), 15, 15), path(...feet)[0])).toBe(side);
});
