/** When two walls are one door. A square is 100 pixels, and five feet. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { joinDoubleDoors } from "../../src/checks/scene/double-doors.js";
import { lineIndex } from "../../src/checks/scene/line-index.js";
import { creature, doorAt, hero, PlainTable, wallAt } from "./support.js";

const wallOf = ({ shape, levels, span }) => ({ ...wallAt(shape.edges[0]), levels, span });

/** As on a scene, the doors are among the walls. */
const join = (doors, walls = []) =>
  joinDoubleDoors(
    doors,
    100,
    lineIndex([...doors.map(wallOf), ...walls], ({ line }) => line),
  );

/** Each door, as the ids of its leaves. */
const groups = (doors) =>
  doors
    .flatMap(({ id, leaves = [], standsFor }) => (standsFor ? [] : [[id, ...leaves].sort().join()]))
    .sort();

function areOneDoor(wall, left = {}, right = left) {
  const leaves = [doorAt("left", [100, 0, 200, 0], left), doorAt("right", [200, 0, 300, 0], right)];
  return groups(join(leaves, wall ? [wall] : [])).length === 1;
}

test("door walls of one kind that meet end to end, in line, are one door", () => {
  const doors = join([
    doorAt("left", [100, 0, 200, 0], { preparation: { front: { text: "south" } } }),
    doorAt("right", [300, 1, 202, 0], {
      open: true,
      preparation: { front: { text: "north" }, trap: "minorTrap" },
    }),
    doorAt("third", [0, 0, 100, 0]),
    doorAt("corner", [300, 0, 300, 100]),
    doorAt("apart", [330, 0, 430, 0]),
    doorAt("secret", [-100, 0, 0, 0], { hidden: true }),
  ]);
  expect(groups(doors)).toEqual(["apart", "corner", "left,right,third", "secret"]);
  expect(doors[1].standsFor).toBe("left");
  expect(doors[0]).toMatchObject({
    shape: { edges: [[0, 0, 300, 1]] },
    open: true,
    preparation: { front: { text: "south" }, back: { text: "north" }, trap: "minorTrap" },
  });
});

test.each([
  ["ends at their joint", [200, 0, 200, 200], false],
  ["crosses it", [200, -200, 200, 200], false],
  ["leaves it at a slant", [200, 0, 400, 100], false],
  ["stops a hairline short of it", [200, 18, 200, 200], false],
  ["is the first bit of a traced wall", [200, 0, 203, 8], false],
  ["stops well short of it", [200, 25, 200, 200], true],
  ["meets the middle of a leaf", [150, 0, 150, 200], true],
  ["is a jamb", [300, 0, 300, 200], true],
  ["lies under both leaves", [0, 2, 400, -2], true],
  ["has no length", [200, 0, 200, 0], true],
])("two leaves and a wall that %s, %j, are one door: %s", (_, line, one) => {
  expect(areOneDoor(wallAt(line))).toBe(one);
});

test("the jambs of narrow leaves do not part them", () => {
  const leaves = [doorAt("left", [0, 0, 15, 0]), doorAt("right", [15, 0, 30, 0])];
  expect(groups(join(leaves, [wallAt([0, 0, 0, 100]), wallAt([30, 0, 30, 100])]))).toEqual(["left,right"]);
});

test("a door that leaves the joint parts them, as a wall does", () => {
  const doors = [doorAt("a", [0, 0, 100, 0]), doorAt("b", [100, 0, 200, 0]), doorAt("c", [100, 0, 100, 100])];
  expect(groups(join(doors))).toEqual(["a", "b", "c"]);
});

test.each([
  [{ levels: ["cellar"] }, { levels: ["attic"] }, true],
  [{ levels: ["cellar"] }, { levels: ["attic", "cellar"] }, false],
  [{ levels: ["cellar"] }, {}, false],
  [{}, { levels: ["attic"] }, false],
  [{ span: [0, 10] }, { span: [10, 20] }, true],
  [{ span: [10, 20] }, { span: [0, 10] }, true],
  [{ span: [0, 10] }, { span: [5, 20] }, false],
])("leaves at %j, with a wall at %j, are one door: %s", (leaves, wall, one) => {
  expect(areOneDoor({ ...wallAt([200, 0, 200, 200]), ...wall }, leaves)).toBe(one);
});

test("leaves must be on the same levels, in any order", () => {
  const others = [["b", "a"], ["a"], ["a", "c"], []];
  const joined = others.map((levels) => areOneDoor(undefined, { levels: ["a", "b"] }, { levels }));
  expect(joined).toEqual([true, false, false, false]);
});

test("a door far off the map is its own, and parts no others", () => {
  const strays = [doorAt("far", [200, 0, 9e17, 0]), doorAt("nowhere", [NaN, 0, 0, 0])];
  const leaves = [doorAt("left", [0, 0, 100, 0]), doorAt("right", [100, 0, 200, 0])];
  const noWalls = lineIndex([], ({ line }) => line);
  expect(groups(joinDoubleDoors([...strays, ...leaves], 100, noWalls))).toEqual([
    "far",
    "left,right",
    "nowhere",
  ]);
});

test("a row of leaves is parted at just the joints that a wall leaves, however it is drawn", () => {
  const leaf = fc.record({
    width: fc.integer({ min: 50, max: 200 }),
    backwards: fc.boolean(),
    order: fc.integer(),
    wallAfter: fc.constantFrom(0, 0, 200, -200),
  });
  const place = fc.record({
    x: fc.integer({ min: -5000, max: 5000 }),
    y: fc.integer({ min: -5000, max: 5000 }),
    degrees: fc.integer({ min: 0, max: 359 }),
  });
  fc.assert(
    fc.property(fc.array(leaf, { minLength: 1, maxLength: 9 }), place, (row, { x, y, degrees }) => {
      const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
      const point = (along, aside) =>
        [x + along * cos - aside * sin, y + along * sin + aside * cos].map(Math.round);
      const [doors, walls, expected] = [[], [], [[]]];
      let end = 0;
      for (const [index, { width, backwards, order, wallAfter }] of row.entries()) {
        const ends = [point(end, 0), point((end += width), 0)];
        doors.push({ ...doorAt(`d${index}`, (backwards ? ends.toReversed() : ends).flat()), order });
        expected.at(-1).push(`d${index}`);
        if (!wallAfter) continue;
        walls.push(wallAt([...point(end, 0), ...point(end, wallAfter)]));
        expected.push([]);
      }
      const shuffled = doors.toSorted((a, b) => a.order - b.order);
      expect(groups(join(shuffled, walls))).toEqual(expected.map(String).filter(Boolean));
    }),
  );
});

describe("three cells side by side", () => {
  const IDS = ["d0", "d1", "d2"];

  function cells(hidden, characters, creatures = []) {
    const walls = [
      [100, 100, 700, 100],
      [700, 100, 700, 700],
      [700, 700, 100, 700],
      [100, 700, 100, 100],
      [300, 100, 300, 300],
      [500, 100, 500, 300],
    ].map(wallAt);
    const doors = IDS.map((id, at) => doorAt(id, [100 + at * 200, 300, 300 + at * 200, 300], { hidden }));
    return new PlainTable({
      walls: [...walls, ...doors.map((door) => ({ ...wallOf(door), secret: hidden }))],
      doorsAndTraps: join(doors, walls),
      characters,
      creatures,
    });
  }

  test.each([0, 1, 2])(
    "an orc in cell %d is heard at its door alone, and each door has its own count",
    async (cell) => {
      const table = cells(false, [hero("elf", 150, 350)], [creature("Orc", 150 + cell * 200, 150)]);
      const heardAt = [];
      for (const [at, door] of IDS.entries()) {
        table.move("elf", 200 + at * 200, 350);
        await table.listen({ door });
        if (table.last.detail.hearings[0].nearby.length) heardAt.push(door);
      }
      expect(heardAt).toEqual([IDS[cell]]);
      expect(table.entries("listen").map(({ tries }) => tries)).toEqual([1, 1, 1]);
    },
  );

  test.each([0, 1, 2])("a search of cell %d finds its secret door alone", async (cell) => {
    const table = cells(true, [hero("elf", 150 + cell * 200, 150)]);
    await table.check("doors", { scope: { area: "room" } });
    expect(table.last.secrets.map(({ on }) => [on, table.thing(on).leaves])).toEqual([
      [IDS[cell], undefined],
    ]);
  });
});
