import { describe, expect, it } from "vitest";
import { earshot } from "../../src/map/earshot/index.js";
import { scaleOf } from "../../src/map/scale.js";
import { absent, expectations, readData } from "./folder.js";

const EARSHOT_FEET = 60;
const OPEN = 1;

const point = ([x, y]) => ({ x, y });
const blocksSound = (wall) => wall.sound !== 0 && !(wall.door !== 0 && wall.ds === OPEN);

describe.skipIf(absent)("earshot on real maps", () => {
  const entries = expectations("scenes");

  it("has entries to check", () => {
    expect(entries).not.toHaveLength(0);
  });

  it.each(entries)("$scene, behind $door from $listener", ({ scene, door, listener, heard, unheard }) => {
    const { walls, grid } = readData("scenes", scene);
    const { square, pixelsPerFoot } = scaleOf(grid);
    const soundscape = {
      barriers: walls.filter(blocksSound).map((wall) => wall.c),
      square,
      range: EARSHOT_FEET * pixelsPerFoot,
    };
    const source = { listener: point(listener), door: walls.find((wall) => wall._id === door).c };
    const places = [...heard, ...unheard];

    const travelled = earshot(soundscape, source, places.map(point));

    expect(places.filter((_, index) => travelled[index] !== undefined)).toEqual(heard);
  });
});
