import { describe, expect, test } from "vitest";
import { rulesFor } from "../../src/rules/catalogue.js";
import { dice, judge } from "../../src/rules/index.js";
import { checker, percent, range, termsByName, winningFaces } from "./support.js";

describe.each(["adnd1e", "adnd2e"])("the books' search under %s", (id) => {
  const search = (character, target, modifier) => checker(id, "search")(character, { target, modifier });

  test.each([
    ["elf", 2, 3, 0],
    ["half-elf", 2, 3, 0],
    ["dwarf", 1, 2, 3],
    ["gnome", 1, 2, 0],
    [undefined, 1, 2, 0],
  ])("%s: a secret door on %i, a concealed one on %i, a major trap on %i", (race, secret, hidden, major) => {
    const chances = { secretDoor: secret, hiddenDoor: hidden, minorTrap: 0, majorTrap: major };
    for (const [target, chance] of Object.entries(chances)) {
      expect(dice(search({ race }, target))).toEqual([6]);
      expect(winningFaces(search({ race }, target))).toEqual(range(1, chance));
    }
  });

  test("the target is a secret door unless given, and a step is a pip", () => {
    const result = judge(search({ race: "elf" }, undefined, 1), [3]);
    expect([result.success, termsByName(result)]).toEqual([true, { elf: 2, modifier: 1 }]);
  });

  test("a thief finds doors as their race does, and traps by their skill", () => {
    const thief = { race: "elf", findTraps: 35 };
    expect(winningFaces(search(thief, "secretDoor"))).toEqual([1, 2]);
    expect(percent(search(thief, "minorTrap"))).toBe(35);
    expect(percent(search(thief, "majorTrap", 1))).toBe(40);
    expect(percent(search({ findTraps: 0 }, "minorTrap", 1))).toBe(5);
  });

  test.each([
    [49, 6, 50],
    [50, 100, 50],
    [51, 100, 51],
  ])(
    "a dwarf with Find Traps %i rolls a d%i for a major trap, whatever the modifier",
    (findTraps, die, chance) => {
      const dwarf = { race: "dwarf", findTraps };
      expect(percent(search(dwarf, "majorTrap"))).toBe(chance);
      for (const modifier of [-3, 0, 3]) expect(dice(search(dwarf, "majorTrap", modifier))).toEqual([die]);
      expect(percent(search(dwarf, "minorTrap"))).toBe(findTraps);
    },
  );

  test.each([
    ["dwarf", "minorTrap", "needsThief"],
    ["human", "majorTrap", "needsThiefOrDwarf"],
  ])("no modifier lets a %s find a %s", (race, target, reason) => {
    expect(judge(search({ race }, target, 6), [1])).toMatchObject({
      success: false,
      hopeless: `KEENEARS.Hopeless.${reason}`,
    });
  });

  test("there is one try", () => {
    expect(rulesFor(id, "search", id).oneTry).toBe(true);
  });
});
