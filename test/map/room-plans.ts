/** Plans for the tests of rooms are drawn in feet, on squares of 100 pixels. */
import { cellFor, nearTo } from "../../src/map/room/contents.js";
import { roomAround } from "../../src/map/room/index.js";
import { scaleOf } from "../../src/map/scale.js";
import { boxShape, lineShape, turnedAbout } from "../../src/map/shape.js";

export const scale = scaleOf({ size: 100, distance: 5, units: "ft" });

const FOOT = scale.pixelsPerFoot;

export const at = (x, y) => ({ x: x * FOOT, y: y * FOOT });

/** Walls through the points x, y, x, y and so on. */
export const path = (...feet) =>
  Array.from({ length: feet.length / 2 - 1 }, (_, index) =>
    feet.slice(index * 2, index * 2 + 4).map((number) => number * FOOT),
  );

export const loop = (...feet) => path(...feet, feet[0], feet[1]);

export const box = (left, top, right, bottom) => loop(left, top, right, top, right, bottom, left, bottom);

export const turnedPoint = ({ x, y }, degrees) => turnedAbout({ x: 0, y: 0 }, x, y, degrees);

export const moved = (walls, move) =>
  walls.map(([x0, y0, x1, y1]) =>
    [move({ x: x0, y: y0 }), move({ x: x1, y: y1 })].flatMap(({ x, y }) => [x, y]),
  );

export const roomAt = (walls, x, y, feet?, furniture?) =>
  roomAround(scale, walls, [at(x, y)], feet, furniture);

export const total = (weights) => [...weights.values()].reduce((sum, weight) => sum + weight, 0);

export const measures = (room) => ({ area: total(room.area), outline: total(room.outline) });

export const door = (...feet) => lineShape(path(...feet)[0]);

export const tile = (x, y, feet) => boxShape(at(x, y), feet * FOOT, feet * FOOT);

export const finds = (room, shape) => nearTo(room)(shape) && room.ground.has(cellFor(room, shape));
