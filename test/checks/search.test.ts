import { describe, expect, test } from "vitest";
import { overrule, undo } from "../../src/checks/card/actions.js";
import { summariesOf } from "../../src/checks/card/summary.js";
import { visitsIn } from "../../src/checks/kinds/visits.js";
import { ruleSetIds } from "../../src/rules/catalogue.js";
import { buttonsOf, diceUnder, doorAt, markupOf, PlainTable, reveal, trapAt, wallAt } from "./support.js";

function bySecretDoor(more?) {
  const table = new PlainTable(more);
  table.move("elf", 750, 1050);
  table.move("human", 650, 1050);
  return table;
}

test("each searcher rolls once, the party pays one turn, and each is told their own result", async () => {
  const table = bySecretDoor();
  const card = await table.check("doors", { who: ["elf", "human"] }, 17, 9);
  expect(table.text).toMatch(
    /1 turn.*Secret door \(south\) Found d100: 17, needs 17 or less \(17%\).*Missed/,
  );
  expect(summariesOf("", card)[0].results).toEqual([
    {
      actorUuid: "Actor.elf",
      name: "Sylvara",
      barred: false,
      rolls: [17],
      success: true,
      found: ["secretDoor"],
    },
    { actorUuid: "Actor.human", name: "Aldric", barred: false, rolls: [9], success: false, found: [] },
  ]);
  expect(table.entries("doors")).toMatchObject([
    { place: { type: "ground" }, covered: [{ id: "secretDoor", successes: 1 }] },
  ]);
  table.tell();
  expect(table.said).toEqual(["Sylvara finds a secret door to the south.", "Aldric finds nothing."]);
  expect(markupOf(table.card)).toContain("Reveal: Secret door (south)");
  table.press(reveal("secretDoor"));
  expect(table.thing("secretDoor").hidden).toBe(false);
  expect(table.text).toContain("Revealed: Secret door (south)");
  expect(table.said).toHaveLength(2);

  const { writes: steps } = table.press(undo).pending;
  expect(steps.map(({ type }) => type)).toEqual(["history", "rewindClock", "untell"]);
  expect(table.thing("secretDoor").hidden).toBe(true);
  expect([table.tries(), table.said, buttonsOf(table.card)]).toEqual([0, [], []]);
  expect(table.text).toContain("Undone");
  expect(table.text).not.toContain("Revealed");
});

test("one roll is read against each trap by its kind, and a reveal tells the finder of that one", async () => {
  const table = bySecretDoor();
  table.who("human").values.findTraps = 50;
  table.world.doorsAndTraps.unshift(
    trapAt("chest", 850, 950, { trap: "minorTrap", modifier: 1 }, { type: "Token", name: "Chest" }),
  );
  await table.check("traps", { who: ["elf", "human"] }, 48, 50);
  expect(table.text).toMatch(
    /Minor trap: Chest \(northeast\) Found.*Prepared modifier \+5.*Major trap.*Only a thief/,
  );
  table.press(reveal("trap", "trap"));
  expect(table.said).toEqual(["Aldric finds a trap to the northeast."]);
});

test("blank wall gives a card that says what the roll would have found", async () => {
  const table = new PlainTable();
  const card = await table.check("doors", {}, 25);
  expect(table.text).toMatch(/Concealed door Would find.*Secret door Would miss/);
  expect(buttonsOf(table.card)).not.toEqual(expect.arrayContaining(["reveal"]));
  expect(buttonsOf(table.card)).not.toEqual(expect.arrayContaining(["overrule"]));
  expect(summariesOf("", card)[0].results[0].success).toBe(false);
});

test("a miss can be overruled into a find, which the history follows", async () => {
  const table = bySecretDoor();
  await table.check("doors", {}, 100);
  expect(buttonsOf(table.card)).not.toContain("reveal");
  table.press(overrule(0, 0));
  expect(buttonsOf(table.card)).toContain("reveal");
  expect(table.entries("doors")).toMatchObject([
    { tries: 1, successes: 1, covered: [{ tries: 1, successes: 1 }] },
  ]);
});

test("each rule set's retry policy applies, and the GM can waive it", async () => {
  const table = bySecretDoor();
  await table.check("doors", {}, 100);
  for (const rules of ["adnd1e", "x-in-6"]) {
    table.world.rules = rules;
    await expect(table.check("doors")).rejects.toMatchObject({
      data: { reasons: "Sylvara: Has already searched here." },
    });
  }
  await table.check("doors", { waive: true });
  expect(table.text).toMatch(/Limits waived.*Found/);
  table.world.rules = "gurps";
  await table.check("doors");
  expect(table.text).toContain("Senses 10 · Retries -2");
  table.world.rules = "palladium";
  await table.check("doors", {}, 7);
  expect(table.text).toMatch(/7 \+1 = 8, needs 8 or more.*Attempt 4 here/);
});

test("nobody gets a second chance at one door from another spot", async () => {
  const table = new PlainTable();
  for (const [x, die] of [
    [600, 100],
    [900, 1],
  ]) {
    table.move("elf", x, 1050);
    await table.check("doors", {}, die);
  }
  expect(table.text).toMatch(/Missed.*An earlier search of theirs already covered this/);
});

test("a door's preparation sets its kind, difficulty and modifier", async () => {
  const table = bySecretDoor({ rules: "palladium" });
  table.thing("secretDoor").preparation = { concealed: true, difficulty: "difficult", modifier: -2 };
  await table.check("doors", { inputs: { difficulty: "easy" } }, 18);
  expect(table.text).toMatch(/Concealed door \(south\) Found d20: 18 -1 = 17, needs 17 or more/);
});

test("the nearsighted search well only within three feet, and a hopeless score rolls nothing", async () => {
  const table = bySecretDoor({ rules: "gurps" });
  for (const id of ["elf", "human"]) table.who(id).values.traits = { nearsighted: 5 };
  await table.check("doors", { who: ["elf", "human"], inputs: { darkness: 2 } });
  expect(table.last.rows.map(({ rolls, outcomes }) => [rolls.length, outcomes[0].result.target])).toEqual([
    [3, 8],
    [3, 3],
  ]);
  expect(table.text).toContain("A score of 3 or less gets no roll.");
});

test.each(ruleSetIds)("reach is ten feet, and not through a wall: %s", async (rules) => {
  const secret = (id, line) => doorAt(id, line, { hidden: true });
  const table = new PlainTable({
    rules,
    walls: [wallAt([60, -60, 60, 60])],
    doorsAndTraps: [
      secret("near", [-40, -196, 1200, -196]),
      secret("far", [-40, 208, 1200, 208]),
      secret("behind", [100, -20, 100, 20]),
    ],
  });
  table.move("elf", 0, 0);
  const card = await table.check("doors", {}, ...diceUnder(rules).good);
  expect(summariesOf("", card)[0].results[0].found).toEqual(["near"]);
});

describe("who has tried a door or trap", () => {
  test("is told by the door, by what a search covered, or by the spot", async () => {
    const table = bySecretDoor();
    await table.listen({ who: ["halfling"] });
    await table.check("doors");
    table.world.date += 1;
    await table.listen({ door: "secretDoor" });
    table.world.date += 1;
    await table.check("traps", { who: ["human"] });
    const histories = ["elf", "halfling", "human"].map(table.history);
    const visits = (id) =>
      visitsIn(table.world, histories)(table.thing(id)).map(({ name, kind }) => `${name} ${kind}`);
    expect(visits("orcDoor")).toEqual(["Pip listen"]);
    expect(visits("secretDoor")).toEqual(["Aldric traps", "Sylvara listen", "Sylvara doors"]);
    expect(visits("trap")).toEqual(["Aldric traps"]);
    expect(visits("cryptDoor")).toEqual([]);
  });
});
