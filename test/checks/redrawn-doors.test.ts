import { expect, test } from "vitest";
import { present } from "../../src/checks/lists.js";
import { notedAnew, withLastingIds } from "../../src/checks/scene/redrawn-doors.js";
import { scaleOf } from "../../src/map/scale.js";
import { doorAt, PlainTable } from "./support.js";

const scale = scaleOf({ size: 100, distance: 5, units: "ft" });
const LINE = [100, 100, 200, 100];
const noted = notedAnew([], [doorAt("old", LINE), doorAt("other", [0, 0, 0, 100])], ["old", "tile"], scale);
const idsOf = (doors, known = noted, on = scale) =>
  withLastingIds(doors, known, on).map(({ id, redrawnAs, turned }) =>
    present(id, redrawnAs, turned && "turned").join(" "),
  );

test("only the doors that something is stored about are noted", () => {
  expect(noted).toEqual([{ id: "old", wall: "old", line: LINE, levels: [] }]);
  expect(notedAnew(noted, [], [], scale)).toEqual(noted);
});

test.each([
  ["in the same place", doorAt("new", LINE), "old new"],
  ["a few pixels off", doorAt("new", [104, 97, 203, 100]), "old new"],
  ["from the other end", doorAt("new", [200, 100, 100, 100]), "old new turned"],
  ["with one end elsewhere", doorAt("new", [100, 100, 100, 200]), "new"],
  ["a quarter of a square away", doorAt("new", [125, 100, 200, 100]), "new"],
  ["on another floor", doorAt("new", LINE, { levels: ["attic"] }), "new"],
])("a door that is drawn again %s", (_, door, ids) => {
  expect(idsOf([door])).toEqual([ids]);
});

test("a door that is moved keeps its id, and a new one in its old place is new", () => {
  expect(idsOf([doorAt("new", LINE), doorAt("old", [500, 0, 600, 0])])).toEqual(["new", "old"]);
});

test("it is known through a second redrawing, a move and a shift of the whole map", () => {
  const second = withLastingIds([doorAt("new", [200, 100, 100, 100])], noted, scale);
  const known = notedAnew(noted, second, [], scale);
  expect(known).toEqual([{ ...noted[0], wall: "new", turned: true }]);
  expect(idsOf([doorAt("new", [900, 0, 800, 0])], known)).toEqual(["old new turned"]);
  expect(
    idsOf([doorAt("stray", [0, 0, 9, 9]), doorAt("third", [150, 400, 250, 400])], known, {
      ...scale,
      origin: { x: 50, y: 300 },
    }),
  ).toEqual(["old third", "stray"]);
});

test("listens stay with their side of a door that is drawn from the other end", async () => {
  const table = new PlainTable({ rules: "x-in-6" });
  await table.listen();
  const [x0, y0, x1, y1] = table.thing("orcDoor").shape.edges[0];
  const known = notedAnew([], table.world.doorsAndTraps, ["orcDoor"], scale);
  table.world.doorsAndTraps = withLastingIds([doorAt("new", [x1, y1, x0, y0])], known, scale);
  await expect(table.listen({ door: "new" })).rejects.toThrow("allBarred");
  table.move("elf", 350, 450);
  await table.listen({ door: "new" });
  expect(table.entries("listen")).toHaveLength(2);
});
