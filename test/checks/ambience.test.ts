import { expect, test } from "vitest";
import { ambienceOf } from "../../src/checks/kinds/listen/ambience.js";

test.each([
  ["drip", "water_drips Raindrops"],
  ["water", "OpenSea sea_01 2sea underground-river"],
  ["fire", "Torch-loop crackling"],
  ["wind", "coldWind wind winds WINDY_night"],
  ["chant", "cultChant elvesSinging"],
  ["crowd", "busy_inn_2 TavernLoop"],
  ["music", "lute DRUMS"],
  ["machine", "clockwork gears"],
  ["other", "window unwind seance chelsea dinner inner hissing track07"],
])("a sound's file is of the kind %s", (kind, names) => {
  expect(names.split(" ").filter((name) => ambienceOf(name) !== kind)).toEqual([]);
});
