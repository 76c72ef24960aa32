import fc from "fast-check";
import { expect, test } from "vitest";
import { anchorsAmong, shiftSince } from "../../src/map/anchors.js";

const UNMOVED = { x: 0, y: 0 };

/** A chequer of cells, which matches itself under many shifts. */
const cells = (across, down) =>
  Array.from({ length: across * down }, (_, cell) => [(cell % across) * 100, Math.floor(cell / across) * 100])
    .flatMap(([x, y]) => [
      [x, y, x + 100, y],
      [x, y, x, y + 100],
    ])
    .map((line, index) => ({ id: `wall${index}`, line }));

const moved = (walls, { x, y }, which?) =>
  walls.map((wall, index) =>
    !which || which(index)
      ? { ...wall, line: wall.line.map((pixel, axis) => pixel + (axis % 2 ? y : x)) }
      : wall,
  );

const redrawn = (walls) =>
  walls.map(({ id, line: [x0, y0, x1, y1] }) => ({ id: `new ${id}`, line: [x1, y1, x0, y0] })).reverse();

const shiftFrom = (before, after) =>
  shiftSince(anchorsAmong(before), {
    get: (id) => after.find((wall) => wall.id === id)?.line,
    all: () => after.map(({ line }) => line),
  });

const maps = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 }))
  .map((size) => cells(...size));
const pixels = fc.oneof(fc.integer({ min: -900, max: 900 }), fc.constantFrom(-100, 0, 100, 400));
const shifts = fc.record({ x: pixels, y: pixels }, { noNullPrototype: true });

test("when every wall moves, the shift is found, under the same ids or new ones", () => {
  fc.assert(
    fc.property(maps, shifts, (walls, shift) => {
      expect(shiftFrom(walls, moved(walls, shift))).toEqual(shift);
      expect(shiftFrom(walls, redrawn(moved(walls, shift)))).toEqual(shift);
    }),
  );
});

test("moving a few walls moves nothing, and nor does drawing them all again", () => {
  fc.assert(
    fc.property(maps, shifts, fc.array(fc.nat(), { maxLength: 3 }), (walls, shift, picks) => {
      const edited = moved(walls, shift, (index) => picks.some((pick) => pick % walls.length === index));
      expect([shiftFrom(walls, edited), shiftFrom(walls, redrawn(edited))]).toEqual([UNMOVED, UNMOVED]);
    }),
  );
});

test("a move is followed though a wall was edited or deleted before it", () => {
  const [walls, shift] = [cells(6, 6), { x: 400, y: 37 }];
  const edited = moved(walls, { x: 5, y: 0 }, (index) => index === 0).slice(0, -1);
  expect(shiftFrom(walls, moved(edited, shift))).toEqual(shift);
});

test("most of a map, a lone wall or no walls at all are not the whole map", () => {
  const [walls, shift] = [cells(6, 6), { x: 4000, y: 0 }];
  const mostly = moved(walls, shift, (index) => walls[index].line[0] > 0);
  const lone = walls.slice(0, 1);
  expect([shiftFrom(walls, mostly), shiftFrom(lone, moved(lone, shift)), shiftFrom(walls, [])]).toEqual(
    Array(3).fill(UNMOVED),
  );
});

test("a wall that has changed its length or direction is no sign of a move", () => {
  const anchors = [0, 500].map((x) => ({ id: `at${x}`, line: [x, 0, x + 100, 50] }));
  const shiftWith = (dx, dy) => {
    const walls = new Map(anchors.map(({ id, line: [x] }) => [id, [x + 30, 20, x + 130 + dx, 70 + dy]]));
    return shiftSince(anchors, { get: (id) => walls.get(id), all: () => [...walls.values()] });
  };
  expect([shiftWith(0.5, -0.5), shiftWith(1, 0), shiftWith(0, -1)]).toEqual([
    { x: 30, y: 20 },
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ]);
});

test("anchors are taken from west to east, and then from north to south", () => {
  const walls = [
    [200, 0],
    [0, 300],
    [100, 500],
    [0, 100],
  ].map(([x, y], index) => ({ id: `wall${index}`, line: [x, y, x + 50, y] }));
  expect(anchorsAmong(walls).map(({ id }) => id)).toEqual(["wall3", "wall1", "wall2", "wall0"]);
});
