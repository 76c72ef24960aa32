import { describe, expect, it } from "vitest";
import { roomOf } from "../../src/checks/scene/ground.js";
import { wallsOn } from "../../src/foundry/snapshot/walls.js";
import { besideOf } from "../../src/map/door.js";
import { along, lengthOf } from "../../src/map/geometry.js";
import { centreOf, inPixels } from "../../src/map/ground/cells.js";
import { samplesIn } from "../../src/map/room/measure.js";
import { cellFor } from "../../src/map/room/contents.js";
import { roomAround } from "../../src/map/room/index.js";
import { scaleOf } from "../../src/map/scale.js";
import { boxShape, lineShape } from "../../src/map/shape.js";
import { absent, expectations, readData } from "./folder.js";

/** A room ends at a door whether it is open or shut, so maps that differ only in that are tried once. */
function distinctMaps() {
  const files = new Set(expectations("scenes").map(({ scene }) => scene));
  const maps = [...files].map((file) => ({ file, ...readData("scenes", file) }));
  return [...new Map(maps.map((map) => [String(map.walls.map(({ c }) => c)), map])).values()];
}

describe.skipIf(absent)("rooms on real maps", () => {
  it.each(distinctMaps())(
    "$file has a room on each side of every door, the same from its middle",
    ({ grid, walls }) => {
      const scale = scaleOf(grid);
      const lines = walls.map(({ c }) => c);
      const doors = walls.filter(({ door, c }) => door !== 0 && lengthOf(c) > 0);
      expect(doors).not.toHaveLength(0);

      for (const { _id, c: door } of doors) {
        for (const sign of [1, -1]) {
          const beside = (feet) => besideOf(door, along(door, 0.5), sign * feet * scale.pixelsPerFoot);
          const holds = (room, feet) => cellFor(room, boxShape(beside(feet), 1, 1)) !== undefined;
          const room = roomAround(scale, lines, [beside(2)]);
          const label = `${_id}, side ${sign}`;

          expect(holds(room, 2), label).toBe(true);
          expect(cellFor(room, lineShape(door)), label).toBeDefined();
          expect(holds(room, -2), label).toBe(false);
          if (room.cutAt) continue;

          const cells = [...room.ground].filter((cell) => samplesIn(room.floor, cell).length === 16);
          const elsewhere = roomAround(scale, lines, [inPixels(scale, centreOf(cells[cells.length >> 1]))]);
          expect([[...elsewhere.floor], [...elsewhere.outline]], label).toEqual([
            [...room.floor],
            [...room.outline],
          ]);
        }
      }
    },
  );
});

describe.skipIf(absent)("rooms on the small cases", () => {
  const scale = scaleOf({ size: 100, distance: 5, units: "ft" });
  const plain = { move: 20, sight: 20, sound: 20, door: 0, ds: 0, threshold: {} };
  const middleOf = ([x, y]) => ({ x: x + 50, y: y + 50 });

  it.each([
    ["great-hall", 200],
    ["mist", 160],
    ["niche", 174],
    ["benches", 210],
    ["wide-corridor", 120],
  ])("%s is whole, with %d feet of outline and all that is hidden in it", (name, feet) => {
    const { walls, at, pit } = readData("cases", "maps.json")[name];
    const contents = walls.map((wall) => ({ ...plain, ...wall }));
    const plan = { scale, walls: wallsOn({ walls: { contents } }, scale, { of: () => ({ levels: [] }) }) };
    const room = roomOf(plan, [{ centre: middleOf(at), width: 1, height: 1 }]);
    const hidden = [
      ...walls.filter(({ door }) => door === 2).map(({ c }) => lineShape(c)),
      ...(pit ? [boxShape(middleOf(pit), 100, 100)] : []),
    ];

    expect(room.cutAt).toBeUndefined();
    expect([...room.outline.values()].reduce((a, b) => a + b)).toBeCloseTo(feet, 0);
    expect(hidden.filter((shape) => cellFor(room, shape) === undefined)).toEqual([]);
  });
});
