/** What shows of a card before it is unfolded, and what is told from it. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overrule, undo } from "../../src/checks/card/actions.js";
import { followsUp, withLatecomers } from "../../src/checks/card/following.js";
import { tell } from "../../src/checks/card/messages.js";
import { summariesOf } from "../../src/checks/card/summary.js";
import { specsForCall } from "../../src/checks/draft/call.js";
import { dialogContext } from "../../src/checks/draft/context.js";
import { requestsFor } from "../../src/checks/draft/request.js";
import { requestStates, specsForRequests } from "../../src/checks/draft/waiting.js";
import { decoy } from "../../src/checks/kinds/listen/hint-actions.js";
import { englishPlural } from "../../src/checks/kinds/listen/plurals.js";
import { runChecks } from "../../src/checks/run.js";
import { asSentence } from "../../src/checks/sentences.js";
import { sum } from "../../src/rules/roll-spec.js";
import { timesUsualRuns } from "../runs.js";
import {
  buttonsOf,
  contextOf,
  creature,
  doorAt,
  english,
  hero,
  localize,
  PlainTable,
  reveal,
  textOf,
  wallAt,
} from "./support.js";

const THREE = ["elf", "halfling", "human"];

const glanceAt = ({ card }) => textOf(card).split(" · Details")[0].trim();

describe("a listen's face", () => {
  test("has the verdict, the hint, what is there, who failed and one main button", async () => {
    const table = new PlainTable();
    table.world.creatures.push(
      creature("Orc 4", 150, 150),
      creature("Wolf", 350, 150),
      creature("Wight", 350, 500),
    );
    await table.listen({ who: [...THREE, "dwarf"] }, 1, 20, 20);
    expect(glanceAt(table)).toBe(
      `Sylvara hears something ${table.hint} 4 orcs, 13 ft · Wolf, 23 ft · Wight, 5 ft (undead) ` +
        "Failed: Pip, Aldric No attempt: Borin Tell each player Listen · 1 round",
    );
    expect(contextOf(table.card).main.map(({ action }) => action)).toEqual(["tellEach", "again", "overhear"]);
  });

  test("folds the hint away when nobody hears, and counts what does not fit", async () => {
    const table = new PlainTable({
      creatures: ["Orc", "Wolf", "Wolf", "Rat", "Bat", "Bat"].map((name, index) =>
        creature(name, 350, 500 - index * 40),
      ),
    });
    await table.listen({}, 20);
    expect(glanceAt(table)).toMatch(
      /^Nobody hears anything Orc, 5 ft · 2 wolves, 7 ft · Rat, 11 ft · 2 more Failed: Sylvara/,
    );
    expect(table.text).toContain(table.hint);
  });

  test("counts what is behind a curtain, but not behind two", async () => {
    const curtain = (y) => ({ ...wallAt([-900, y, 2000, y]), partial: { sound: "limited" } });
    const table = new PlainTable({
      walls: [curtain(600), curtain(400)],
      creatures: [creature("Wolf", 350, 450), creature("Orc", 350, 350)],
    });
    await table.check("listen", { around: true });
    expect(table.last.detail.hearings[0].nearby.map(({ name }) => name)).toEqual(["Wolf"]);
  });

  test.each([
    ["palladium", {}, true],
    ["palladium", { mark: "alerted" }, true],
    ["palladium", { mark: "silent" }, true],
    ["palladium", { conditions: ["asleep"] }, false],
    ["adnd1e", {}, false],
  ])("under %s, offers a contest with a guard who is %j: %s", async (rules, state, offered) => {
    const table = new PlainTable({ rules, creatures: [creature("Guard", 350, 450, state)] });
    await table.listen();
    expect(buttonsOf(table.card).includes("contest")).toBe(offered);
  });

  test("leaves an empty room to the GM", async () => {
    const table = new PlainTable({ creatures: [] });
    await table.listen({ who: THREE }, 1, 1, 20);
    expect(glanceAt(table)).toContain(
      "Nothing marked here. The rolls of Sylvara and Pip would hear a sound. Failed: Aldric",
    );
  });

  test("offers a rest once everyone is strained, and never a strain above the limit", async () => {
    const table = new PlainTable();
    for (let round = 0; round < 5; round++) await table.listen({ waive: true });
    expect(contextOf(table.card).main[1].action).toBe("rest");
    expect(table.text).toContain("Strain 3/3");
  });

  test("names a door by the wall that it is in, wherever along it the listener stands", async () => {
    const table = new PlainTable();
    await table.listen({ who: ["halfling"] });
    expect(table.text).toContain("At the door to the north ");
  });
});

describe("a search's face", () => {
  test("says who finds what, and what was missed", async () => {
    const table = new PlainTable();
    table.world.doorsAndTraps.push(
      doorAt("other", [600, 1100, 700, 1100], { hidden: true, preparation: { modifier: -50 } }),
    );
    for (const id of THREE) table.move(id, 700, 1050);
    await table.check("doors", { who: THREE }, 100, 1, 100);
    expect(glanceAt(table)).toMatch(
      /^Pip finds a secret door Secret door \(south\) Missed: Secret door \(south\) Failed: Sylvara, Aldric/,
    );
  });

  test("says what a roll would find where nothing is marked, and offers no second try where none is allowed", async () => {
    const table = new PlainTable();
    await table.check("doors", { who: THREE }, 100, 25, 100);
    expect(glanceAt(table)).toMatch(
      /^Nobody finds anything Nothing marked here. Pip's roll would find a concealed door. Failed/,
    );
    expect(buttonsOf(table.card)).not.toContain("again");
    table.world.rules = "gurps";
    await table.check("doors");
    expect(buttonsOf(table.card)).toContain("again");
  });
});

test("an undone card is one line, and does not say that anyone was told", async () => {
  const table = new PlainTable();
  await table.listen();
  table.tell();
  expect(table.text).toContain("Told");
  table.press(undo);
  expect(contextOf(table.card)).toMatchObject({
    folded: true,
    heading: "Undone: Sylvara hears something · At the door to the north",
  });
  expect(table.text).not.toContain("Told");
});

test("a card follows up one at the same door or one that it repeats, and no other", async () => {
  const table = new PlainTable({ rules: "palladium" });
  await table.listen();
  await table.listen({ who: ["human"] });
  await table.listen({ door: "cryptDoor" });
  await table.check("doors");
  await table.check("doors");
  await table.again();
  const follows = (later, earlier) => followsUp(table.cards[later], table.cards[earlier]);
  expect([follows(1, 0), follows(2, 0), follows(3, 2), follows(4, 3), follows(5, 4)]).toEqual([
    true,
    false,
    false,
    false,
    true,
  ]);
  expect(followsUp({ ...table.cards[1], scene: "elsewhere" }, table.cards[0])).toBe(false);
});

test("a region's latecomers join its card, and its undo takes them back too", async () => {
  const table = new PlainTable();
  await table.check("notice", { region: "gallery" });
  const lateAt = (region) =>
    runChecks(
      table.world,
      [{ kind: "notice", region, inputs: {}, participants: [{ character: "human" }] }],
      table.tools,
    );
  expect(withLatecomers(table.card, await lateAt("crypt"))).toBeUndefined();
  const late = await lateAt("gallery");
  table.change((card) => withLatecomers(card, late));
  expect([glanceAt(table), table.tries("human")]).toEqual([
    expect.stringMatching(/^Sylvara and Aldric notice something/),
    1,
  ]);
  table.press(undo);
  expect([table.tries("elf"), table.tries("human"), withLatecomers(table.card, late)]).toEqual([
    0,
    0,
    undefined,
  ]);
});

describe("the figures explain the outcome", () => {
  test.each([
    ["adnd1e", "traps", { modifier: 3 }, [5], /Missed d100: 5 Only a thief can find this/],
    [
      "perception",
      "notice",
      { modifier: -20 },
      [1],
      /Notices d20: 1, needs less than 0 .* That roll always succeeds/,
    ],
    ["perception", "notice", { modifier: 20 }, [20], /Misses it .* That roll always fails/],
    [
      "gurps",
      "notice",
      { opposingSkill: 14 },
      [3, 3, 3, 3, 3, 3],
      /Margin \+1 Opponent rolled 9, with skill 14: margin \+5 The opponent was not outdone/,
    ],
    [
      "palladium",
      "notice",
      { opposingSkill: 60, difficulty: "easy" },
      [10, 10],
      /^(?!.*Easy).*needs 14 or more.*: 10 \+4 = 14/,
    ],
    ["palladium", "notice", { difficulty: "easy" }, [10], /Easy.*needs 4 or more/],
  ])("%s, %s, %j", async (rules, kind, inputs, dice, shown) => {
    const table = new PlainTable({ rules });
    table.move("elf", 750, 950);
    await table.check(kind, { inputs }, ...dice);
    expect(table.text).toMatch(shown);
  });
});

describe("what the players are told", () => {
  const owners = { Sylvara: ["ann"], Pip: ["ann", "bob"], Aldric: ["cat", "dan"], Borin: [] };
  const listeners = { playersOf: ({ name }) => owners[name], isKnown: ({ name }) => name !== "Aldric" };
  const telling = (audience) => (card) => tell(card, audience, listeners, localize);
  const inboxes = ({ messages }) =>
    messages.map(({ users = ["all"], lines }) => `${users}: ${lines.map(english.say).join(" ")}`).sort();

  test("is one whisper each, in which all who got nothing share a sentence", async () => {
    const table = new PlainTable({ rules: "palladium", creatures: [] });
    await table.listen({ who: THREE }, 20, 1, 1);
    table.change(telling("each"));
    expect(inboxes(table)).toEqual([
      "ann: At the door to the north, Sylvara and Pip hear nothing.",
      "bob: At the door to the north, Pip hears nothing.",
      "cat,dan: At the door to the north, Aldric hears nothing.",
    ]);
    expect(tell(table.card, "each", { ...listeners, playersOf: () => [] }, localize)).toBe(table.card);
  });

  test("stays one true message through a reveal, a second telling and an overruling", async () => {
    const table = new PlainTable();
    for (const id of THREE) table.move(id, 750, 1050);
    await table.check("doors", { who: THREE }, 1, 100, 100);
    table.listeners = listeners;
    table.press(reveal("secretDoor"));
    expect(inboxes(table)).toEqual(["ann: Close by, Sylvara finds a secret door to the south."]);
    for (let presses = 0; presses < 2; presses++) table.change(telling("each"));
    expect(inboxes(table)).toEqual([
      "ann: Close by, Sylvara finds a secret door to the south. Pip finds nothing.",
      "bob: Close by, Pip finds nothing.",
      "cat,dan: Close by, Aldric finds nothing.",
    ]);
    table.press(overrule(1, 0));
    table.change(telling("party"));
    expect(inboxes(table)).toEqual([
      "all: Close by, Sylvara and Pip find a secret door to the south.",
      "cat,dan: Close by, Aldric finds nothing.",
    ]);
  });

  test.each([
    ["dice on a table.", "Sylvara hears dice on a table."],
    ["2 voices", "Sylvara hears 2 voices."],
    ["You hear two orcs.", "Sylvara hears something. You hear two orcs."],
    ["you hear two orcs", "Sylvara hears something. You hear two orcs."],
    ["Dice rattling", "Sylvara hears something. Dice rattling."],
    [" is it magic? ", "Sylvara hears something. Is it magic?"],
    ["“Help!”", "Sylvara hears something. “Help!”"],
    ["Nothing.", "Sylvara hears nothing."],
  ])("makes a whole sentence of %j, which carries over to the next listen", async (typed, told) => {
    const table = new PlainTable({ rules: "palladium" });
    await table.listen({}, 20);
    table.type("hint.0@0", typed);
    await table.again(20);
    table.tell();
    expect(table.said).toEqual([told]);
  });

  test("is no longer a decoy once there is something to hear", async () => {
    const table = new PlainTable({ rules: "palladium", creatures: [] });
    await table.listen();
    table.press(decoy(0));
    const { bluff } = table.last.detail.hearings[0];
    await table.again();
    expect([table.last.detail.hearings[0].bluff, table.hint]).toEqual([bluff, expect.stringMatching(/\.$/)]);
    table.world.creatures = [creature("Orc", 350, 450)];
    await table.again();
    expect(table.last.detail.hearings[0].bluff).toBeUndefined();
  });
});

describe("a party's turn", () => {
  const asks = (character, kind, more = {}) => ({
    id: `${character} asks`,
    request: { character, kind, ...more },
  });
  const mixed = [
    asks("elf", "listen", { door: "orcDoor" }),
    asks("human", "doors"),
    asks("halfling", "listen", { door: "orcDoor" }),
    asks("dwarf", "traps"),
  ];

  test("is one card, a summary for each kind, and the longest of the times", async () => {
    const table = new PlainTable();
    const card = await table.run(specsForRequests(mixed), 20, 20, 100, 100);
    expect(
      summariesOf("", card).map(({ task, seconds, results }) => [task, seconds, results.length]),
    ).toEqual([
      ["listen", 60, 2],
      ["search", 600, 1],
      ["search", 600, 1],
    ]);
    expect(table.world.worldTime).toBe(600);
    table.tell();
    expect(table.said).toEqual(["Sylvara and Pip hear nothing.", "Aldric and Borin find nothing."]);
  });

  test("takes as long as its busiest character", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.subarray(THREE, { minLength: 1 }), { minLength: 3, maxLength: 3 }),
        async (groups) => {
          const times = { listen: 60, doors: 600, traps: 600 };
          const specs = Object.keys(times).map((kind, index) => ({
            kind,
            inputs: {},
            participants: groups[index].map((character) => ({ character })),
          }));
          const busy = (id) => sum(Object.values(times).filter((_, index) => groups[index].includes(id)));
          expect((await new PlainTable({ creatures: [] }).run(specs)).clock.seconds).toBe(
            Math.max(...THREE.map(busy)),
          );
        },
      ),
      timesUsualRuns(0.2),
    ));

  test("leaves each request in its true state", async () => {
    const table = new PlainTable();
    const specs = specsForRequests([asks("elf", "listen"), asks("dwarf", "listen")]);
    const card = await table.run(specs);
    expect(card.pending.writes[0].type).toBe("requests");
    expect(requestStates(card).map(([, state]) => state)).toEqual(["answered", "barred"]);
    expect(requestStates(table.press(undo)).map(([, state]) => state)).toEqual(["undone", "undone"]);
    const helmeted = await runChecks(
      table.world,
      specsForRequests([asks("dwarf", "listen")]),
      table.tools,
      true,
    );
    expect([helmeted.clock.seconds, requestStates(helmeted)]).toEqual([0, [["dwarf asks", "barred"]]]);
  });

  test("searches where it was asked, and warns that the token has gone", async () => {
    const table = new PlainTable();
    table.move("elf", 750, 1050);
    const [request] = requestsFor(
      { ...table.world, characters: [table.who("elf")] },
      { kind: "doors", note: "" },
    );
    table.move("elf", 350, 750);
    await table.run(specsForRequests([{ id: "a", request }]));
    expect(glanceAt(table)).toMatch(/^Sylvara finds a secret door.*Sylvara has moved 25 ft since asking/);
    await table.run(specsForRequests([asks("elf", "doors")]));
    expect(glanceAt(table)).toContain("Nothing marked here.");
  });
});

describe("the dialog", () => {
  const shown = (snapshot, more, typed = {}) =>
    dialogContext(
      snapshot,
      {
        kind: "listen",
        door: "orcDoor",
        selected: [],
        requests: [],
        typed: new Map(Object.entries(typed)),
        ...more,
      },
      english,
    );
  const tickedIn = (snapshot) => shown(snapshot).party.flatMap(({ name, ticked }) => (ticked ? [name] : []));

  function crowded(more?) {
    const table = new PlainTable(more);
    table.move("dwarf", 350, 650);
    table.world.characters.push(hero("thief", 450, 750, { values: { hearNoise: 40 } }));
    return table;
  }

  test("ticks the best of those who can listen, and a macro takes the nearest of them", () => {
    const { world } = crowded();
    expect(tickedIn(world)).toEqual(["Sylvara", "Pip", "thief"]);
    const called = (more) =>
      specsForCall(world, {
        kind: "listen",
        door: "orcDoor",
        anyone: true,
        inputs: {},
        ...more,
      })[0].participants.map(({ character }) => character);
    expect(called()).toEqual(["halfling", "human", "elf"]);
    expect(called({ waive: true })).toEqual(["dwarf", "halfling", "human"]);
  });

  test("goes by nothing that the players do not know", async () => {
    const [deafened, locked] = [crowded(), crowded({ rules: "adnd2e" })];
    deafened.who("thief").values.hearingLoss = true;
    expect(tickedIn(deafened.world)).toContain("thief");
    await locked.listen({ who: ["thief"] }, 20);
    expect(tickedIn(locked.world)).toContain("thief");
    deafened.who("thief").values.deaf = true;
    expect(tickedIn(deafened.world)).toEqual(["Sylvara", "Pip", "Aldric"]);
  });

  test("passes over the strained, unless all are", async () => {
    const table = new PlainTable({ clockRuns: false });
    for (let round = 0; round < 3; round++) await table.listen({ who: ["elf", "halfling"] });
    expect(tickedIn(table.world)).toEqual(["Aldric"]);
    for (let round = 0; round < 3; round++) await table.listen({ who: ["human"] });
    expect(shown(table.world)).toMatchObject({ buttons: [{ name: "rest" }, { name: "overhear" }] });
  });

  test("says what is listened at, and offers all around and no time", async () => {
    const table = new PlainTable();
    expect(shown(table.world).heading).toBe("At the door to the north");
    expect(shown(table.world, {}, { around: true }).heading).toBe("Listening all around");
    await table.listen({ around: true, instant: true });
    expect([table.last.detail.hearings[0], table.world.worldTime]).toEqual([
      expect.objectContaining({ nearby: [] }),
      0,
    ]);
    expect(requestsFor(table.world, { kind: "listen", around: true, note: "" })[0].door).toBeUndefined();
  });

  test("shows the chance that will be rolled, preparation included", () => {
    const table = new PlainTable({ rules: "palladium" });
    table.move("elf", 750, 1050);
    table.thing("secretDoor").preparation = { difficulty: "difficult" };
    expect(shown(table.world, { kind: "doors", door: undefined, selected: ["elf"] }).party[0].odds).toBe(
      "secret 25%",
    );
  });

  test("leaves a helmet off until its wearer moves away, puts it on, or the check is undone", async () => {
    const takenOff = async () => {
      const table = new PlainTable({ rules: "adnd1e" });
      await table.run([
        { kind: "listen", inputs: {}, participants: [{ character: "dwarf", helmet: false }] },
      ]);
      return table;
    };
    const wearing = ({ world }) =>
      shown(world, { selected: ["dwarf"] }).party[0].controls[0].checkbox.checked;
    const [stays, leaves, undone] = [await takenOff(), await takenOff(), await takenOff()];
    stays.move("dwarf", 450, 850);
    leaves.move("dwarf", 750, 950);
    undone.press(undo);
    expect([stays, leaves, undone].map(wearing)).toEqual([false, true, true]);
    await stays.run([
      { kind: "listen", inputs: {}, waive: true, participants: [{ character: "dwarf", helmet: true }] },
    ]);
    expect(wearing(stays)).toBe(true);
  });
});

test("monsters are counted in English", () => {
  const names =
    "Orc; Wolf; Dwarf; Harpy; Monkey; Lich; Lizard Man; Human; Lizardfolk; Rats; Octopus; Swarm of Bats; Rat, Giant; Orc B2";
  expect(names.split("; ").map(englishPlural).join("; ")).toBe(
    "orcs; wolves; dwarves; harpies; monkeys; liches; lizard men; humans; lizardfolk; rats; octopuses; swarms of bats; rats, giant; orc b2",
  );
});

test("a sentence that ends in any language's quotation gets no second stop", () => {
  const quoted = ["“Who?”", "„Wer?“", "« Qui ? »", "»Wer?«"];
  expect(quoted.map(asSentence)).toEqual(quoted);
});

test("a time is given in whole units", () => {
  expect([0, 45, 90, 600, 3600, 7800, 90_000].map((seconds) => english.duration(seconds))).toEqual([
    "0 sec",
    "45 sec",
    "1 min 30 sec",
    "10 min",
    "1 hr",
    "2 hr 10 min",
    "1 day 1 hr",
  ]);
});
