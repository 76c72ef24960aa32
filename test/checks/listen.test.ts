import { describe, expect, test } from "vitest";
import { overrule, undo } from "../../src/checks/card/actions.js";
import { unusedRoll } from "../../src/checks/card/other-cards.js";
import { plainLines, summariesOf } from "../../src/checks/card/summary.js";
import { withDoorOpened } from "../../src/checks/history/lockouts.js";
import { improve } from "../../src/checks/kinds/listen/actions.js";
import { owes } from "../../src/checks/kinds/writes.js";
import { HistoryError } from "../../src/checks/run.js";
import { perceived } from "../../src/checks/storage/outcomes.js";
import { at, buttonsOf, creature, hero, localize, PlainTable } from "./support.js";

const THREE = ["elf", "halfling", "human"];

const heard = async (table, die = 1, options = {}) =>
  perceived((await table.listen(options, die)).checks[0].rows[0]);

test("a party's listen is one card, one record each and one round", async () => {
  const table = new PlainTable();
  const card = await table.listen({ who: THREE }, 3, 4, 2);
  expect(table.text).toContain(
    "Sylvara Success d20: 3, needs 3 or less (15%, 3 in 20) Elf 15 Attempt 1 here Strain 1/3",
  );
  expect(table.text).toMatch(
    /1 round .*AD&D 1e The Barrow Halls .*At the door to the north .*never the creature's name/,
  );
  expect(card.checks[0].rows.map(perceived)).toEqual([true, false, true]);
  expect(card.pending.writes.map(({ type }) => type)).toEqual(["history", "advanceClock"]);
  expect(table.entries("listen")).toMatchObject([
    {
      place: { type: "door", id: "orcDoor", side: "front" },
      tries: 1,
      successes: 1,
      time: 60,
      date: 29_000_000,
    },
  ]);
  expect(table.entries("listen", "halfling")).toMatchObject([{ tries: 1, successes: 0, unknown: 0 }]);
  expect(summariesOf("id", card)).toMatchObject([
    { messageId: "id", sceneId: table.world.sceneId, task: "listen", rules: "adnd1e", seconds: 60 },
  ]);
  expect(plainLines(card, localize)).toEqual([
    "Listen",
    "Sylvara: Success",
    "Pip: Failure",
    "Aldric: Success",
  ]);
});

test("a helmet or a full door blocks one listener, and noise everyone", async () => {
  const table = new PlainTable();
  table.world.characters.push(hero("extra", 350, 650), hero("inside", 350, 550));
  const card = await table.listen({ who: ["dwarf", ...THREE, "extra", "inside"] });
  expect(table.text).toContain("Borin Must take the helmet off. extra No room at the door.");
  expect(["dwarf", "elf", "extra", "inside"].map(table.tries)).toEqual([0, 1, 0, 1]);
  expect(summariesOf("", card)[0].results.map(({ barred }) => barred)).toEqual([
    false,
    false,
    false,
    false,
    true,
    true,
  ]);
  table.tell();
  expect(table.said).toContain("Borin makes no attempt. Must take the helmet off.");

  await expect(table.listen({ inputs: { noisy: true } })).rejects.toMatchObject({
    data: { reasons: "Sylvara: The party is too noisy." },
  });
  await table.run([{ kind: "listen", inputs: {}, participants: [{ character: "dwarf", helmet: false }] }]);
  expect(table.tries("dwarf")).toBe(1);
});

test.each([
  ["asleep", "listen", {}, true],
  ["dead", "doors", {}, true],
  ["silenced", "listen", {}, true],
  ["silenced", "doors", {}, false],
  ["silenced", "notice", {}, false],
  ["silenced", "notice", { sense: "hearing" }, true],
])("someone %s, in a check of kind %s with %j, is barred: %s", async (condition, kind, inputs, barred) => {
  const table = new PlainTable();
  table.who("elf").conditions = [condition];
  await table.check(kind, { who: ["human", "elf"], inputs });
  expect(table.last.rows.find(({ name }) => name === "Sylvara").barredReason).toBe(
    barred ? `KEENEARS.Barred.${condition}` : undefined,
  );
});

test("nobody, too many, a lost door and a damaged history are refused", async () => {
  const table = new PlainTable();
  await expect(table.listen({ who: ["gone"] })).rejects.toThrow("nobody");
  await expect(table.listen({ who: Array(201).fill("elf") })).rejects.toThrow("tooMany");
  await expect(table.listen({ door: "trap" })).rejects.toThrow("doorGone");
  table.who("human").history = { fault: { reason: "damaged", fields: [] } };
  await expect(table.listen({ who: THREE })).rejects.toBeInstanceOf(HistoryError);
  expect(table.rolled).toEqual([]);
  expect((await table.listen({ who: Array(200).fill("elf") })).checks[0].rows).toHaveLength(1);
});

test("the modifiers, and what was assumed, show on the card", async () => {
  const table = new PlainTable();
  delete table.who("elf").values.race;
  await table.run([
    {
      kind: "listen",
      inputs: { modifier: 2 },
      participants: [{ character: "elf", inputs: { modifier: -1 } }],
    },
  ]);
  expect(table.text).toMatch(/Human 10 · Modifier \+10 · Own modifier -5 .*Assumed: Race/);
});

test("only the party's checks take time, and a clock that stands still is not moved", async () => {
  const table = new PlainTable();
  table.world.characters.push(hero("guard", 350, 650, { party: false }));
  for (const [kind, seconds] of Object.entries({ listen: 60, doors: 600 })) {
    expect((await table.check(kind, { who: ["guard"], waive: true })).clock.seconds).toBe(0);
    expect((await table.check(kind, { who: ["guard", "elf"], waive: true })).clock.seconds).toBe(seconds);
  }
  table.world.clockRuns = false;
  expect(owes(await table.listen(), "advanceClock")).toBe(false);
  expect(table.text).toContain("The clock was not moved");
  expect(table.last.rows[0].record.time).toBe(660);
});

test("the card warns of a listener who has walked away from the door", async () => {
  const table = new PlainTable();
  await table.listen();
  expect(table.text).not.toContain("from the door");
  table.move("elf", 350, 1200);
  await table.again();
  expect(table.text).toContain("30 ft from the door");
});

describe("AD&D 1e", () => {
  test("the fourth attempt at any door is barred until five rounds pass", async () => {
    const table = new PlainTable();
    for (const door of ["orcDoor", "cryptDoor", "orcDoor"]) await table.listen({ door });
    table.world.worldTime += 299;
    await expect(table.listen()).rejects.toMatchObject({
      data: { reasons: "Sylvara: Strained: needs five rounds of rest." },
    });
    table.world.worldTime += 1;
    await table.listen();
    expect(table.text).toContain("Attempt 3 here Strain 1/3");
  });

  test.each([
    [true, 3 + 5 + 1],
    [false, 0],
  ])("a strained listener can rest and listen, with the clock running: %s", async (clockRuns, minutes) => {
    const table = new PlainTable({ clockRuns });
    for (let round = 0; round < 3; round++) await table.listen();
    await table.follow("rest");
    expect(table.text).toContain("Attempt 4 here Strain 1/3");
    expect(table.world.worldTime).toBe(minutes * 60);
    await table.again();
    expect(table.text).toContain("Strain 2/3");
  });

  test("undoing the first listen after a rest brings back the strain before it", async () => {
    const table = new PlainTable({ clockRuns: false });
    for (const rest of [false, false, true]) await table.listen({ rest });
    table.press(undo);
    await table.listen();
    expect(table.text).toContain("Strain 3/3");
  });

  test("listens that a clock's turning back has left in the future do not strain for good", async () => {
    const table = new PlainTable({ worldTime: 86_400 });
    for (let round = 0; round < 3; round++) await table.listen();
    table.world.worldTime = 8 * 3600;
    await table.listen();
    expect(table.text).toContain("Strain 1/3");
  });

  test("keen ears are rolled at the first listen, and count at once", async () => {
    const table = new PlainTable();
    for (const id of ["elf", "human"]) delete table.who(id).values.keenEars;
    const card = await table.listen({ who: ["elf", "human"] }, 3, 2, 5, 20, 20);
    expect(table.text).toMatch(
      /Success.*Elf 15 · Keen ears \+10.*\+10% \(rolled 3\).*No keen ears \(rolled 20\)/,
    );
    expect(owes(card, "keepRolls")).toBe(true);
    table.tell();
    expect(table.said.slice(1)).toEqual([
      "Aldric hears nothing.",
      "Sylvara has keen ears: +2 to listen from now on.",
    ]);
    expect(owes(table.press(undo), "forgetRolls")).toBe(true);
  });

  test("keen ears stay until every listen that used them is undone", async () => {
    const table = new PlainTable();
    delete table.who("elf").values.keenEars;
    await table.listen({}, 1, 2);
    table.who("elf").values.keenEars = 2;
    await table.listen();
    await table.listen({ who: ["human"] });
    await table.check("doors");
    table.press(undo, 0);
    expect(unusedRoll(table.cards, "Actor.elf")).toBeUndefined();
    table.press(undo, 1);
    expect(unusedRoll(table.cards, "Actor.elf")).toMatchObject({ path: "keenEars", value: 2 });
  });

  test("a thief rolls percentile dice", async () => {
    const table = new PlainTable();
    Object.assign(table.who("elf").values, { keenEars: 1, hearNoise: 33 });
    await table.listen({}, 38);
    expect(table.text).toContain("Success d100: 38, needs 38 or less (38%) Hear Noise 33 · Keen ears +5");
  });
});

describe("AD&D 2e", () => {
  const sit = () => new PlainTable({ rules: "adnd2e" });

  test("after a failure a good roll hears nothing, however long the wait, unless limits are waived", async () => {
    const table = sit();
    await heard(table, 20);
    table.world.worldTime += 86_400;
    expect(await heard(table)).toBe(false);
    expect(table.text).toContain("Secret lockout");
    expect(await heard(table, 1, { door: "cryptDoor" })).toBe(true);
    expect(await heard(table, 1, { waive: true })).toBe(true);
  });

  test.each([
    ["nine feet closer", (table) => table.move("elf", 350, 670), false],
    ["ten feet closer", (table) => table.move("elf", 350, 650), true],
    ["the GM's word", (table) => table.press(improve), true],
    ["an overruling", (table) => table.press(overrule(0, 0)), true],
    ["an undo", (table) => table.press(undo), true],
    [
      "the door's opening",
      (table) => (table.who("elf").history.value = withDoorOpened(table.history(), ["orcDoor"])),
      true,
    ],
    [
      "another door's",
      (table) => (table.who("elf").history.value = withDoorOpened(table.history(), ["cryptDoor"])),
      false,
    ],
  ])("%s lifts a lockout or not", async (_, change, lifted) => {
    const table = sit();
    table.move("elf", 350, 850);
    await heard(table, 20);
    change(table);
    expect(await heard(table)).toBe(lifted);
  });

  test("undoing the card that improved conditions brings back the first failure's lockout", async () => {
    const table = sit();
    for (const die of [20, 20]) await heard(table, die);
    table.press(improve);
    expect(table.text).toContain("Conditions improved");
    table.press(undo);
    expect(await heard(table)).toBe(false);
  });

  test("undoing an old failure does not lift a newer one's lockout", async () => {
    const table = sit();
    await heard(table, 20);
    table.press(improve);
    await heard(table, 20);
    table.press(undo, 0);
    expect(await heard(table)).toBe(false);
  });

  test("a good roll that a lockout cancels does not prolong it, and an overruled success starts one", async () => {
    const table = sit();
    for (const die of [20, 1]) await heard(table, die);
    table.press(undo, 0);
    expect(await heard(table)).toBe(true);
    table.press(overrule(0, 0));
    expect(table.text).toMatch(/Failure.*Overruled/);
    expect(await heard(table)).toBe(false);
  });

  test("follow-ups need an earlier success, come with their answers, and stay learned", async () => {
    const table = sit();
    await table.listen({ question: "number" });
    expect(table.text).toContain("Muffled: give the sound, but not its maker.");
    expect(table.last.rows[0].question).toBeUndefined();
    await table.follow("followUp", { question: "number" });
    table.tell();
    expect(table.said).toEqual(["Sylvara hears something. There are several of them."]);
    await table.follow("followUp", { question: "direction" });
    expect(table.text).toMatch(/Has learned: How many\?, Which way\?/);
    expect(table.text).toContain("It comes from somewhere to the north");
    await table.follow("followUp", { question: "race" }, 20);
    expect(table.text).toContain("Has learned: How many?, Which way? Asks: What race?");
    expect(table.world.worldTime).toBe(240);
  });

  test("a known sound has no door, takes no time and locks nobody out", async () => {
    const table = sit();
    await table.listen({ inputs: { knownSound: true, modifier: -2 } }, 3);
    expect(table.text).toMatch(/Making out a known sound.*Failure.*Elf 20 · Modifier -10/);
    expect(buttonsOf(table.card)).not.toContain("followUp");
    expect([table.world.worldTime, table.tries()]).toEqual([0, 0]);
    expect(await heard(table)).toBe(true);
  });

  test("the hint follows clarity, and only a distorted one can mislead", async () => {
    const table = sit();
    await table.listen();
    expect(table.hint).not.toMatch(/orc/i);
    expect(buttonsOf(table.card)).not.toContain("mislead");
    await table.listen({ inputs: { clarity: "clear" } });
    expect(table.hint).toContain("They are orcs, speaking Orcish.");
    await table.listen({ inputs: { clarity: "distorted" } });
    expect(table.text).toContain("Distorted: what they hear may mislead.");
    expect(buttonsOf(table.card)).toEqual(expect.arrayContaining(["mislead", "improve", "followUp"]));
  });
});

test("under X-in-6 there is one try at each side of a door", async () => {
  const table = new PlainTable({ rules: "x-in-6" });
  await table.listen();
  await expect(table.listen()).rejects.toMatchObject({
    data: { reasons: "Sylvara: Has already listened here." },
  });
  table.move("elf", 350, 550);
  await table.listen();
  expect(table.entries("listen").map(({ place }) => place.side)).toEqual(["front", "back"]);
});

test("a listen at a secret door is counted and crowded as one at blank wall is", async () => {
  const table = new PlainTable({ rules: "x-in-6" });
  const who = [...THREE, "dwarf"];
  for (const id of who) table.move(id, 750, 1050);
  await table.listen({ who, door: "secretDoor" });
  expect(who.map(table.tries)).toEqual([1, 1, 1, 1]);
  await expect(table.listen({ door: undefined })).rejects.toThrow("allBarred");
});

describe("what is within earshot", () => {
  test("comes through open doors, as far as the setting allows", async () => {
    const table = new PlainTable({ rules: "perception" });
    table.world.creatures.splice(1, 2);
    table.move("elf", 650, 950);
    await table.check("listen");
    expect(table.text).toMatch(/Nothing marked here.*Listening all around.*Offer a decoy/);
    for (const id of ["orcDoor", "cryptDoor"]) table.open(id);
    await table.check("listen");
    expect(table.text).toContain("Orc, 36 ft northwest Skeleton, 38 ft northeast (undead)");
    table.world.earshotFeet = 37;
    await table.check("listen");
    expect(table.last.detail.hearings[0].nearby).toMatchObject([{ name: "Orc" }]);
  });

  test("leaves out the listeners' own party and other levels", async () => {
    const table = new PlainTable();
    table.world.creatures = [
      creature("Scout", 350, 450, { party: true }),
      creature("Upstairs", 350, 450, { position: { ...at(350, 450), level: "attic" } }),
      ...Array.from({ length: 8 }, (_, index) => creature("Rat", 200 + index * 50, 300)),
    ];
    await table.listen();
    expect(table.text).not.toMatch(/Scout|Upstairs/);
    expect(table.text.match(/Rat, /g)).toHaveLength(8);
    table.who("elf").party = false;
    await table.listen();
    expect(table.text).toContain("Scout, 8 ft north");
  });

  test("is shared by those at one side of a door or one spot", async () => {
    const table = new PlainTable({ rules: "perception" });
    table.move("dwarf", 350, 550);
    await table.listen({ who: [...THREE, "dwarf"] });
    expect(table.last.rows.map(({ detail }) => detail.hearing)).toEqual([0, 0, 0, 1]);
    table.move("human", 1150, 950);
    await table.check("listen", { who: THREE });
    expect(table.last.rows.map(({ detail }) => detail.hearing)).toEqual([0, 0, 1]);
  });

  test("gives way to an actor's own sound, and is joined or replaced by a prepared one", async () => {
    const table = new PlainTable({ rules: "perception" });
    const hintNow = async () => (await table.listen(), table.hint);
    for (const orc of table.world.creatures) orc.sound = "bagpipes";
    expect(await hintNow()).toBe("bagpipes");
    table.thing("orcDoor").preparation = { back: { text: "A harp." }, front: { text: "a fountain" } };
    expect(await hintNow()).toBe("A harp. Bagpipes.");
    Object.assign(table.thing("orcDoor").preparation.back, { replaces: true, illusory: true });
    expect(await hintNow()).toBe("A harp.");
    expect(table.text).toMatch(/An illusion.*Prepared: “A harp.” Heard instead of any creatures/);
    table.move("elf", 350, 550);
    expect(await hintNow()).toBe("a fountain");
  });
});

test("a sneaking creature becomes the opponent, with no further attempt", async () => {
  const table = new PlainTable({ rules: "palladium" });
  table.world.creatures.length = 1;
  await table.listen({ who: ["elf", "human"] }, 12, 11, 10);
  expect(buttonsOf(table.card)).toContain("contest");
  const { ask } = await table.effectOf(
    table.button("contest", { hearing: "0", id: table.world.creatures[0].id }),
  );
  expect(ask.name).toBe("Orc");
  const { card } = await table.effectOf(ask.use(45));
  table.change(() => card);
  expect(table.text).toMatch(
    /Against Orc Success d20: 12 \+1 = 13, needs 13 or more.*Attempt 1 here.*Against Orc Failure.*\(sneaking\)/,
  );
  table.tell();
  expect(table.said).toEqual(["Sylvara hears someone trying to move quietly.", "Aldric hears nothing."]);
  expect([table.rolled.length, table.tries()]).toEqual([3, 1]);
});
