/** Things that overhang a wall from the next room, and searchers who fly. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { summariesOf } from "../../src/checks/card/summary.js";
import { floorsOf } from "../../src/map/floors.js";
import { canReach, isFarAbove } from "../../src/map/reach.js";
import { roomAround } from "../../src/map/room/index.js";
import { scaleOf } from "../../src/map/scale.js";
import { boxShape } from "../../src/map/shape.js";
import { at, box, finds, moved, path, scale, tile, turnedPoint } from "../map/room-plans.js";
import { timesUsualRuns } from "../runs.js";
import { doorAt, hero, PlainTable, wallAt } from "./support.js";

const twoRooms = [...box(0, 0, 30, 30), ...box(30, 0, 60, 30)];
const scopes = [{}, { area: "room" }, { area: "room", sides: ["east"] }];

/** The searcher stands by the wall between two rooms, with a hiding place somewhere near. */
async function search(scope, shape, { elevation = 0, walls = twoRooms, ...height } = {}) {
  const { x, y } = at(27.5, 12.5);
  const elf = hero("elf", x, y);
  const more = { type: "Tile", door: false, shape, preparation: { cache: true }, ...height };
  const table = new PlainTable({
    walls: walls.map(wallAt),
    doorsAndTraps: [doorAt("cache", [0, 0, 0, 0], more)],
    characters: [{ ...elf, position: { ...elf.position, elevation } }],
  });
  const card = await table.check("doors", { scope });
  const found = summariesOf("", card)[0].results[0].found.includes("cache");
  return { found, seconds: card.clock.seconds, dice: table.rolled };
}

describe.each(scopes)("a search of %j", (scope) => {
  test.each([
    ["a tile that overhangs by a foot", tile(31.5, 12.5, 5), false],
    ["one that overhangs by two", tile(30.5, 12.5, 5), false],
    ["one that is centred on the wall", tile(30, 12.5, 5), true],
    ["a pit that reaches two feet in", tile(33, 12.5, 10), false],
    ["one that reaches 2½", tile(32.5, 12.5, 10), true],
    ["a wire that reaches four", boxShape(at(36, 12.5), 400, 30), true],
    ["a small thing on this side", tile(29, 12.5, 1.5), true],
    ["a brick in the wall", tile(30.3, 12.5, 2), true],
  ])("and %s", async (_, shape, found) => {
    expect(await search(scope, shape)).toEqual({ ...(await search(scope, tile(90, 90, 5))), found });
  });

  test("finds a tile that is centred between the two faces of a wall", async () => {
    const walls = [...box(0, 0, 30, 30), ...path(31.2, 0, 31.2, 30)];
    expect((await search(scope, tile(30.6, 12.5, 5), { walls })).found).toBe(true);
  });

  test.each([
    [{ elevation: 10 }, true],
    [{ elevation: 15 }, false],
    [{ elevation: 60 }, false],
    [{ elevation: 60, top: 50 }, true],
    [{ elevation: 0, top: -20 }, false],
    [{ elevation: -20 }, true],
  ])("at the heights %j", async (heights, found) => {
    const shape = tile(27.5, 12.5, 5);
    expect(await search(scope, shape, heights)).toEqual({ ...(await search(scope, shape)), found });
  });
});

test("however the map is turned, reach and room agree on a tile that overhangs", () => {
  const feet = fc
    .oneof(fc.integer({ min: 1, max: 15 }), fc.integer({ min: 29, max: 50 }))
    .map((tenths) => tenths / 10);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 359 }), feet, (degrees, overhang) => {
      const turn = (point) => turnedPoint(point, degrees);
      const [walls, centre] = [moved(twoRooms, turn), turn(at(27.5, 12.5))];
      const pit = boxShape(turn(at(35 - overhang, 12.5)), 200, 200, degrees);
      expect([
        canReach({ scale, walls: walls.map(wallAt) }, { centre, width: 1, height: 1 }, pit),
        finds(roomAround(scale, walls, [centre], 60), pit),
      ]).toEqual(Array(2).fill(overhang > 2.5));
    }),
    timesUsualRuns(0.5),
  );
});

test("height is counted from the searcher's own floor, in the scene's unit", () => {
  const floors = floorsOf(
    [
      [0, 19],
      [20, 39],
      [-Infinity, Infinity],
    ],
    1,
  );
  const door = { levels: [], floors: floors.bottoms };
  const isOutOfReach = (elevation) => isFarAbove(scale, { level: floors.at(elevation), elevation }, door);
  expect([0, 15, 20, 30, 35].map(isOutOfReach)).toEqual([false, true, false, false, true]);
  const metres = scaleOf({ size: 100, distance: 1.5, units: "m" });
  expect([3, 4.5].map((elevation) => isFarAbove(metres, { elevation }, { levels: [] }))).toEqual([
    false,
    true,
  ]);
});
