import { describe, expect, it } from "vitest";
import { besideOf } from "../../src/map/door.js";
import { along, lengthOf } from "../../src/map/geometry.js";
import { cellFor, roomAround } from "../../src/map/room/index.js";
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
  it.each(distinctMaps())("$file has a room on each side of every door", ({ grid, walls }) => {
    const scale = scaleOf(grid);
    const lines = walls.map(({ c }) => c);
    const doors = walls.filter(({ door, c }) => door !== 0 && lengthOf(c) > 0);
    expect(doors).not.toHaveLength(0);

    for (const { _id, c: door } of doors) {
      for (const sign of [1, -1]) {
        const beside = (feet) => besideOf(door, along(door, 0.5), sign * feet * scale.pixelsPerFoot);
        const holds = (room, feet) => cellFor(room, boxShape(beside(feet), 1, 1)) !== undefined;
        const room = roomAround(scale, lines, [beside(2)], 60);
        const label = `${_id}, side ${sign}`;

        expect(holds(room, 2), label).toBe(true);
        expect(cellFor(room, lineShape(door)), label).toBeDefined();
        expect(holds(room, -2), label).toBe(false);
      }
    }
  });
});
