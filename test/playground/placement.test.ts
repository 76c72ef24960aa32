import { expect, test } from "vitest";
import { door, scene, token } from "../../playground/world/builders.js";
import { placeAround, placeBehindDoor } from "../../playground/world/placement.js";

const walls = [door("far", [600, 600, 700, 600]), door("near", [300, 600, 400, 600])];

test("a monster goes beyond the nearest door, from either side", () => {
  expect(placeBehindDoor(scene("map", { walls }), { x: 350, y: 750 })).toEqual({ x: 350, y: 550 });
  expect(placeBehindDoor(scene("map", { walls }), { x: 350, y: 550 })).toEqual({ x: 350, y: 650 });
});

test("a distant door does not count", () => {
  expect(placeBehindDoor(scene("map", { walls }), { x: 350, y: 1500 })).toBeUndefined();
});

test("nothing lands on another token", () => {
  const map = scene("map", { walls, tokens: [token("orc", null, 300, 500)] });
  const taken = { x: 350, y: 550 };
  expect(placeBehindDoor(map, { x: 350, y: 750 })).toEqual({ x: 250, y: 550 });
  expect(placeAround(map, taken, 30)).toHaveLength(30);
  expect(placeAround(map, taken, 30)).not.toContainEqual(taken);
});
