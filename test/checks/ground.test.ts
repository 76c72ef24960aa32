/** Searching rooms, sides and objects, in the demo dungeon's guardroom (30 by 25 feet) and in bare rooms. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overrule, undo } from "../../src/checks/card/actions.js";
import { tell } from "../../src/checks/card/messages.js";
import { summariesOf } from "../../src/checks/card/summary.js";
import { dialogContext } from "../../src/checks/draft/context.js";
import { specsOf } from "../../src/checks/draft/draft.js";
import { askContext, requestsFor } from "../../src/checks/draft/request.js";
import { emptyHistory } from "../../src/checks/history/history.js";
import { specsFor } from "../../src/checks/kinds/catalogue.js";
import { passingTrigger } from "../../src/checks/kinds/passing/trigger.js";
import { typedScope } from "../../src/checks/kinds/places/scope.js";
import { searchesIn } from "../../src/checks/kinds/search/searches.js";
import { shadedKinds, shadingOf } from "../../src/checks/kinds/search/shading.js";
import { tellFinder } from "../../src/checks/kinds/secret-actions.js";
import { readHistory } from "../../src/checks/storage/history.js";
import { rowsOf } from "../../src/checks/storage/outcomes.js";
import { along } from "../../src/map/geometry.js";
import { ruleSetIds } from "../../src/rules/catalogue.js";
import { totalOf } from "../../src/rules/roll-spec.js";
import { timesUsualRuns } from "../runs.js";
import {
  buttonsOf,
  creature,
  doorAt,
  english,
  hero,
  legsAlong,
  localize,
  onePlayer,
  PlainTable,
  reveal,
  trapAt,
  wallAt,
} from "./support.js";

const ROOM = { area: "room" };

/** A room 30 feet square, with so many searchers in it. */
function inRoom(count, more = {}) {
  const corners = [
    [0, 0, 600, 0],
    [600, 0, 600, 600],
    [600, 600, 0, 600],
    [0, 600, 0, 0],
  ];
  const characters = Array.from({ length: count }, (_, index) =>
    hero(index ? `hero${index}` : "elf", 150 + (index % 3) * 150, 150 + Math.floor(index / 3) * 150),
  );
  const table = new PlainTable({
    walls: corners.map(wallAt),
    doorsAndTraps: [],
    creatures: [],
    characters,
    ...more,
  });
  const search = (kind, scope = ROOM, { who = characters.map(({ id }) => id), ...spec } = {}, ...dice) =>
    table.run(
      specsFor(kind, { inputs: {}, scope, participants: who.map((character) => ({ character })), ...spec }),
      ...dice,
    );
  return Object.assign(table, { search });
}

const turns = (card) => card.clock.seconds / 600;
const foundBy = (card) => summariesOf("", card)[0].results.map(({ found }) => found);
const secret = (id, line, more) => doorAt(id, line, { hidden: true, ...more });

test.each([
  ["adnd1e", 1, "doors", ROOM, 6],
  ["adnd1e", 1, "traps", ROOM, 3],
  ["adnd1e", 1, "both", ROOM, 9],
  ["adnd1e", 3, "doors", ROOM, 2],
  ["adnd1e", 3, "traps", ROOM, 1],
  ["adnd1e", 3, "doors", { ...ROOM, thorough: true }, 6],
  ["adnd1e", 1, "doors", { ...ROOM, sides: ["north"] }, 2],
  ["adnd1e", 9, "both", {}, 2],
  ["x-in-6", 1, "doors", ROOM, 12],
  ["x-in-6", 2, "traps", ROOM, 5],
])(
  "under %s, %i searching a 30-foot room for %s, %j, take %i turns",
  async (rules, count, kind, scope, expected) => {
    const card = await inRoom(count, { rules }).search(kind, scope);
    expect([turns(card), summariesOf("", card).map(({ seconds }) => seconds)]).toEqual([
      expected,
      [expected * 600],
    ]);
  },
);

test("the GM's own time is that of the whole search", async () => {
  expect((await inRoom(2).search("both", ROOM, { seconds: 300 })).clock.seconds).toBe(300);
});

test("a shared search rolls for each thing once, and a thorough one for everybody", async () => {
  const doorsAndTraps = [
    secret("north", [100, 0, 200, 0]),
    secret("south", [400, 600, 500, 600]),
    secret("beyond", [700, 0, 700, 100]),
  ];
  const shared = foundBy(await inRoom(4, { doorsAndTraps }).search("doors"));
  expect([shared.flat().sort(), shared[0]]).toEqual([["north", "south"], ["north"]]);
  expect(foundBy(await inRoom(2, { doorsAndTraps }).search("doors", { ...ROOM, thorough: true }))).toEqual(
    Array(2).fill(["north", "south"]),
  );
  expect(
    foundBy(await inRoom(1, { doorsAndTraps }).search("doors", { ...ROOM, sides: ["south", "east"] })),
  ).toEqual([["south"]]);
  expect(foundBy(await inRoom(1, { doorsAndTraps }).search("doors", { ...ROOM, within: 15 }))).toEqual([
    ["north"],
  ]);
});

test("a second search is refused, and only new ground takes time", async () => {
  const table = inRoom(9);
  const eight = table.world.characters.slice(0, 8).map(({ id }) => id);
  await table.search("doors", ROOM, { who: eight });
  await expect(table.search("doors", ROOM, { who: eight })).rejects.toMatchObject({
    data: { reasons: expect.stringContaining("already searched") },
  });
  expect(turns(await table.search("doors", { ...ROOM, sides: ["north"] }, { who: ["hero8"] }))).toBe(2);
  expect(turns(await table.search("doors", ROOM, { who: ["hero8"] }))).toBeLessThan(6);
  await expect(table.search("doors", {}, { who: ["hero8"] })).rejects.toThrow("allBarred");
  table.press(undo, 0);
  expect(turns(await table.search("doors", ROOM, { who: eight }))).toBe(1);
  const [{ results }] = summariesOf("", await table.search("both", { ...ROOM, thorough: true }));
  expect(results.map(({ barred }) => barred)).toEqual(Array(9).fill(false));
});

test("a step onto new ground, or through a door, earns a roll", async () => {
  const table = new PlainTable();
  for (const [kind, x, y] of [
    ["doors", 750, 850],
    ["doors", 750, 1050],
    ["traps", 250, 1050],
    ["traps", 250, 1150],
  ]) {
    table.move("elf", x, y);
    await table.check(kind);
  }
  expect(table.cards.map((card) => foundBy(card)[0])).toEqual([[], ["secretDoor"], [], []]);
});

test("a search of version 1 counts as the ground around its spot", async () => {
  const table = inRoom(1);
  table.who("elf").history = readHistory(
    { ...emptyHistory("scene", "elf"), v: 1, jobs: [], places: [["d", [150, 150], 1, 0, 0]] },
    "scene",
  );
  await expect(table.search("doors", {})).rejects.toThrow("allBarred");
  expect(searchesIn(table.world, [table.history()])).toMatchObject([
    { kind: "doors", names: ["elf"], found: [] },
  ]);
});

describe("one object", () => {
  function byChest(more?) {
    const chest = trapAt(
      "chest",
      250,
      150,
      { trap: "minorTrap", cache: true },
      { type: "Token", name: "Mimic's lair", hidden: false },
    );
    const objects = [chest, trapAt("rug", 150, 250, {}), trapAt("far", 550, 550, {})];
    return inRoom(1, {
      doorsAndTraps: [chest, trapAt("pit", 150, 150, { trap: "minorTrap" })],
      objects,
      ...more,
    });
  }

  test("covers what is marked on it alone, in a round, once, and uses up no ground", async () => {
    const table = byChest();
    const card = await table.search("both", { object: "chest" });
    expect([foundBy(card), card.clock.seconds]).toEqual([[["chest"]], 120]);
    table.tell();
    expect(table.said).toEqual(["elf finds a hiding place to the east.", "elf finds a trap to the east."]);
    expect(buttonsOf(table.card)).toContain("reveal");
    await expect(table.search("traps", { object: "chest" })).rejects.toThrow("allBarred");
    expect(foundBy(await table.search("traps", {}))).toEqual([["pit"]]);
    expect(table.text).toContain("Already known: Minor trap");
    expect(foundBy(await table.search("traps", { object: "rug" }))).toEqual([[]]);
    expect(turns(await byChest({ rules: "x-in-6" }).search("traps", { object: "chest" }))).toBe(1);
  });

  test("must be in sight and reach, and is offered without its name", async () => {
    const table = byChest();
    await expect(table.search("traps", { object: "pit" })).rejects.toThrow("objectGone");
    await expect(table.search("traps", { object: "far" })).rejects.toThrow("allBarred");
    expect(() => requestsFor(table.world, { kind: "traps", note: "", scope: { object: "far" } })).toThrow(
      "objectTooFar",
    );
    expect(
      askContext(table.world, { kind: "traps", note: "" }, localize).scope.choices.map(({ label }) => label),
    ).toEqual(["What is in reach", "This room", "The thing to the east", "The thing to the south"]);
  });
});

test("each target is read on its own die, and every die is rolled whatever is there", async () => {
  for (const doorsAndTraps of [
    [],
    [trapAt("needle", 150, 150, { trap: "minorTrap" }), trapAt("pit", 250, 150, { trap: "majorTrap" })],
  ]) {
    const table = inRoom(1, { rules: "x-in-6", doorsAndTraps });
    table.who("elf").values.findTraps = 20;
    const card = await table.search("traps", {}, {}, 6, 6);
    expect([table.rolled, foundBy(card)]).toEqual([
      [100, 6],
      [doorsAndTraps.slice(0, 1).map(({ id }) => id)],
    ]);
  }
});

test("by the book an elf finds a secret door on 2 in 6", async () => {
  const table = new PlainTable({ searchRules: "adnd2e" });
  table.move("elf", 750, 1050);
  expect(summariesOf("", await table.check("doors", {}, 2))).toMatchObject([
    { rules: "adnd2e", results: [{ found: ["secretDoor"] }] },
  ]);
  expect(table.text).toContain("d6: 2, needs 2 or less");
});

test("a find's name and note are the GM's, and its finder gets its words and a mark", async () => {
  const preparation = { name: "Zqway", note: "Zqnote", words: "a draught behind the shelves" };
  const table = inRoom(2, { doorsAndTraps: [secret("north", [100, 0, 200, 0], { preparation })] });
  await table.search("doors");
  expect(table.text).toContain("Secret door (north) · Zqway · Zqnote");
  table.press(tellFinder);
  expect(table.said).toEqual(["elf finds a draught behind the shelves."]);
  expect([table.marks("elf"), table.marks("hero1")]).toEqual([[{ style: "found", x: 150, y: 0 }], []]);
  expect(JSON.stringify(table.messages)).not.toContain("Zq");
  table.press(reveal("north"));
  expect([table.marks("elf"), table.said.length]).toEqual([[], 1]);
});

test("a good roll on a share that hides nothing is no failure, and an overruled find is hidden again", async () => {
  const table = inRoom(3, { doorsAndTraps: [secret("west", [0, 100, 0, 200])] });
  await table.search("doors", ROOM, {}, 1, 1, 100);
  expect(table.text).toMatch(/elf finds a secret door.*Failed: hero2 Nothing where they looked: hero1 Tell/);
  table.press(reveal("west"));
  expect(table.thing("west").hidden).toBe(false);
  table.press(overrule(0, 0));
  expect(table.thing("west").hidden).toBe(true);
  expect(table.text).toContain("Missed: Secret door");
});

test("a plain door's modifier counts for listening, and that of anything to be found does not", async () => {
  const table = new PlainTable({ rules: "palladium" });
  const targets = [];
  for (const more of [{}, { trap: "minorTrap" }, { revealed: true }]) {
    table.thing("orcDoor").preparation = { modifier: -2, difficulty: "difficult", ...more };
    const { result } = (await table.listen()).checks[0].rows[0].outcomes[0];
    targets.push(result.target - totalOf(result.terms));
  }
  expect(targets).toEqual([18, 7, 7]);
});

test("the shading has the ground of each kind and character, and what became of each hidden thing", async () => {
  const doorsAndTraps = [
    secret("a", [100, 0, 200, 0]),
    secret("b", [600, 100, 600, 200]),
    secret("c", [100, 600, 200, 600]),
  ];
  const table = inRoom(3, { doorsAndTraps });
  await table.search("doors", {}, { who: ["elf", "hero2"] }, 1, 100);
  await table.search("traps", ROOM, { who: ["hero1"] });
  const styles = (who, shown) =>
    shadingOf(table.world, who.map(table.history), shown).map(({ style }) => style);
  expect(styles(["elf", "hero1", "hero2"], shadedKinds)).toEqual([
    "doors",
    "found",
    "missed",
    "untried",
    "traps",
  ]);
  expect(styles(["hero1"], ["doors"])).toEqual(["found", "untried", "untried"]);
  expect(shadingOf(table.world, [table.history("hero1")], ["traps"])).toMatchObject([
    { rectangles: [{ x: 0, y: 0, width: 600, height: 600 }] },
  ]);
  expect(searchesIn(table.world, ["elf", "hero1", "hero2"].map(table.history))).toMatchObject([
    { kind: "traps", names: ["hero1"], squareFeet: 900, found: [], missed: [] },
    { kind: "doors", names: ["elf", "hero2"], found: ["a"], missed: ["b"] },
  ]);
});

test("the dialog ticks the party in the room, outlines it, and gives the time", () => {
  const { world } = inRoom(3);
  world.characters.push(hero("outside", 900, 100));
  const shown = (selected, typed = []) =>
    dialogContext(
      world,
      { kind: "both", selected, requests: [], typed: new Map([...typedScope(ROOM), ...typed]) },
      english,
    );
  for (const selected of [[], ["hero1"]])
    expect(shown(selected).party.map(({ ticked }) => ticked)).toEqual([true, true, true]);
  expect(shown([])).toMatchObject({
    time: { choices: [{ checked: false }, { label: "Whole room (3 turns)", checked: true }] },
    figures: [{ rectangles: [{ width: 600, height: 600 }] }],
  });
  expect(shown([], [["minutes", "0"]]).time.text).toBe("Takes 0 sec");
  const specs = (typed) =>
    specsOf(
      world,
      { kind: "both", selected: [], requests: [], typed: new Map([...typedScope(ROOM), ...typed]) },
      localize,
    );
  expect(
    specs([
      ["within", " 4,5 m"],
      ["north", true],
      ["minutes", "5"],
    ]),
  ).toMatchObject([
    { kind: "doors", seconds: 300, scope: { sides: ["north"], within: expect.closeTo(14.76) } },
    { kind: "traps", seconds: 0 },
  ]);
  expect(() => specs([["within", "far"]])).toThrow("notADistance");
});

test("nothing hidden changes the ground, time, dice or refusals that a player sees", () => {
  const point = fc.integer({ min: 20, max: 580 });
  const hidden = fc.record({
    wall: fc.nat(3),
    from: fc.nat(4),
    open: fc.boolean(),
    trap: fc.tuple(point, point),
    modifier: fc.integer({ min: -9, max: 9 }),
  });
  const scope = fc.constantFrom(
    {},
    ROOM,
    { ...ROOM, thorough: true },
    { ...ROOM, sides: ["east"] },
    { ...ROOM, within: 12 },
  );
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ruleSetIds),
      hidden,
      fc.array(scope, { minLength: 2, maxLength: 3 }),
      async (rules, secrets, scopes) => {
        const [bare, full] = [inRoom(2, { rules }), inRoom(2, { rules })];
        const [{ line }] = full.world.walls.splice(secrets.wall, 1);
        const piece = (from, to) =>
          [along(line, from / 5), along(line, to / 5)].flatMap(({ x, y }) => [x, y]);
        const door = piece(secrets.from, secrets.from + 1);
        const preparation = { modifier: secrets.modifier };
        full.world.walls.push(wallAt(piece(0, secrets.from)), wallAt(piece(secrets.from + 1, 5)), {
          ...wallAt(door),
          secret: true,
          solid: !secrets.open,
        });
        full.world.doorsAndTraps = [
          secret("door", door, { preparation }),
          trapAt("pit", ...secrets.trap, { ...preparation, trap: "majorTrap" }),
        ];
        full.world.creatures = [creature("Orc", 300, 300)];

        async function seenAt(table) {
          const seen = [];
          for (const one of scopes) {
            seen.push(askContext(table.world, { kind: "both", note: "", scope: one }, localize));
            const rowsSeen = (card) =>
              rowsOf(card).map(({ barredReason, record }) => [barredReason, record?.place]);
            seen.push(await table.search("both", one).then(rowsSeen, ({ data }) => data));
          }
          return [seen, table.world.worldTime, table.rolled];
        }
        expect(await seenAt(full)).toEqual(await seenAt(bare));
      },
    ),
    timesUsualRuns(0.3),
  );
});

describe("passing a hidden door", () => {
  const PAST = [[150, 1050, 1250, 1050]];
  const passers = (table, choice = "auto", path = PAST) =>
    passingTrigger
      .checksAlong({ ...table.world, passingDoors: choice }, legsAlong(path))
      .map(({ participants }) => participants[0].character);

  test("is rolled once, for an elf whose path comes within ten feet with no wall between", async () => {
    const table = new PlainTable();
    expect([
      passers(table),
      passers(table, "auto", [[150, 850, 1250, 850]]),
      passers(table, "auto", [[950, 1150, 950, 1450]]),
    ]).toEqual([["elf"], [], []]);
    const card = await table.run(passingTrigger.checksAlong(table.world, legsAlong(PAST)), 1);
    expect(summariesOf("", card)).toMatchObject([
      { task: "notice", seconds: 0, results: [{ success: true, found: ["secretDoor"] }] },
    ]);
    expect(table.text).toMatch(/In passing: Sylvara finds a secret door Secret door \(south\)/);
    expect(passers(table)).toEqual([]);
    table.move("elf", 750, 1050);
    expect(foundBy(await table.check("doors"))).toEqual([[]]);
    expect(table.text).toContain("Already known: Secret door");
  });

  test.each([
    [1, "found"],
    [2, "missed"],
  ])("marks the door on the GM's map, and no trap: a roll of %d leaves it %s", async (roll, style) => {
    const table = new PlainTable();
    await table.run(passingTrigger.checksAlong(table.world, legsAlong(PAST)), roll);
    const styles = (kind) => shadingOf(table.world, [table.history()], [kind]).map(({ style }) => style);
    expect([styles("doors"), styles("traps")]).toEqual([[style], ["untried"]]);
  });

  test("is refused if the door has gone by the time it is rolled", async () => {
    const table = new PlainTable();
    const specs = passingTrigger.checksAlong(table.world, legsAlong(PAST));
    table.world.doorsAndTraps = [];
    await expect(table.run(specs, 1)).rejects.toThrow("doorGone");
  });

  test("tells nothing of a failure", async () => {
    const table = new PlainTable();
    await table.run(passingTrigger.checksAlong(table.world, legsAlong(PAST)), 2);
    expect([tell(table.card, "each", onePlayer, localize) === table.card, passers(table)]).toEqual([
      true,
      [],
    ]);
  });

  test.each([
    ["adnd2e", "auto", {}, true],
    ["gurps", "auto", {}, false],
    ["gurps", "all", {}, true],
    ["gurps", "auto", { passing: 2 }, true],
    ["adnd1e", "concealed", {}, false],
    ["adnd1e", "off", { passing: 2 }, false],
    ["adnd1e", "auto", { blind: true }, false],
    ["adnd1e", "auto", { passing: 0 }, false],
  ])("under %s, set to %s, with %j: %s", (rules, choice, values, rolls) => {
    const table = new PlainTable({ rules });
    Object.assign(table.who("elf").values, values);
    expect(passers(table, choice)).toEqual(rolls ? ["elf"] : []);
  });
});

test("a search of a tile that stands for a secret door is a search of that door, and of no other", async () => {
  const tile = doorAt("tile", [100, 0, 200, 0], { type: "Tile", standsFor: "near" });
  const doors = [secret("other", [200, 0, 300, 0]), secret("near", [100, 0, 200, 0]), tile];
  const table = inRoom(1, { doorsAndTraps: doors, objects: [tile] });
  expect(foundBy(await table.search("doors", { object: "tile" }))).toEqual([["near"]]);
});

test.each([
  [ROOM, "30"],
  [{ ...ROOM, thorough: true }, "10"],
])("the dialog offers the minutes that a search of %j takes", (scope, minutes) => {
  const draft = {
    kind: "doors",
    selected: ["elf", "hero1"],
    requests: [],
    typed: new Map(typedScope(scope)),
  };
  expect(dialogContext(inRoom(2).world, draft, english).time.control.placeholder).toBe(minutes);
});
