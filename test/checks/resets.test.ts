import { expect, test } from "vitest";
import { readStored } from "../../src/checks/storage/format.js";
import { nextReset, resetsFor, resetsFormat } from "../../src/checks/storage/resets.js";

const read = (raw) => readStored(resetsFormat, raw).value;

test("a character goes by the later of their own reset and everyone's", () => {
  const resets = read({ v: 1, all: 2, each: { elf: 3, dwarf: 1, gnome: "often" } });
  expect(["elf", "dwarf", "gnome", "human"].map((key) => resetsFor(resets, key))).toEqual([3, 2, 2, 2]);
  expect(resetsFor(read(undefined), "elf")).toBe(0);
});

test("the next reset outdates every history and every earlier reset", () => {
  expect(nextReset(undefined, [])).toBe(1);
  expect(nextReset(read({ all: 2 }), [5, "damaged", undefined])).toBe(6);
  expect(nextReset(read({ each: { elf: 7 } }), [5])).toBe(8);
});
