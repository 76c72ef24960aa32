/** What is stored by place, when the whole map is moved. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { undo } from "../../src/checks/card/actions.js";
import { searchesIn } from "../../src/checks/kinds/search/searches.js";
import { shadingOf } from "../../src/checks/kinds/search/shading.js";
import { timesUsualRuns } from "../runs.js";
import { PlainTable } from "./support.js";

const ROOM = { area: "room" };

const pixels = fc.integer({ min: -700, max: 700 });
const shifts = fc.record({ x: pixels, y: pixels });

/** Moves every point and line in some plain data. */
function moved(data, by) {
  if (Array.isArray(data)) {
    const isLine = data.length === 4 && data.every(Number.isFinite);
    return data.map((item, axis) => (isLine ? item + (axis % 2 ? by.y : by.x) : moved(item, by)));
  }
  if (typeof data !== "object") return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      key,
      Object.hasOwn(by, key) ? value + by[key] : moved(value, by),
    ]),
  );
}

function moveMap({ world }, by) {
  world.scale = { ...world.scale, origin: by };
  world.walls = moved(world.walls, by);
  world.doorsAndTraps = moved(world.doorsAndTraps, by);
  for (const character of world.characters) character.position = moved(character.position, by);
}

const holds = (property) => fc.assert(fc.asyncProperty(shifts, property), timesUsualRuns(0.1));

test.each([ROOM, {}])("ground searched as %j stays searched, until its card is undone", (scope) =>
  holds(async (by) => {
    const table = new PlainTable();
    await table.check("doors", { scope });
    moveMap(table, by);
    await expect(table.check("doors", { scope })).rejects.toThrow("allBarred");
    table.press(undo, 0);
    expect(table.tries()).toBe(0);
  }),
);

test("the next room is searched just as if the map had stayed", () =>
  holds(async (by) => {
    const [still, moving] = [new PlainTable(), new PlainTable()];
    for (const table of [still, moving]) {
      await table.check("doors", { scope: ROOM });
      table.move("elf", 350, 350);
      if (table === moving) moveMap(table, by);
      await table.check("doors", { scope: ROOM });
    }
    expect(moving.history()).toEqual(still.history());

    const drawn = ({ world, history }) => [
      shadingOf(world, [history()], ["doors"]),
      searchesIn(world, [history()]).map(({ point }) => point),
    ];
    expect(drawn(moving)).toEqual(moved(drawn(still), by));
  }));

test("listens at one spot are counted together, before a move and after", () =>
  holds(async (by) => {
    const table = new PlainTable({ rules: "gurps" });
    await table.check("listen", { around: true });
    moveMap(table, by);
    await table.check("listen", { around: true });
    table.press(undo, 0);
    await table.check("listen", { around: true });
    expect(table.entries("listen").map(({ tries }) => tries)).toEqual([2]);
  }));

test("a helmet stays off at the spot where it was taken off", async () => {
  const table = new PlainTable();
  const listen = (helmet?) =>
    table.run([{ kind: "listen", participants: [{ character: "dwarf", helmet }], inputs: {}, around: true }]);
  await listen(false);
  moveMap(table, { x: 437, y: -400 });
  expect((await listen()).checks[0].rows[0].barredReason).toBeUndefined();
});
