/** A search of a room that goes turn by turn. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { repeatsOf, undo } from "../../src/checks/card/actions.js";
import { followsUp } from "../../src/checks/card/following.js";
import { summariesOf } from "../../src/checks/card/summary.js";
import { dialogContext } from "../../src/checks/draft/context.js";
import { requestsFor } from "../../src/checks/draft/request.js";
import { specsForRequests } from "../../src/checks/draft/waiting.js";
import { specsFor } from "../../src/checks/kinds/catalogue.js";
import { gameTime, roughGameTime } from "../../src/checks/kinds/game-words.js";
import { typedScope } from "../../src/checks/kinds/places/scope.js";
import { searchesIn } from "../../src/checks/kinds/search/searches.js";
import { shadingOf } from "../../src/checks/kinds/search/shading.js";
import { rowsOf } from "../../src/checks/storage/outcomes.js";
import { decodeGround } from "../../src/map/ground/encoding.js";
import { boxShape } from "../../src/map/shape.js";
import { sum } from "../../src/rules/roll-spec.js";
import { timesUsualRuns } from "../runs.js";
import {
  at,
  buttonsOf,
  contextOf,
  doorAt,
  dungeonSnapshot,
  english,
  hero,
  markupOf,
  PlainTable,
  trapAt,
  wallAt,
} from "./support.js";

const ROOM = { area: "room" };
const box = (left, top, width, height) =>
  boxShape({ x: left + width / 2, y: top + height / 2 }, width, height).edges.map(wallAt);
const secret = (id, line, more?) => doorAt(id, line, { hidden: true, ...more });
const note = (name, x, y, levels = []) => ({ name, centre: { x, y }, levels });

/** A room 30 feet square, with Ann in its north-west corner. Alone she needs 3 turns for traps and 6 for doors. */
function hall(more = {}) {
  const table = new PlainTable({
    walls: box(0, 0, 600, 600),
    doorsAndTraps: [],
    creatures: [],
    characters: [hero("Ann", 50, 50)],
    ...more,
  });
  const search = (
    { kind = "both", who = table.world.characters.map(({ id }) => id), ...spec } = {},
    ...dice
  ) =>
    table.run(
      specsFor(kind, {
        inputs: {},
        scope: ROOM,
        participants: who.map((character) => ({ character })),
        ...spec,
      }),
      ...dice,
    );
  return Object.assign(table, { search, searchOn: (...dice) => table.follow("searchOn", {}, ...dice) });
}

const summary = (card) => summariesOf("", card)[0];
const progress = (card) => [card.clock.seconds / 600, summary(card).turnsLeft];
const kindsOf = (card) => card.checks.map(({ spec }) => spec.kind).join();
const cellsOn = (cards, kind) =>
  cards
    .flatMap(rowsOf)
    .flatMap(({ record }) => (record?.kind === kind ? [...decodeGround(record.place.cells)] : []));

test("traps come before doors, the nearest ground first, and each card sums up and folds the last", async () => {
  const doorsAndTraps = [
    trapAt("near", 150, 150, { trap: "majorTrap", name: "Pit" }),
    trapAt("far", 550, 550, { trap: "majorTrap" }),
    secret("door", [600, 500, 600, 600]),
  ];
  const table = hall({ rules: "palladium", doorsAndTraps, notes: [note("12. Guardroom", 300, 300)] });
  await table.search({ turns: 1 }, 20);
  expect(summary(table.card)).toMatchObject({
    room: "12. Guardroom",
    turnsLeft: 8,
    seconds: 600,
    results: [{ found: ["near"] }],
  });
  expect(table.text).toMatch(/12\. Guardroom · 8 turns left Search on Tell each player Search · 1 turn/);
  expect(buttonsOf(table.card)).not.toContain("again");
  table.tell();
  expect(table.said).toEqual(["Ann finds a trap to the southeast.", "Ann has not finished searching."]);

  for (let turn = 0; turn < 3; turn++) await table.searchOn(1);
  expect(table.text).toMatch(
    /Found earlier: Major trap · Pit Disarm Spring it Missed earlier: Major trap 12\. Guardroom · 5 turns left/,
  );
  while (summary(table.card).turnsLeft) await table.searchOn(20);
  expect(table.cards.map(kindsOf)).toEqual([...Array(3).fill("traps"), ...Array(6).fill("doors")]);
  expect([summary(table.card).results[0].found, table.world.worldTime]).toEqual([["door"], 5400]);
  expect(table.text).toContain("12. Guardroom · The search is finished");
  expect(buttonsOf(table.card).filter((name) => ["searchOn", "again"].includes(name))).toEqual(["again"]);
  expect(table.cards.slice(1).every((card, index) => followsUp(card, table.cards[index]))).toBe(true);
  expect(contextOf(table.cards[1], true).heading).toBe("Nobody finds anything · 12. Guardroom");
  expect(searchesIn(table.world, [table.history("Ann")])).toMatchObject([
    { kind: "doors", room: "12. Guardroom", squareFeet: 900, found: ["door"] },
    { kind: "traps", squareFeet: 900, found: ["near"], missed: ["far"] },
  ]);
  await expect(table.run(repeatsOf(table.cards[0]))).rejects.toMatchObject({
    data: { reasons: "Ann: Has no unfinished search here." },
  });

  const again = await table.search({ turns: 1 });
  expect([progress(again), followsUp(again, table.cards[8])]).toEqual([[1, 8], false]);
});

test.each([
  [{ turns: "usual" }, [1, 8], "traps"],
  [{ turns: "usual", kind: "traps" }, [3, 0], "traps"],
  [{ turns: 4 }, [4, 5], "doors,traps"],
  [{ turns: 99 }, [9, 0], "doors,traps"],
  [{}, [9, 0], "doors,traps"],
  [{ turns: 1, seconds: 300 }, [0.5, 8], "traps"],
])("%j spends and leaves %j, on %s", async (spec, expected, kinds) => {
  const card = await hall().search(spec);
  expect([progress(card), kindsOf(card), summary(card).seconds]).toEqual([
    expected,
    kinds,
    expected[0] * 600,
  ]);
  expect(markupOf(card).match(/turns left/g)?.length).toBe(expected[1] ? 1 : undefined);
});

describe.each(["adnd1e", "palladium"])("under %s", (rules) => {
  test("a later search takes up the rest, though only traps were finished, and Undo reopens its own turn", async () => {
    const table = hall({ rules });
    await table.search({ turns: 3 });
    table.move("Ann", 550, 550);
    expect([progress(await table.search()), kindsOf(table.card)]).toEqual([[6, 0], "doors"]);
    table.press(undo);
    expect([progress(await table.search({ turns: 1 })), table.world.worldTime]).toEqual([[1, 5], 2400]);
    table.press(undo, 0);
    expect(progress(await table.search())).toEqual([8, 0]);
  });

  test("whoever joins covers only what is left, though the first searcher has gone", async () => {
    const table = hall({
      rules,
      characters: [hero("Ann", 50, 50), hero("Bob", 550, 50), hero("Cat", 550, 550)],
    });
    await table.search({ kind: "doors", who: ["Ann"], turns: 2 });
    table.world.otherHistories = [["Ann", table.history("Ann")]];
    table.world.characters.shift();
    expect(progress(await table.search({ kind: "doors" }))).toEqual([2, 0]);
    const cells = cellsOn(table.cards, "doors");
    expect([cells.length, new Set(cells).size]).toEqual([144, 144]);
  });
});

test("a search of other sides is another search, and one that has nothing left is begun anew", async () => {
  const table = hall({ rules: "palladium" });
  await table.search({ turns: 4 });
  expect(progress(await table.search({ kind: "doors", scope: { ...ROOM, sides: ["north"] } }))).toEqual([
    2, 0,
  ]);
  expect(progress(await table.search({ kind: "traps" }))).toEqual([3, 0]);
  expect(progress(await table.search())).toEqual([8, 0]);
  expect(progress(await table.search())).toEqual([9, 0]);
});

test("a split party searches both its rooms in the longer of their times, and whoever is done or gone drops out", async () => {
  // The corridor takes 1 turn for traps and 7 for doors, and the hall 3 and 6.
  const more = () => ({
    walls: [...box(0, 0, 600, 600), ...box(0, 700, 1300, 100), ...box(900, 0, 100, 100)],
    characters: [hero("Ann", 50, 50), hero("Bob", 50, 750), hero("Cat", 950, 50)],
    notes: [note("Hall", 300, 300), note("Corridor", 650, 750)],
  });
  const whole = await hall(more()).search();
  expect([progress(whole), summary(whole).seconds]).toEqual([[9, 0], 5400]);

  const table = hall(more());
  await table.search({ turns: 1 });
  expect(table.text).toContain("Hall · 8 turns left Corridor · 7 turns left 1 turn left");
  expect([progress(await table.searchOn()), kindsOf(table.card)]).toEqual([[1, 7], "doors,traps"]);
  table.move("Bob", 950, 50);
  await table.searchOn();
  expect(rowsOf(table.card).map(({ name }) => name)).toEqual(["Ann"]);
  expect(table.text).toContain("Hall · 6 turns left");
  expect(rowsOf(await table.searchOn()).map(({ name }) => name)).toEqual(["Ann"]);
});

test("a searcher who is barred takes nothing from a turn's card", async () => {
  const characters = [hero("Ann", 50, 50), hero("Bob", 550, 50, { conditions: ["unconscious"] })];
  const table = hall({ characters });
  const card = await table.search({ turns: 1 });
  expect([kindsOf(card), rowsOf(card).filter(({ barredReason }) => barredReason).length]).toEqual([
    "traps",
    1,
  ]);
  expect(table.text).toContain("8 turns left");
});

test("at the quick pace any room takes a turn for both, and three if thorough", async () => {
  const quick = () => hall({ searchPace: "quick", characters: [hero("Ann", 50, 50), hero("Bob", 550, 50)] });
  const card = await quick().search({ turns: 1 });
  expect([progress(card), kindsOf(card), summary(card).seconds]).toEqual([[1, 0], "doors,traps", 600]);
  const scope = { ...ROOM, thorough: true };
  expect(progress(await quick().search({ scope, turns: "usual" }))).toEqual([3, 0]);
  expect(progress(await quick().search({ scope, turns: 1 }))).toEqual([1, 2]);
});

test("a request spends what Enter would, and its player is told that the search goes on", async () => {
  const table = hall();
  const [request] = requestsFor(table.world, { kind: "both", note: "", scope: ROOM });
  await table.run(specsForRequests([{ id: "request", request }]));
  table.tell();
  expect([progress(table.card), table.said]).toEqual([
    [1, 8],
    ["Ann finds nothing.", "Ann has not finished searching."],
  ]);
  expect(progress(await table.searchOn())).toEqual([1, 7]);
});

test("the dialog offers one turn or the whole room, and outlines what is chosen", async () => {
  const table = hall({
    notes: [
      note("Stairs", 50, 550),
      note("Hall", 250, 350),
      note("Attic", 300, 300, ["up"]),
      note("Yard", 900, 300),
    ],
  });
  table.who("Ann").position.level = "down";
  const shown = (kind, ...typed) =>
    dialogContext(
      table.world,
      { kind, selected: [], requests: [], typed: new Map([...typedScope(ROOM), ...typed]) },
      english,
    );
  const offered = ({ time }) => time.choices.map(({ label, checked }) => (checked ? `[${label}]` : label));
  const squareFeet = ({ figures: [{ rectangles }] }) =>
    sum(rectangles.map(({ width, height }) => width * height)) / 400;
  expect(shown("both").heading).toBe("Hall");
  expect([offered(shown("both")), squareFeet(shown("both"))]).toEqual([
    ["[One turn (10 min)]", "Whole room (9 turns)"],
    400,
  ]);
  expect(squareFeet(shown("both", ["turns", "all"]))).toBe(900);
  expect(offered(shown("traps"))).toEqual(["One turn (10 min)", "[Whole room (3 turns)]"]);
  expect(offered(shown("traps", ["turns", "1"]))[0]).toBe("[One turn (10 min)]");
  await table.search({ turns: 2 });
  expect(offered(shown("both"))[1]).toBe("Whole room (7 turns to go)");
  expect(shown("traps").time).toMatchObject({ text: "Takes 1 turn", choices: [] });
});

describe("in a shared search", () => {
  /** The pit and the needle lie in the shares of Ann and Bob, who are no thieves. */
  function withThief(rules, more = {}) {
    const doorsAndTraps = [
      trapAt("pit", 50, 50, { trap: "majorTrap" }),
      trapAt("needle", 50, 550, { trap: "minorTrap" }),
    ];
    const thief = hero("Pip", 550, 300, { values: { findTraps: 60, perceptionBase: 7 }, ...more });
    return hall({ rules, doorsAndTraps, characters: [hero("Ann", 50, 50), hero("Bob", 50, 550), thief] });
  }
  const rolledFor = (card) =>
    rowsOf(card).map(({ outcomes }) => outcomes.flatMap((outcome) => outcome.secret ?? []).join());

  test("the thief rolls for a minor trap, and for whatever its holder cannot find, with the same time and dice", async () => {
    const [table, bare] = [withThief("perception"), withThief("perception")];
    bare.world.doorsAndTraps = [];
    const [card, bareCard] = [await table.search({ kind: "traps" }), await bare.search({ kind: "traps" })];
    expect(rolledFor(card)).toEqual(["", "", "pit-trap,needle-trap"]);
    expect([table.rolled, card.clock]).toEqual([bare.rolled, bareCard.clock]);
  });

  test("a major trap stays with a holder who has any chance, and a thief far overhead gets none", async () => {
    expect(rolledFor(await withThief("x-in-6").search({ kind: "traps" }))).toEqual([
      "pit-trap",
      "",
      "needle-trap",
    ]);
    const flying = withThief("perception", { position: { ...at(550, 300), elevation: 30 } });
    expect(rolledFor(await flying.search({ kind: "traps" })).map(Boolean)).toEqual([true, false, false]);
  });
});

test("under X-in-6 a listen can be tried again after eight hours, and its chance is in 6", async () => {
  const table = new PlainTable({ rules: "x-in-6" });
  await table.listen({}, 6);
  expect(table.text).toContain("Listen · 1 round");
  table.world.worldTime += 8 * 3600 - 1;
  await expect(table.listen()).rejects.toThrow("allBarred");
  table.world.worldTime += 1;
  await table.listen();
  await expect(table.listen()).rejects.toThrow("allBarred");
  const odds = (kind) =>
    dialogContext(
      table.world,
      { kind, selected: ["human"], requests: [], typed: new Map([["modifier", "1"]]) },
      english,
    ).party[0].odds;
  expect([odds("listen"), odds("doors")]).toEqual(["2 in 6", expect.stringMatching(/2 in 6, .*2 in 6/)]);
});

test.each([
  [60, "1 round", "1 round"],
  [360, "6 rounds", "6 rounds"],
  [1320, "2 turns 2 rounds", "2 turns"],
  [90, "1 min 30 sec", "1 round"],
  [30, "30 sec", "30 sec"],
  [86_400, "144 turns", "1 day"],
])("%i seconds are %s, or roughly %s", (seconds, exact, rough) => {
  const lengths = dungeonSnapshot();
  expect([gameTime(seconds, lengths, english), roughGameTime(seconds, lengths, english)]).toEqual([
    exact,
    rough,
  ]);
});

test("one more search changes only the pieces of the shading that it touches", async () => {
  const table = hall({
    walls: [...box(0, 0, 600, 600), ...box(1400, 0, 400, 400), ...box(5000, 0, 400, 400)],
  });
  const pieces = () => shadingOf(table.world, [table.history("Ann")], ["traps"]);
  for (const x of [50, 5050]) {
    table.move("Ann", x, 50);
    await table.search();
  }
  const before = pieces();
  table.move("Ann", 1450, 50);
  await table.search();
  expect(pieces()).toHaveLength(3);
  expect(pieces()).toContainEqual(before[1]);
  // The room lies across two pieces, and has no line between them.
  expect(
    pieces()
      .flatMap(({ boundary }) => boundary)
      .filter(([x0, , x1]) => x0 === 1600 && x1 === 1600),
  ).toEqual([]);
});

test("turn by turn, the same searchers cover the same ground in the same time, whatever is hidden", () => {
  const share = fc.integer({ min: 5, max: 95 }).map((percent) => percent / 100);
  const place = fc.tuple(share, share);
  const setting = fc.record({
    rules: fc.constantFrom("adnd1e", "palladium", "x-in-6", "gurps"),
    searchPace: fc.constantFrom("books", "books", "quick"),
    width: fc.integer({ min: 200, max: 800 }),
    height: fc.integer({ min: 200, max: 600 }),
    searchers: fc.array(place, { minLength: 1, maxLength: 4 }),
    things: fc.array(place, { minLength: 1, maxLength: 3 }),
    kind: fc.constantFrom("both", "both", "doors", "traps"),
    scope: fc.constantFrom(ROOM, ROOM, { ...ROOM, thorough: true }, { ...ROOM, sides: ["north", "east"] }),
    hasSearched: fc.boolean(),
    turns: fc.integer({ min: 1, max: 3 }),
  });
  return fc.assert(
    fc.asyncProperty(
      setting,
      async ({ width, height, searchers, things, kind, scope, hasSearched, turns, ...settings }) => {
        async function play(hides, spec) {
          const doorsAndTraps = (hides ? things : []).map(([x, y], index) =>
            trapAt(`thing${index}`, x * width, y * height, { trap: "minorTrap", cache: true }),
          );
          const characters = searchers.map(([x, y], index) => hero(`hero${index}`, x * width, y * height));
          const table = hall({ ...settings, walls: box(0, 0, width, height), doorsAndTraps, characters });
          if (hasSearched) await table.search({ kind, scope: {}, who: ["hero0"] });
          const cards = [];
          do cards.push(await table.search({ kind, scope, ...spec }).catch(() => undefined));
          while (cards.at(-1) && summary(cards.at(-1)).turnsLeft);
          return { cards: cards.filter(Boolean), time: table.world.worldTime };
        }
        const [whole, stepwise, bare] = [
          await play(true, {}),
          await play(true, { turns }),
          await play(false, { turns }),
        ];
        expect(stepwise.time).toBe(whole.time);
        for (const one of ["doors", "traps"])
          expect(cellsOn(stepwise.cards, one).sort()).toEqual(cellsOn(whole.cards, one).sort());
        const rolls = stepwise.cards
          .flatMap(rowsOf)
          .flatMap(({ character, outcomes }) =>
            outcomes.flatMap((one) => (one.secret ? [`${character} ${one.secret}`] : [])),
          );
        expect(rolls).toEqual([...new Set(rolls)]);
        const total = sum(whole.cards.map((card) => progress(card)[0]));
        expect(stepwise.cards.map((card) => summary(card).turnsLeft)).toEqual(
          stepwise.cards.map((_, index) => Math.max(0, total - (index + 1) * turns)),
        );
        expect(stepwise.cards.map(progress)).toEqual(bare.cards.map(progress));
      },
    ),
    timesUsualRuns(0.4),
  );
});
