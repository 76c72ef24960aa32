import fc from "fast-check";
import { expect, test } from "vitest";
import { passingTrigger } from "../../src/checks/kinds/passing/trigger.js";
import {
  gridRefusal,
  isLineOnMap,
  isOnMap,
  MAX_TOKEN_SQUARES,
  objectRefusal,
  partOnMap,
  positionRefusal,
  SQUARE_FEET,
  SQUARE_PIXELS,
} from "../../src/checks/scene/limits.js";
import { MAX_PIXELS } from "../../src/checks/storage/position.js";
import { gapTo } from "../../src/map/geometry.js";
import { scaleOf } from "../../src/map/scale.js";
import { boxShape } from "../../src/map/shape.js";
import { at, creature, doorAt, dungeonSnapshot, hero, legsAlong, localize, PlainTable } from "./support.js";

const said = (refusal) => refusal && localize(refusal.key, refusal.data);

const ABSURD = [MAX_PIXELS + 1, -MAX_PIXELS - 1, 9e17, Infinity, NaN];

test.each(ABSURD)("nothing at %d is on the map, and the refusal names the limit", (pixels) => {
  for (const position of [at(pixels, 0), at(0, pixels)]) {
    expect(isOnMap(position.centre)).toBe(false);
    expect(said(positionRefusal("Pip", position))).toMatch(/^Pip .* 1000000 pixels/);
    expect(said(objectRefusal(boxShape(position.centre, 100, 100)))).toContain("1000000 pixels");
  }
  for (const index of [0, 1, 2, 3]) expect(isLineOnMap([0, 0, 0, 0].with(index, pixels))).toBe(false);
});

test("the limits themselves are allowed", () => {
  const vast = { ...at(MAX_PIXELS, -MAX_PIXELS), width: MAX_TOKEN_SQUARES, height: MAX_TOKEN_SQUARES };
  expect(positionRefusal("Pip", vast)).toBeUndefined();
  expect(objectRefusal(boxShape({ x: 0, y: 0 }, 2 * MAX_PIXELS, 100))).toBeUndefined();
});

test.each([1001, -1001, 9e17, NaN])("a token of %d squares is refused", (squares) => {
  for (const size of [{ width: squares }, { height: squares }])
    expect(said(positionRefusal("Pip", { ...at(0, 0), ...size }))).toContain("1000 squares");
});

test.each([
  [100_000, 5, "ft", "10 to 2000 pixels"],
  [9, 5, "ft", "10 to 2000 pixels"],
  [NaN, 5, "ft", "10 to 2000 pixels"],
  [100, 0.001, "ft", "0.1 to 100000 feet"],
  [100, 1, "cm", "0.1 to 100000 feet"],
  [100, 9e17, "m", "0.1 to 100000 feet"],
  [100, Infinity, "ft", "0.1 to 100000 feet"],
])("a grid of %d pixels to %d %s is refused", (size, distance, units, limit) => {
  expect(said(gridRefusal(scaleOf({ size, distance, units })))).toContain(limit);
});

test.each([
  [10, 0.1, "ft"],
  [2000, 100_000, "ft"],
  [70, 1.5, "m"],
  [50, 24, "miles"],
])("a grid of %d pixels to %d %s is allowed", (size, distance, units) => {
  expect(gridRefusal(scaleOf({ size, distance, units }))).toBeUndefined();
});

test("a wall that runs off the map keeps its near end, its course and its direction", () => {
  const near = fc.integer({ min: -9000, max: 9000 });
  const far = fc.constantFrom(2e6, -3e9, 9e17);
  fc.assert(
    fc.property(near, near, far, fc.oneof(near, far), (x, y, farX, farY) => {
      const [out, back] = [partOnMap([x, y, farX, farY]), partOnMap([farX, farY, x, y])];
      expect(out.slice(0, 2)).toEqual([x, y]);
      expect(Math.max(...out.map(Math.abs))).toBeCloseTo(MAX_PIXELS);
      expect(gapTo([x, y, farX, farY], out[2], out[3])).toBeLessThan(0.01);
      expect(back).toEqual([...out.slice(2), x, y]);
    }),
  );
});

test("a wall that is wholly off the map, or nowhere, is left out", () => {
  expect([partOnMap([9e17, 0, 9e17, 100]), partOnMap([0, 0, NaN, 100])]).toEqual([undefined, undefined]);
});

const extremes = Object.values(SQUARE_PIXELS).flatMap((size) =>
  Object.values(SQUARE_FEET).flatMap((distance) => [MAX_PIXELS, -MAX_PIXELS].map((x) => [size, distance, x])),
);

test.each(extremes)(
  "on a grid of %d pixels to %d feet, the largest token at %d makes every check",
  async (size, distance, x) => {
    const position = { ...at(x, x), width: MAX_TOKEN_SQUARES, height: MAX_TOKEN_SQUARES };
    const table = new PlainTable({
      scale: scaleOf({ size, distance, units: "ft" }),
      characters: [hero("elf", 0, 0, { position })],
      creatures: [creature("Orc", x, x)],
    });
    await table.check("listen");
    await table.check("doors");
    await table.check("traps", { scope: { area: "room" } });
    expect(table.tries()).toBe(3);
  },
);

test("a move passes the doors on the map, whatever runs off it and however large a square", () => {
  const doorsAndTraps = [
    doorAt("near", [300, 750, 400, 750], { hidden: true }),
    doorAt("endless", [400, 750, 9e17, 750], { hidden: true }),
  ];
  for (const distance of [5, SQUARE_FEET.max]) {
    const scale = scaleOf({ size: 100, distance, units: "ft" });
    const snapshot = dungeonSnapshot({ scale, walls: [], doorsAndTraps });
    const specs = passingTrigger.checksAlong(
      { ...snapshot, passingDoors: "all" },
      legsAlong([[9e17, 750, 100, 750]]),
    );
    expect(specs.map(({ scope }) => scope.object)).toEqual(["near"]);
  }
});
