import { expect, test } from "vitest";
import { natureOf } from "../bestiary/support.js";
import { absent, readData } from "./folder.js";

test.skipIf(absent)("at most 3% of real monsters get the generic sound", () => {
  const names = Object.values(readData("monster-names.json")).flat();
  const generic = names.filter((name) => natureOf({ name }).sound === "unknown");
  expect(generic.length / names.length, generic.join(", ")).toBeLessThanOrEqual(0.03);
});
