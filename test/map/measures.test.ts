import fc from "fast-check";
import { expect, test } from "vitest";
import { capacityOf } from "../../src/map/door.js";
import { canReach } from "../../src/map/reach.js";
import { readLength, scaleOf } from "../../src/map/scale.js";
import { boxShape, lineShape, turnedAbout } from "../../src/map/shape.js";

const fiveFeet = scaleOf({ size: 100, distance: 5, units: "ft" });
const stance = { centre: { x: 0, y: 0 }, width: 1, height: 1 };

test.each([
  [
    [" Feet ", "ft.", "'", "FT", "pied", "pieds", "pie", "pies", "pé", "pés", "pes", "piedi", "Fuß", "FUSS"],
    1,
  ],
  [["m", "Metres", "meter", "mt", "mètre", "metri", "metros", "Metern"], 3.2808],
  [["yd", "yds.", "yard", "Yards", "yardas", "jardas"], 3],
])("%j are %d feet", (spellings, feet) => {
  for (const units of spellings)
    expect(scaleOf({ size: 100, distance: 2, units })).toMatchObject({
      feetPerUnit: expect.closeTo(feet),
      pixelsPerFoot: expect.closeTo(50 / feet),
      unit: units.trim(),
      assumed: false,
    });
});

test.each([
  ["", 5],
  ["leagues", 3],
  ...["km", "miles", "sq ft", "feet²", "sq yd", "yd²", "cm²", "sq cm", "f.t"].map((units) => [units, 3]),
  ["ft", 0],
])("%j at %d a square counts as five feet, by assumption", (units, distance) => {
  expect(scaleOf({ size: 100, distance, units })).toMatchObject({
    pixelsPerFoot: 20,
    unit: "ft",
    assumed: true,
  });
});

test.each([
  [" 5 ", 5],
  ["7½ ft", 7.5],
  ["7.5'", 7.5],
  ["1,5 m", 4.92],
  ["2 yd", 6],
  ["7 ½", 7.5],
  ["12.25", 12.25],
  ["90cm", 2.95],
])("a length of %j is %d feet", (text, feet) => {
  expect(readLength(text)).toBeCloseTo(feet);
});

test.each(["", "wide", "1,500", "5 cubits", "-3"])("%j is no length", (text) => {
  expect(readLength(text)).toBeUndefined();
});

test.each([
  [60, undefined, 3],
  [100, undefined, 3],
  [200, undefined, 4],
  [200, 5, 2],
  [100, 1, 1],
])("a door drawn %d pixels wide, truly %s feet, takes %d", (pixels, feet, listeners) =>
  expect(capacityOf(fiveFeet, lineShape([0, 0, pixels, 0]), feet)).toBe(listeners),
);

test("reach is ten feet to the nearest point, at any angle and scale, unless a wall is in the way", () => {
  const feet = fc.integer({ min: 2, max: 20 });
  fc.assert(
    fc.property(
      feet,
      fc.nat(359),
      fc.integer({ min: 50, max: 200 }),
      fc.constantFrom(5, 10),
      (away, degrees, size, distance) => {
        const scale = scaleOf({ size, distance, units: "ft" });
        const line = (ahead, from, to) =>
          [from, to].flatMap((aside) =>
            Object.values(
              turnedAbout(stance.centre, ahead * scale.pixelsPerFoot, aside * scale.pixelsPerFoot, degrees),
            ),
          );
        const door = lineShape(line(away, -3, 50));
        const wall = { line: line(0.5, -99, 99), solid: true, levels: [] };
        expect(canReach({ scale, walls: [] }, stance, door)).toBe(away <= 10);
        expect(canReach({ scale, walls: [wall] }, stance, door)).toBe(false);
      },
    ),
  );
});

test("a trap in the next room is out of reach, though it touches the wall between", () => {
  const walls = [{ line: [50, -500, 50, 500], solid: true, levels: [] }];
  expect(canReach({ scale: fiveFeet, walls }, stance, boxShape({ x: 100, y: 0 }, 100, 100))).toBe(false);
  expect(canReach({ scale: fiveFeet, walls }, stance, boxShape({ x: 0, y: 100 }, 100, 100))).toBe(true);
});
