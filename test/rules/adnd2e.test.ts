import { describe, expect, test } from "vitest";
import { ruleSets, rulesFor } from "../../src/rules/catalogue.js";
import { derive, dice } from "../../src/rules/index.js";
import { checker, percent, range, winningFaces } from "./support.js";

const listen = checker("adnd2e", "listen");
const rules = rulesFor("adnd2e", "listen");

describe("the chance to hear", () => {
  test.each([
    ["dwarf", 15],
    ["elf", 20],
    ["gnome", 25],
    ["half-elf", 15],
    ["halfling", 20],
    ["human", 15],
    ["half-orc", 15],
    ["minotaur", 15],
    [undefined, 15],
  ])("%s: %i percent", (race, expected) => {
    expect(percent(listen({ race }))).toBe(expected);
    expect(winningFaces(listen({ race }))).toEqual(range(1, expected / 5));
    expect(derive("adnd2e", { race })).toEqual({ hearing: expected, problems: [] });
  });

  test("keen ears and hearing loss belong to the first edition", () => {
    expect(percent(listen({ race: "elf", keenEars: 2 }))).toBe(20);
    expect(percent(listen({ race: "elf", hearingLoss: true }))).toBe(20);
    expect(rules.firstTimeRoll).toBeUndefined();
  });

  test("Detect Noise takes the place of the race", () => {
    expect(percent(listen({ race: "gnome", hearNoise: 20 }))).toBe(20);
    expect(derive("adnd2e", { race: "gnome", hearNoise: 42 }).hearing).toBe(42);
  });

  test("a storm worth two steps takes a thief's 42 down to 32", () => {
    const check = listen({ race: "human", hearNoise: 42 }, { modifier: -2 });
    expect(dice(check)).toEqual([100]);
    expect(winningFaces(check)).toEqual(range(1, 32));
    expect(percent(check)).toBe(32);
  });

  test("the sheet of a deaf character shows no chance", () => {
    expect(derive("adnd2e", { deaf: true }).hearing).toBeNull();
  });
});

describe("clarity", () => {
  const ideal = { helmet: false, shutDoor: false };

  test("is clear when nothing is in the way", () => {
    expect(rules.clarity(ideal)).toBe("clear");
  });

  test.each(["shutDoor", "echoes", "helmet", "noisy"])("%s muffles", (condition) => {
    expect(rules.clarity({ ...ideal, [condition]: true })).toBe("muffled");
  });

  test.each(["clear", "muffled", "distorted"])("the GM can always choose %s", (clarity) => {
    expect(rules.clarity({ ...ideal, clarity })).toBe(clarity);
    expect(rules.clarity({ helmet: true, shutDoor: true, noisy: true, clarity })).toBe(clarity);
  });

  test("poor conditions leave the chance alone and bar nobody", () => {
    expect(percent(listen({ helmet: true }, { noisy: true, echoes: true, clarity: "distorted" }))).toBe(15);
    expect(rules.barredReason).toBeUndefined();
  });
});

describe("limits", () => {
  test("a failure locks the listener out, a success invites questions, and nobody tires", () => {
    expect(rules).toMatchObject({ lockout: { closerFeet: 10 }, followUps: true });
    expect(rules.strain).toBeUndefined();
  });

  test.each(["search", "notice"])("Perception plays the %s task", (task) => {
    expect(rulesFor("adnd2e", task)).toMatchObject(ruleSets.perception.tasks[task]);
  });
});
