import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fieldsInForce } from "../../src/rules/catalogue.js";
import {
  explainPath,
  pathFields,
  pathRow,
  pathsIn,
  readActor,
  withPathRow,
} from "../../src/systems/index.js";
import { item, live, stored } from "./fixtures.js";

const system = {
  abilities: { int: { value: 11 }, wis: { value: null } },
  skills: { listen: 6, search: "14+", ears: "35%", note: "abc", huge: 999, half: 2.5, zero: 0 },
};
const items = [item("skill", "Hear Noise (H.N.)", { target: 4 })];
const actor = live(system, items);

describe("rows", () => {
  test("are the fields that a sheet may hold, and only chances have scales", () => {
    const rows = pathFields(fieldsInForce("x-in-6"));
    const chances = ["inSix.listen", "inSix.doors", "inSix.traps", "hearNoise", "findTraps"];
    expect(rows.map(({ field }) => field)).toEqual([
      ...chances,
      "roomTrapsOnly",
      "removeTraps",
      "deaf",
      "blind",
      "noTasteSmell",
      "stealth",
      "creatureType",
    ]);
    expect(rows.filter(({ scales }) => scales.includes("highD20")).map(({ field }) => field)).toEqual([
      ...chances,
      "removeTraps",
    ]);
  });

  test("an unmarked path, as 1.0.0 stored it, has its field's own scale", () => {
    expect(pathRow({ hearNoise: "a" }, "hearNoise")).toEqual({ path: "a", scale: "percent" });
    expect(pathRow({ "inSix.doors:scale": "constructor" }, "inSix.doors")).toEqual({
      path: "",
      scale: "inSix",
    });
    expect(pathRow({ int: "a", "int:scale": "highD6" }, "int")).toEqual({ path: "a" });
  });

  test("a path and its scale are set in either order, and leave nothing behind", () => {
    const marked = withPathRow(withPathRow({ int: "b" }, "hearNoise", { scale: "highD6" }), "hearNoise", {
      path: " a ",
    });
    expect(pathRow(marked, "hearNoise")).toEqual({ path: "a", scale: "highD6" });
    expect(withPathRow(marked, "hearNoise", { path: "", scale: "percent" })).toEqual({ int: "b" });
  });
});

test.each([
  ["inSix.listen", "skills.listen", "inSix", { inSix: { listen: 6 } }, { value: 6, faces: 6 }],
  ["inSix.listen", "skills.listen", "highD6", { inSix: { listen: 1 } }, { value: 1, faces: 6 }],
  [
    "inSix.doors",
    "skills.search",
    "highD20",
    { onDie: { doors: { faces: 20, chance: 7 } } },
    { value: 7, faces: 20 },
  ],
  [
    "inSix.traps",
    "skills.ears",
    "percent",
    { onDie: { traps: { faces: 100, chance: 35 } } },
    { value: 35, faces: 100 },
  ],
  ["hearNoise", "skills.search", "highD20", { hearNoise: 35 }, { value: 35 }],
  ["hearNoise", "items[hear noise (h.n.)].target", "inSix", { hearNoise: 67 }, { value: 67 }],
  ["level", "@actor.items[Hear Noise (H.N.)].system.target", undefined, { level: 4 }, { value: 4 }],
])("%s at %s, as %s, gives %j", (field, path, scale, character, reading) => {
  const paths = withPathRow({}, field, { path, scale });
  expect(readActor("homebrew", actor, paths).character).toStrictEqual(character);
  expect(explainPath(actor, field, paths)).toEqual(reading);
});

test("a path beats the reader's chance on another die", () => {
  const acks = live({ adventuring: { listening: 18 }, ears: 2 });
  expect(readActor("acks", acks, { "inSix.listen": "ears" }).character).toEqual({ inSix: { listen: 2 } });
});

test.each([
  ["int", "", undefined],
  ["nonsense", "skills.listen", undefined],
  ["hearNoise", "35%", { reason: "notAPath" }],
  ["inSix.listen", "2 in 6", { reason: "notAPath" }],
  ["int", "system.abilities.itn.value", { reason: "nothingThere", endsAt: "abilities.itn" }],
  ["int", "items[Sneak].target", { reason: "nothingThere", endsAt: "items[Sneak]" }],
  ["int", `"12"`, { reason: "notAPath" }],
  ["int", "abilities", { reason: "group" }],
  ["int", "@", { reason: "group" }],
  ["int", "actor.system", { reason: "group" }],
  ["int", "items[Hear Noise (H.N.)]", { reason: "group" }],
  ["wis", "abilities.wis", { reason: "blank" }],
  ["int", "skills.zero", { reason: "blank" }],
  ["int", "skills.note", { reason: "notANumber", found: "abc" }],
  ["int", "skills.half", { reason: "notANumber", found: "2.5" }],
  ["int", "skills.huge", { reason: "outOfRange", found: "999", min: 0, max: 100 }],
  ["inSix.listen", "skills.huge", { reason: "outOfRange", found: "999", min: 0, max: 6 }],
  ["deaf", "skills.note", { reason: "unreadable", found: "abc" }],
  ["race", "skills.listen", { reason: "unreadable", found: "6" }],
])("%s at %j is explained as %j", (field, path, reading) => {
  expect(explainPath(actor, field, { [field]: path })).toEqual(reading);
});

test.each([
  ...[
    `"abilities.int"`,
    "'system.abilities.int.value'",
    "“abilities.int”",
    "`@abilities.int`",
    ".abilities.int",
  ],
  ...[
    "{abilities.int}",
    "{{ system.abilities.int.value }}",
    "${actor.system.abilities.int.value}",
    "abilities.int.",
  ],
  ...["token.actor?.system.abilities.int;", `system["abilities"]['int'].value`, "classes[0].level"],
  ...[
    "items[Fighter].levels",
    `items["Fighter"].system.levels`,
    `actor.items.getName("Fighter").system.levels`,
  ],
])("the path %s is understood", (path) => {
  const fighter = live({ ...system, classes: [{ level: 11 }] }, [item("class", "Fighter", { levels: 11 })]);
  expect(explainPath(fighter, "int", { int: path })).toEqual({ value: 11 });
});

test.each([
  ["2-in-6", "inSix", { value: 2, faces: 6 }],
  ["1–2", "inSix", { value: 2, faces: 6 }],
  ["1-4", "inTwelve", { value: 4, faces: 12 }],
  ["2 in 6", "highD20", { value: 2, faces: 6 }],
  ["3/20", "inSix", { value: 3, faces: 20 }],
  ["5%", "inSix", { value: 5, faces: 100 }],
])("a sheet's %j, on the scale %s, is %j", (ears, scale, reading) => {
  const paths = withPathRow({}, "inSix.listen", { path: "ears", scale });
  expect(explainPath(live({ ears }), "inSix.listen", paths)).toEqual(reading);
});

test.each(["k3Jd9sLq0PzXw8Rt", "Halflng"])(
  "a path that gives the race %j names it, and the reader's stays",
  (folk) => {
    const elf = live({ folk }, [item("race", "Elf")]);
    expect(explainPath(elf, "race", { race: "folk" })).toEqual({ reason: "unknownRace", found: folk });
    expect(readActor("dnd5e", elf, { race: "folk" })).toEqual({ character: { race: "elf" }, conditions: [] });
    expect(readActor("homebrew", elf, { race: "folk" }).character).toEqual({ race: "other" });
  },
);

test("a path for a chance in 6 takes no thief's percentage away under rules that do not use it", () => {
  const read = (rules) =>
    readActor(
      "homebrew",
      actor,
      { "inSix.listen": "skills.listen" },
      { hearNoise: 35 },
      fieldsInForce(rules),
    );
  expect(read("adnd1e").character.hearNoise).toBe(35);
  expect(read("x-in-6").character).toEqual({ inSix: { listen: 6 } });
});

test("a marked path's range is that of its die", () => {
  const paths = withPathRow({}, "hearNoise", { path: "skills.search", scale: "highD12" });
  expect(explainPath(actor, "hearNoise", paths)).toEqual({
    reason: "outOfRange",
    found: "14+",
    min: 0,
    max: 12,
  });
});

describe("the paths in an actor", () => {
  test("are its own values and then its items'", () => {
    const data = {
      level: 2,
      bio: "x".repeat(500),
      "a.b": 1,
      race: { documentName: "Item", name: "Elf" },
      int: { value: 9 },
    };
    expect(pathsIn(stored(data, items))).toEqual([
      { path: "level", value: 2 },
      { path: "int.value", value: 9 },
      { path: "items[Hear Noise (H.N.)].target", value: 4 },
    ]);
  });

  test("survive cycles, getters that throw or never end, and huge lists", () => {
    const endless = () => ({
      get left() {
        return endless();
      },
      get right() {
        return endless();
      },
    });
    const data = {
      level: 2,
      endless: endless(),
      huge: Array.from({ length: 50_000 }, () => 1),
      get broken() {
        throw new Error("broken");
      },
    };
    data.again = data;
    const leaves = pathsIn(stored(data, [null]));
    expect(leaves[0]).toEqual({ path: "level", value: 2 });
    expect(leaves.length).toBeLessThanOrEqual(3000);
  });

  test("each lead somewhere", () => {
    fc.assert(
      fc.property(fc.object({ maxDepth: 2 }), (data) => {
        const sheet = stored(data, [item("gear", "Rope", data)]);
        for (const { path } of pathsIn(sheet))
          expect(explainPath(sheet, "int", { int: path })?.reason ?? "").not.toMatch(/nothingThere|notAPath/);
      }),
      { seed: 1 },
    );
  });
});
