import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overrule, undo } from "../../src/checks/card/actions.js";
import { tell } from "../../src/checks/card/messages.js";
import { passingTrigger } from "../../src/checks/kinds/passing/trigger.js";
import { searchesIn } from "../../src/checks/kinds/search/searches.js";
import { tellFinder } from "../../src/checks/kinds/secret-actions.js";
import { changesToState, forgetting } from "../../src/checks/secrets/changes.js";
import { marksOf } from "../../src/checks/secrets/knowledge.js";
import { secretStates } from "../../src/checks/secrets/secret.js";
import { stepsFor } from "../../src/checks/secrets/steps.js";
import { summaryOf } from "../../src/checks/secrets/summary.js";
import { readStored } from "../../src/checks/storage/format.js";
import { secretsFormat } from "../../src/checks/storage/secrets.js";
import {
  buttonsOf,
  doorAt,
  hero,
  legsAlong,
  localize,
  onePlayer,
  PlainTable,
  reveal,
  trapAt,
} from "./support.js";

/** Sylvara and Pip stand beside these things, in the hall. */
function beside(things, more = {}) {
  const characters = [
    hero("elf", 650, 850, { name: "Sylvara" }),
    hero("halfling", 850, 850, { name: "Pip" }),
  ];
  return new PlainTable({ rules: "palladium", doorsAndTraps: things, characters, ...more });
}

const pit = (more = {}) => trapAt("trap", 750, 850, { trap: "majorTrap" }, { image: "pit.png", ...more });
const chest = (preparation, more = {}) =>
  trapAt("chest", 750, 850, preparation, { hidden: false, image: "chest.png", ...more });
const TRAP = { style: "trap", x: 750, y: 850 };
const statesAt = (table) => Object.fromEntries([...table.secrets].map(([id, { state }]) => [id, state]));

describe("what is there", () => {
  test("one object holds one secret of each sort, and its captions are the first's", () => {
    const preparation = {
      ...{ cache: true, clue: true, trap: "minorTrap", concealed: true, opens: "gate", springs: 2 },
      ...{
        name: "Shelves",
        note: "Heavy",
        words: "a draught",
        modifier: 1,
        backModifier: 4,
        difficulty: "easy",
      },
      own: {
        door: { name: "Old" },
        trap: {
          words: "a needle",
          name: "Needle",
          note: "Poison",
          modifier: -2,
          backModifier: 0,
          difficulty: "difficult",
        },
      },
    };
    const common = {
      on: "chest",
      state: "hidden",
      foundBy: [],
      assumed: false,
      modifier: 1,
      backModifier: 4,
      difficulty: "easy",
    };
    const table = beside([chest(preparation, { door: true, hidden: true, name: "Token" })]);
    expect([...table.secrets.values()].map(summaryOf)).toEqual([
      {
        ...common,
        id: "chest-door",
        kind: "concealedDoor",
        name: "Shelves",
        note: "Heavy",
        words: "a draught",
      },
      { ...common, ...preparation.own.trap, id: "chest-trap", kind: "minorTrap", trap: "armed", springs: 2 },
      { ...common, id: "chest-cache", kind: "cache", name: "Token" },
      { ...common, id: "chest-clue", kind: "clue", name: "Token", opens: "gate" },
    ]);
  });

  test("a plain door is none, and one that has been revealed still counts", () => {
    const door = (more) =>
      [...beside([doorAt("a", [0, 0, 100, 0], more)]).secrets.values()].map(({ kind, state, words }) => [
        kind,
        state,
        words,
      ]);
    expect(door({})).toEqual([]);
    expect(door({ hidden: true, standsFor: "b" })).toEqual([]);
    expect(door({ preparation: { revealed: true, trap: "minorTrap", words: "dust" } })).toEqual([
      ["secretDoor", "shown", "dust"],
      ["minorTrap", "hidden", undefined],
    ]);
  });

  test.each([
    ["majorTrap", "traps", "trap"],
    ["cache", "doors", "cache"],
  ])("a guessed %s is found, and the card says that it is a guess", async (guess, kind, sort) => {
    const table = beside([pit({ preparation: {}, guess })]);
    await table.check(kind, {}, 20);
    expect(table.secret(`trap-${sort}`)).toMatchObject({
      kind: guess,
      assumed: true,
      state: "found",
      foundBy: ["Actor.elf"],
    });
    expect(table.text).toContain("A guess");
    const data = { secret: `trap-${sort}` };
    for (const name of ["confirm", "dismiss"])
      expect(table.effectOf(table.button(name, data))).toEqual({ step: { name, ...data } });
  });

  test("a clue is found by a search for doors, gives nothing away, and offers to open its door", async () => {
    const table = beside([chest({ clue: true, opens: "gate" })]);
    await table.check("doors", {}, 20);
    table.tell();
    expect(table.said).toEqual(["Sylvara finds a clue to the east."]);
    expect(table.text).toMatch(/Sylvara finds a clue Clue \(east\) Open it/);
  });

  test.each([
    [1050, -3],
    [1150, 5],
  ])("a door has a modifier for each side: from y = %i it is %i", async (y, value) => {
    for (const scope of [{}, { area: "room" }]) {
      const table = new PlainTable({ rules: "palladium" });
      table.thing("secretDoor").preparation = { modifier: 5, backModifier: -3 };
      table.move("elf", 750, y);
      await table.check("doors", { scope }, 10);
      expect(table.last.rows[0].outcomes[0].result.terms).toContainEqual({
        label: "KEENEARS.Term.prepared",
        value,
      });
    }
  });

  test("a listen's card says that its door has a trap, for as long as that is armed", async () => {
    const table = new PlainTable();
    table.thing("orcDoor").preparation = {
      trap: "minorTrap",
      own: { door: { name: "Gate" }, trap: { name: "Needle" } },
    };
    await table.listen();
    expect(table.text).toMatch(/Gate .*This door has an armed trap · Needle/);
    table.tell();
    expect(JSON.stringify(table.messages)).not.toMatch(/trap/i);
    table.changeSecrets([{ secret: "orcDoor-trap", add: [{ type: "disarmed" }] }]);
    expect(table.text).not.toContain("armed trap");
    table.press(undo);
    expect(table.secret("orcDoor-trap").trap).toBe("disarmed");
  });
});

describe("found, told and shown", () => {
  test("a player has a mark only once told, and it follows the thing and goes with it", async () => {
    const table = beside([pit()]);
    await table.check("traps", {}, 20);
    expect([table.secret().state, table.marks("elf")]).toEqual(["found", []]);
    table.press(tellFinder);
    expect([table.marks("elf"), table.marks("halfling")]).toEqual([[TRAP], []]);
    table.change((card) => tell(card, "party", onePlayer, localize));
    expect(table.marks()).toEqual([TRAP]);
    table.world.doorsAndTraps = [trapAt("trap", 50, 50, { trap: "majorTrap" }, { levels: ["cellar"] })];
    expect([table.marks("elf"), marksOf(table.secrets, [], "attic")]).toEqual([
      [{ ...TRAP, x: 50, y: 50 }],
      [],
    ]);
    table.world.doorsAndTraps = [];
    expect(table.marks("elf")).toEqual([]);
    expect(table.text).toContain("Major trap (east) · No longer a secret on the map");
    expect(() => table.press(reveal("trap", "trap"))).toThrow("secretGone");
  });

  test("a finder whom no player owns is not told", async () => {
    const table = beside([pit()]);
    table.listeners = { ...onePlayer, playersOf: () => [] };
    await table.check("traps", {}, 20);
    table.press(tellFinder);
    expect([table.messages, table.marks("elf")]).toEqual([[], []]);
  });

  test("a whisper has the words of the moment, and keeps them", async () => {
    const table = beside([pit()]);
    await table.check("traps", {}, 20);
    table.thing("trap").preparation.words = "Loose flagstones";
    table.press(tellFinder);
    table.thing("trap").preparation.words = "dust";
    table.press(reveal("trap", "trap"));
    expect(table.said).toEqual(["Sylvara finds something. Loose flagstones."]);
  });

  test.each([
    ["a trap with a picture comes into view", pit(), false, []],
    ["one with no picture gets a mark", pit({ image: undefined }), false, [TRAP]],
    ["so does a region, which stays unseen", pit({ type: "Region" }), true, [TRAP]],
    ["and one on a visible chest", chest({ trap: "minorTrap" }, { id: "trap" }), false, [TRAP]],
    [
      "a hidden hiding place stays hidden",
      pit({ preparation: { trap: "minorTrap", cache: true } }),
      true,
      [TRAP],
    ],
    ["a hidden door stays hidden", pit({ door: true }), true, [TRAP]],
  ])("showing a trap shows no other secret: %s", async (_, thing, hidden, marks) => {
    const table = beside([structuredClone(thing)]);
    const before = statesAt(table);
    await table.check("traps", {}, 20);
    table.press(table.button("reveal", { secret: "trap-trap" }));
    expect([statesAt(table), table.thing("trap").hidden, table.marks()]).toEqual([
      { ...before, "trap-trap": "shown" },
      hidden,
      marks,
    ]);
    expect(buttonsOf(table.card)).not.toContain("reveal");
    table.press(undo);
    expect([statesAt(table), table.thing("trap").hidden, table.marks("elf")]).toEqual([
      before,
      thing.hidden,
      [],
    ]);
  });

  test("showing a hiding place does not show its trap, and an undo hides it by the same means", async () => {
    const table = beside([pit({ preparation: { trap: "minorTrap", cache: true }, unseen: ["transparent"] })]);
    await table.check("doors", {}, 20);
    table.press(reveal("trap", "cache"));
    expect([statesAt(table), table.thing("trap").hidden]).toEqual([
      { "trap-trap": "hidden", "trap-cache": "shown" },
      false,
    ]);
    table.press(undo);
    expect(table.thing("trap").unseen).toEqual(["transparent"]);
  });

  test("overruling a find takes back its whisper and its mark, and no other finder's", async () => {
    const table = beside([pit()]);
    table.listeners = { ...onePlayer, playersOf: ({ name }) => [name] };
    await table.check("traps", { who: ["elf", "halfling"] }, 20, 20);
    table.press(tellFinder);
    table.press(overrule(0, 0));
    expect([table.said, table.marks("elf"), table.marks("halfling")]).toEqual([
      ["Pip finds a trap to the west."],
      [],
      [TRAP],
    ]);
    table.press(overrule(1, 0));
    expect([table.said, table.secret().state]).toEqual([[], "hidden"]);
    table.press(overrule(0, 0));
    expect(table.secret().foundBy).toEqual(["Actor.elf"]);
  });

  test("an undo takes back only what its own card did", async () => {
    const table = beside([pit()]);
    for (const id of ["elf", "halfling"]) await table.check("traps", { who: [id] }, 20);
    table.press(reveal("trap", "trap"));
    expect(buttonsOf(table.cards[0])).not.toContain("reveal");
    table.press(undo, 0);
    expect(table.secret()).toMatchObject({ state: "shown", foundBy: ["Actor.halfling"] });
    table.press(undo, 1);
    expect(table.secret()).toMatchObject({ state: "hidden", foundBy: [] });
  });

  test("the map is the truth", async () => {
    const table = beside([pit()]);
    await table.check("traps", {}, 20);
    table.thing("trap").hidden = false;
    expect(table.secret().state).toBe("shown");
    table.thing("trap").hidden = true;
    table.press(reveal("trap", "trap"));
    table.thing("trap").hidden = true;
    expect([table.secret().state, table.marks("elf")]).toEqual(["found", []]);
    table.press(reveal("trap", "trap"));
    expect(table.thing("trap").hidden).toBe(false);
  });

  test("nobody rolls for what is known, and only those who were told of it find nothing new", async () => {
    const table = beside([pit()]);
    await table.check("traps", {}, 20);
    await table.check("traps", { who: ["elf", "halfling"] }, 20, 1);
    table.tell();
    expect(table.last.rows.map(({ outcomes: [{ secret }] }) => secret)).toEqual([undefined, "trap-trap"]);
    expect(table.said).toEqual(["Sylvara and Pip find nothing."]);

    table.press(reveal("trap", "trap"), 0);
    await table.check("traps", { who: ["halfling"] }, 1);
    table.tell();
    expect(table.text).toMatch(/Nothing new to find Already known: Major trap Disarm Spring it/);
    expect(table.said.at(-1)).toBe("Pip finds nothing new.");
  });

  test("an elf does not roll in passing for a door that she has found, or her party has been told of", async () => {
    const table = new PlainTable();
    const passers = () => passingTrigger.checksAlong(table.world, legsAlong([[650, 1050, 850, 1050]])).length;
    const after = (event) => (
      table.changeSecrets([forgetting("secretDoor-door"), { secret: "secretDoor-door", add: [event] }]),
      passers()
    );
    expect(
      [{ type: "found", who: "Actor.elf" }, { type: "told" }, { type: "told", who: "Actor.dwarf" }].map(
        after,
      ),
    ).toEqual([0, 0, 1]);
  });
});

describe("the GM's own word", () => {
  const set = (table, state, trap) =>
    table.changeSecrets(changesToState(table.secrets.get("trap-trap"), state, trap));

  test("any state can follow any other, and the map agrees", () => {
    for (const [from, to] of secretStates.flatMap((one) => secretStates.map((other) => [one, other]))) {
      const table = beside([pit()]);
      set(table, from);
      set(table, to);
      expect([table.secret().state, table.thing("trap").hidden]).toEqual([to, to !== "shown"]);
    }
  });

  test("hiding what was revealed by hand needs no event", () => {
    const table = beside([doorAt("trap", [0, 0, 100, 0], { preparation: { revealed: true } })]);
    table.changeSecrets(changesToState(table.secrets.get("trap-door"), "hidden"));
    expect(table.thing("trap").hidden).toBe(true);
  });

  test("a sprung trap is shown, and one that is armed again stays in view", () => {
    const table = beside([pit()]);
    const states = ["disarmed", "armed", "sprung", "armed"].map(
      (trap) => (set(table, undefined, trap), `${table.secret().trap} ${table.secret().state}`),
    );
    expect(states).toEqual(["disarmed hidden", "armed hidden", "sprung shown", "armed shown"]);
  });

  test("an active tile is armed just while it is switched on", () => {
    const switches = [{ id: "tile", name: "", on: true, disarms: true }];
    const table = beside([pit({ switches })]);
    set(table, undefined, "disarmed");
    expect(switches[0].on).toBe(false);
    switches[0].on = true;
    expect(table.secret().trap).toBe("armed");
    switches[0].on = false;
    set(table, undefined, "armed");
    expect(switches[0].on).toBe(true);
    set(table, undefined, "sprung");
    expect([table.secret().trap, switches[0].on]).toEqual(["sprung", true]);
  });

  test("a line in the window has the steps that its state allows", async () => {
    const table = beside([
      pit({ hasSheet: true, preparation: { clue: true, opens: "gate" }, guess: "majorTrap" }),
    ]);
    const steps = (id = "trap-trap") => stepsFor(table.secrets.get(id)).join(" ");
    expect([steps(), steps("trap-clue")]).toEqual(["confirm dismiss reveal sheet spring", "reveal"]);
    table.thing("trap").preparation.trap = "majorTrap";
    for (const kind of ["traps", "doors"]) await table.check(kind, {}, 20);
    expect([steps(), steps("trap-clue")]).toEqual([
      "tellFinder reveal sheet disarm spring",
      "tellFinder reveal open",
    ]);
    set(table, undefined, "sprung");
    expect(steps()).toBe("sheet arm");
  });
});

describe("the scene's flag", () => {
  test("damage to one secret's events costs only that secret, and a newer version is not read", () => {
    const events = { a: [{ by: "", type: "found" }], b: [{ type: "lost" }], c: null };
    expect(readStored(secretsFormat, { scene: "s", events })).toEqual({
      value: { events: new Map([["a", events.a]]) },
      fault: { reason: "damaged", fields: ["events.b"] },
    });
    expect(readStored(secretsFormat, { events: 3 })).toEqual({
      fault: { reason: "damaged", fields: ["events"] },
    });
    expect(readStored(secretsFormat, { v: 2, events }).fault.reason).toBe("newer");
  });

  test("finds whose cards have been cleared are carried over from the histories and the whispers", async () => {
    const table = beside([
      pit({ preparation: { trap: "majorTrap", cache: true } }),
      doorAt("door", [700, 800, 800, 800], { hidden: true }),
    ]);
    await table.check("traps", { who: ["elf", "halfling"] }, 20, 20);
    await table.check("doors", { who: ["elf", "halfling"] }, 20, 1);
    table.cards = [];
    table.carryOver([{ card: "gone", object: "door", actorUuids: ["Actor.elf", "Actor.halfling"] }]);
    expect([...table.secrets.values()].map(({ id, foundBy }) => [id, foundBy])).toEqual([
      ["trap-trap", ["Actor.elf", "Actor.halfling"]],
      ["trap-cache", ["Actor.elf"]],
      ["door-door", ["Actor.elf"]],
    ]);
    expect([table.marks("elf").length, table.marks("halfling").length]).toEqual([1, 0]);
  });
});

test("each search of one place has its own line in the log, until it is long past", async () => {
  const table = beside([pit()]);
  const log = () => searchesIn(table.world, [table.history()]);
  for (const die of [1, 20]) await table.check("traps", {}, die);
  expect(log()).toMatchObject([
    { time: 1200, found: ["trap"] },
    { time: 600, missed: ["trap"] },
  ]);
  for (let more = 0; more < 30; more++) await table.check("traps", {}, 1);
  expect([log().length, table.tries(), log().at(-1).found]).toEqual([21, 32, ["trap"]]);
  for (const index of table.cards.keys()) table.press(undo, index);
  expect(table.history().places).toEqual([]);
});

test("whatever is searched, told, shown, overruled and undone, a secret is what the cards that stand make it", () => {
  const move = fc.record({
    name: fc.constantFrom("search", "search", "tell", "party", "reveal", "overrule", "undo"),
    who: fc.constantFrom("elf", "halfling"),
    good: fc.boolean(),
    pick: fc.nat(),
  });
  return fc.assert(
    fc.asyncProperty(fc.array(move, { maxLength: 14 }), async (moves) => {
      const table = beside([pit()]);
      /** For each card. */
      const model = [];
      const any = (test) => model.some((card) => card.finds && test(card));
      for (const { name, who, good, pick } of moves) {
        const index = pick % model.length;
        const card = model[index];
        if (name === "search") {
          const rolls = !any((one) => one.who === who || one.party || one.shown);
          await table.check("traps", { who: [who] }, good ? 20 : 1);
          model.push({ who, rolls, finds: rolls && good });
        } else if (!card?.rolls) continue;
        else if (name === "undo" || name === "overrule") {
          table.press(name === "undo" ? undo : overrule(0, 0), index);
          model[index] = name === "undo" ? {} : { who: card.who, rolls: true, finds: !card.finds };
        } else if (name === "reveal" && card.finds) {
          card.told ||= !any((one) => one.party || one.shown || (one.told && one.who === card.who));
          table.press(reveal("trap", "trap"), index);
          card.shown = true;
        } else if (name !== "reveal") {
          table.change((old) => tell(old, name === "party" ? "party" : "each", onePlayer, localize), index);
          card[name === "party" ? "party" : "told"] = true;
        }

        const shown = any((one) => one.shown);
        expect(table.secret().state).toBe(shown ? "shown" : any(() => true) ? "found" : "hidden");
        expect(table.thing("trap").hidden).toBe(!shown);
        for (const id of ["elf", "halfling"]) {
          expect(table.secret().foundBy.includes(`Actor.${id}`)).toBe(any((one) => one.who === id));
          expect(table.marks(id).length > 0).toBe(
            !shown && any((one) => one.party || (one.told && one.who === id)),
          );
        }
        if (card?.finds && model[index] === card)
          expect(buttonsOf(table.cards[index]).includes("reveal")).toBe(!shown);
      }
    }),
  );
});
