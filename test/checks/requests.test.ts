import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dialogContext } from "../../src/checks/draft/context.js";
import { followRequests, specsOf } from "../../src/checks/draft/draft.js";
import { askContext, problemWith, requestDraftOf, requestsFor } from "../../src/checks/draft/request.js";
import { requestStates, specsForRequests } from "../../src/checks/draft/waiting.js";
import { repeatable } from "../../src/checks/kinds/dice.js";
import { typedScope } from "../../src/checks/kinds/places/scope.js";
import { HistoryError } from "../../src/checks/run.js";
import { requestsIn } from "../../src/checks/storage/spec.js";
import { english, localize, PlainTable, trapAt } from "./support.js";

const SCENE = { width: 1400, height: 1600 };
const ROOM = { area: "room" };

function tableWithChest(more?) {
  const table = new PlainTable(more);
  table.world.objects = [trapAt("chest", 450, 750, {}, { hidden: false })];
  return table;
}

function ask(table, id, draft) {
  const [request] = requestsFor({ ...table.world, characters: [table.who(id)] }, { note: "", ...draft });
  return { id: `${id} asks`, request };
}

const draftOf = (kind, requests, { scope, typed = [], ...more } = {}) => ({
  kind,
  selected: requests.map(({ request }) => request.character),
  requests,
  typed: new Map([...typedScope(scope), ...typed]),
  ...more,
});

const answered = (table, draft) => specsOf(table.world, draft, localize).flatMap(requestsIn);

describe("a search answers", () => {
  test.each([
    ["the same object", { object: "chest" }, { object: "chest" }, true],
    ["no object by searching a side", { object: "chest" }, { ...ROOM, sides: ["south"] }, false],
    ["no reach by searching the room", {}, ROOM, false],
    ["no room by searching one side", ROOM, { ...ROOM, sides: ["south"] }, false],
    [
      "the same sides in any order",
      { ...ROOM, sides: ["west", "north"] },
      { ...ROOM, sides: ["north", "west"] },
      true,
    ],
    ["no room by stopping short", ROOM, { ...ROOM, within: 10 }, false],
    ["a plain search with a thorough one", ROOM, { ...ROOM, thorough: true }, true],
    ["no thorough search with a plain one", { ...ROOM, thorough: true }, ROOM, false],
  ])("%s", (_, asked, done, isAnswered) => {
    const table = tableWithChest();
    const waiting = ask(table, "elf", { kind: "doors", scope: asked });
    expect(answered(table, draftOf("doors", [waiting], { scope: done }))).toEqual(
      isAnswered ? [waiting.id] : [],
    );
  });

  test.each([
    ["reach", {}, [750, 750], false],
    ["room", ROOM, [750, 750], true],
    ["room", ROOM, [250, 1250], false],
  ])(
    "a request for their %s from elsewhere only if that is the same ground",
    (_, scope, [x, y], isAnswered) => {
      const table = tableWithChest();
      const waiting = ask(table, "elf", { kind: "doors", scope });
      table.move("elf", x, y);
      const [{ participants }] = specsOf(
        table.world,
        draftOf("doors", [waiting], { scope, named: true }),
        localize,
      );
      expect(participants.map(({ request, position }) => [request, position])).toEqual([
        isAnswered ? [waiting.id, waiting.request.position] : [undefined, undefined],
      ]);
      expect(answered(table, draftOf("doors", [waiting], { scope, answering: true }))).toEqual([waiting.id]);
    },
  );
});

test("a listen answers only those who asked to listen at its door", () => {
  const table = new PlainTable();
  const [atDoor, around] = [
    ask(table, "elf", { kind: "listen" }),
    ask(table, "human", { kind: "listen", around: true }),
  ];
  const answeredBy = (more) => answered(table, draftOf("listen", [atDoor, around], more));
  expect(answeredBy({ door: "orcDoor" })).toEqual([atDoor.id]);
  expect(answeredBy({ door: "cryptDoor" })).toEqual([]);
  expect(answeredBy({ typed: [["around", true]] })).toEqual([around.id]);
  expect(answeredBy({ answering: true })).toEqual([atDoor.id, around.id]);
});

test("whoever no longer asks is unticked, and the rest are rolled for", () => {
  const table = new PlainTable();
  const [elf, human] = ["elf", "human"].map((id) => ask(table, id, { kind: "listen" }));
  const draft = draftOf("listen", [elf, human], { answering: true });
  expect(followRequests(table.world, draft, [human])).toEqual([elf.id]);
  expect(specsOf(table.world, draft, localize)[0].participants).toMatchObject([{ character: "human" }]);
});

test("asking again for a searched room gets a card that says so, closes the request and takes no time", async () => {
  const table = new PlainTable();
  await table.check("doors", { scope: ROOM }, 100);
  const [before, waiting] = [table.world.worldTime, ask(table, "elf", { kind: "doors", scope: ROOM })];
  const draft = draftOf("doors", [waiting], { scope: ROOM, answering: true, named: true });
  const shown = dialogContext(table.world, draft, english);
  expect(shown.time.text).toBe("");
  expect(shown.party[0].facts).not.toContain("Attempts here: 0");

  await table.run(specsOf(table.world, draft, localize));
  expect(requestStates(table.card)).toEqual([[waiting.id, "barred"]]);
  expect([table.text, table.world.worldTime]).toEqual([expect.stringMatching(/already searched/), before]);
  expect(table.text).not.toMatch(/Nobody finds|Nothing marked/);
});

test("a history that cannot be written to names its character, so that the others can be answered", async () => {
  const table = new PlainTable();
  table.who("human").history = { fault: { reason: "newer", fields: [] } };
  const specs = specsForRequests(["elf", "human"].map((id) => ask(table, id, { kind: "listen" })));
  const error = await table.run(specs).catch((thrown) => thrown);
  expect([error instanceof HistoryError, error.character]).toEqual([true, "human"]);
});

describe("a request is checked as the interface would", () => {
  test.each([
    ["a door across the map", "listen", { door: "cryptDoor" }, "outOfReach"],
    ["a secret door", "listen", { door: "secretDoor" }, "doorGone"],
    ["a room to listen in", "listen", { scope: ROOM }, "malformed"],
    ["a door to search at", "doors", { door: "orcDoor" }, "malformed"],
    ["a spot beyond any map", "doors", { position: { x: 9e17, y: 0 } }, "outside"],
    ["a spot beside the scene", "doors", { position: { x: -50, y: 700 } }, "outside"],
    [
      "an object out of reach",
      "traps",
      { scope: { object: "chest" }, position: { x: 1200, y: 750 } },
      "outOfReach",
    ],
  ])("%s", (_, kind, forged, problem) => {
    const table = tableWithChest();
    const { request } = ask(table, "elf", { kind });
    expect(problemWith(table.world, { ...request, ...forged }, SCENE)).toBe(
      `KEENEARS.UserError.request.${problem}`,
    );
  });

  test("and whatever the interface makes passes, wherever its character goes afterwards", () => {
    const point = fc.tuple(fc.integer({ min: 110, max: 1290 }), fc.integer({ min: 110, max: 1490 }));
    const draft = fc.constantFrom(
      { kind: "listen" },
      { kind: "both", scope: ROOM },
      { kind: "traps", scope: {} },
    );
    fc.assert(
      fc.property(point, point, draft, (from, to, asked) => {
        const table = tableWithChest();
        table.move("elf", ...from);
        const { request } = ask(table, "elf", asked);
        table.move("elf", ...to);
        expect(problemWith(table.world, request, SCENE)).toBeUndefined();
      }),
    );
  });
});

test("a player whose character wears a helmet can take it off to listen", async () => {
  const table = new PlainTable();
  table.move("dwarf", 350, 650);
  const shown = (id, kind, typed = []) =>
    askContext(
      { ...table.world, characters: [table.who(id)] },
      requestDraftOf(kind, undefined, new Map(typed)),
      localize,
    );
  expect([shown("elf", "listen").helmet, shown("dwarf", "doors").helmet]).toEqual([undefined, undefined]);
  expect(shown("dwarf", "listen")).toMatchObject({
    helmet: { label: "Take the helmet off" },
    characters: [{ warning: "Must take the helmet off." }],
  });
  const off = [["helmetOff", true]];
  expect(shown("dwarf", "listen", off).characters).toMatchObject([{ warning: undefined }]);

  await table.run(specsForRequests([ask(table, "dwarf", requestDraftOf("listen", undefined, new Map(off)))]));
  expect(table.tries("dwarf")).toBe(1);
});

test("working a check out again shows the same dice, and rolls only those that are new", async () => {
  const rolled = [];
  const roller = repeatable(async (dice) => dice.map((faces) => rolled.push(faces)));
  expect(await roller()([20, 6])).toEqual([1, 2]);
  expect(await roller()([6, 20, 20])).toEqual([2, 1, 3]);
  expect(rolled).toEqual([20, 6, 20]);
});
