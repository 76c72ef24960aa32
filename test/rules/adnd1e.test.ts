import { describe, expect, test } from "vitest";
import { ruleSets, rulesFor } from "../../src/rules/catalogue.js";
import { derive, dice, judge } from "../../src/rules/index.js";
import { checker, percent, range, termsByName, winningFaces } from "./support.js";

const listen = checker("adnd1e", "listen");
const rules = rulesFor("adnd1e", "listen");

const chancesIn20 = [
  ["dwarf", 2],
  ["elf", 3],
  ["gnome", 4],
  ["half-elf", 2],
  ["halfling", 3],
  ["half-orc", 3],
  ["human", 2],
  ["other", 2],
  [undefined, 2],
];

describe("the chance to hear", () => {
  test.each(chancesIn20)("%s: %i in 20", (race, in20) => {
    expect(dice(listen({ race }))).toEqual([20]);
    expect(winningFaces(listen({ race }))).toEqual(range(1, in20));
    expect(percent(listen({ race }))).toBe(in20 * 5);
    expect(derive("adnd1e", { race })).toEqual({ hearing: in20 * 5, problems: [] });
  });

  test.each([
    [0, 15],
    [1, 20],
    [2, 25],
  ])("keen ears of %i give a half-orc %i percent", (keenEars, expected) => {
    expect(percent(listen({ race: "half-orc", keenEars }))).toBe(expected);
  });

  test("Hear Noise takes the place of the race, and keen ears add to it", () => {
    const thief = listen({ race: "elf", hearNoise: 30, keenEars: 1 });
    expect(percent(thief)).toBe(35);
    expect(termsByName(judge(thief, [1]))).toEqual({ hearNoise: 30, keenEars: 5 });
  });

  test("Hear Noise applies even when the race would do better", () => {
    expect(percent(listen({ race: "gnome", hearNoise: 10 }))).toBe(10);
  });

  test("a result gives both forms of the chance", () => {
    expect(judge(listen({ race: "elf" }), [3])).toMatchObject({ success: true, percent: 15, target: 3 });
  });
});

describe("ears that fail", () => {
  test("a deaf elf rolls and hears nothing", () => {
    const check = listen({ race: "elf", deaf: true });
    expect(dice(check)).toEqual([20]);
    expect(percent(check)).toBe(0);
    expect(derive("adnd1e", check.character).hearing).toBeNull();
  });

  test("hearing loss spoils every roll at a door, and nothing that a player sees", () => {
    const character = { race: "gnome", hearingLoss: true };
    expect(dice(listen(character))).toEqual([20]);
    expect(winningFaces(listen(character))).toEqual([]);
    expect(derive("adnd1e", character)).toEqual(derive("adnd1e", { race: "gnome" }));
  });

  test("hearing loss does nothing away from doors", () => {
    expect(percent(listen({ race: "gnome", hearingLoss: true }, { inTheOpen: true }))).toBe(20);
  });
});

describe("the keen-ears roll", () => {
  async function firstTimeRoll(character, ...dice) {
    const asked = [];
    const found = await rules.firstTimeRoll(character, async (faces) => {
      asked.push(...faces);
      return dice.splice(0, faces.length);
    });
    return { found, asked };
  }

  test.each(chancesIn20)("%s has them on %i or less", async (race, in20) => {
    expect((await firstTimeRoll({ race }, in20, 1)).found.value).toBe(1);
    expect((await firstTimeRoll({ race }, in20 + 1, 1)).found.value).toBe(0);
  });

  test.each([1, 2])("a d2 showing %i is the bonus", async (bonus) => {
    expect(await firstTimeRoll({ race: "elf" }, 2, bonus)).toEqual({
      asked: [20, 2],
      found: { path: "keenEars", value: bonus, rolls: [2, bonus] },
    });
  });

  test("a failure is a value to store, and needs no d2", async () => {
    expect(await firstTimeRoll({}, 17)).toEqual({
      asked: [20],
      found: { path: "keenEars", value: 0, rolls: [17] },
    });
  });

  test("a thief rolls against the race, not Hear Noise", async () => {
    expect((await firstTimeRoll({ race: "human", hearNoise: 55 }, 3, 2)).found.value).toBe(0);
  });

  test.each([0, 1, 2])("it is not made again once %i is stored", async (keenEars) => {
    expect(await firstTimeRoll({ keenEars }, 1, 1)).toEqual({ asked: [], found: undefined });
  });
});

describe("limits", () => {
  const quiet = { helmet: false, shutDoor: true };

  test("a bare head and a silent party may listen", () => {
    expect(rules.barredReason(quiet)).toBeUndefined();
  });

  test.each(["helmet", "noisy"])("%s bars the attempt", (condition) => {
    expect(rules.barredReason({ ...quiet, [condition]: true })).toBe(`KEENEARS.Barred.${condition}`);
  });

  test("three attempts call for five rounds of rest, and a failure locks nothing", () => {
    expect(rules.strain).toEqual({ attempts: 3, restRounds: 5 });
    expect(rules.lockout).toBeUndefined();
    expect(rules.followUps).toBeFalsy();
  });

  test.each(["search", "notice"])("Perception plays the %s task", (task) => {
    expect(rulesFor("adnd1e", task)).toMatchObject(ruleSets.perception.tasks[task]);
  });
});
