/** What is said and shown, and no more. */
import { describe, expect, test } from "vitest";
import { clearOf } from "../../src/checks/draft/clear-of.js";
import { dialogContext } from "../../src/checks/draft/context.js";
import { requestsFor } from "../../src/checks/draft/request.js";
import { specsForRequests } from "../../src/checks/draft/waiting.js";
import { typedScope } from "../../src/checks/kinds/places/scope.js";
import { objectsNear } from "../../src/checks/scene/objects.js";
import { dungeonSnapshot, english, hero, localize, PlainTable, trapAt } from "./support.js";

describe("a whisper", () => {
  async function told(table, check) {
    await check;
    table.messages = [];
    table.tell();
    return table.whispered;
  }

  test("says where it happened, once for each place, and names nothing", async () => {
    const table = new PlainTable({ notes: [{ name: "Zqhall", centre: { x: 700, y: 850 }, levels: [] }] });
    table.thing("orcDoor").preparation = { name: "Zqdoor" };
    const chest = trapAt("chest", 450, 750, {}, { hidden: false, name: "Zqchest" });
    table.world.objects = [table.thing("orcDoor"), chest];
    expect(await told(table, table.listen({ who: ["halfling", "elf"] }, 20, 1))).toEqual([
      expect.stringMatching(/^At the door to the north, Sylvara hears something/),
      "Pip hears nothing.",
    ]);
    const searches = [{ object: "orcDoor" }, { object: "chest" }, {}, { area: "room" }];
    const lines = [];
    for (const scope of searches) lines.push(...(await told(table, table.check("doors", { scope }, 100))));
    expect(lines.map((line) => line.replace(", Sylvara finds nothing.", ""))).toEqual([
      "At the door to the north",
      "At the thing to the east",
      "Close by",
      "In this room",
    ]);
    expect(await told(table, table.check("notice", {}, 1))).toEqual(["Sylvara notices something."]);
  });

  test("at a door that players cannot see has the words for blank wall", async () => {
    const [secret, blank] = [new PlainTable(), new PlainTable()];
    for (const table of [secret, blank]) table.move("elf", 750, 1050);
    await told(secret, secret.listen({ door: "secretDoor" }, 20));
    expect(await told(blank, blank.listen({ door: undefined }, 20))).toEqual([
      "From here, Sylvara hears nothing.",
    ]);
    expect(secret.messages).toEqual(blank.messages);
  });
});

test("a card has what a player wrote in their request, once", async () => {
  const table = new PlainTable();
  const [request] = requestsFor(table.world, { kind: "both", note: "behind the tapestry" });
  await table.run(specsForRequests([{ id: "request", request }]));
  expect(table.text.match(/Sylvara: “behind the tapestry”/g)).toHaveLength(1);
});

describe("a dialog", () => {
  const shown = (kind, typed = [], more = {}) => {
    const world = dungeonSnapshot({ objects: [trapAt("rug", 450, 750, {})] });
    world.characters.push(hero("away", 250, 250), hero("orc", 950, 250, { party: false }));
    return dialogContext(
      world,
      { kind, selected: [], requests: [], typed: new Map(typed), ...more },
      english,
    );
  };
  const names = (list) => list.map(({ name }) => name);
  const ROOM = typedScope({ area: "room" });

  test("for a room lists its searchers, with each kind's own odds, and folds the rest", () => {
    const { party, strangers, controls, more, scope } = shown("both", [...ROOM, ["turns", "all"]]);
    expect([names(party), names(strangers), controls]).toEqual([
      ["Sylvara", "Pip", "Aldric", "Borin"],
      ["away", "orc"],
      [],
    ]);
    expect(party[0].odds).toMatch(/^concealed \d+%, secret \d+%, minor \d+%, major \d+%$/);
    expect(scope.choices.map(({ value }) => value)).toEqual(["reach", "room"]);
    expect(names(more.controls).join(" ")).toBe(
      "north east south west thorough within minutes modifier instant waive",
    );
    expect(more).toMatchObject({ summary: "More", isSet: false });
  });

  test("at a door lists the party, and the modifier", () => {
    const { party, controls } = shown("listen", [], { door: "orcDoor" });
    expect([names(party), names(controls)]).toEqual([
      ["Sylvara", "Pip", "Aldric", "Borin", "away"],
      ["modifier"],
    ]);
  });

  test("names whatever is set in its fold", () => {
    const typed = [
      ["thorough", true],
      ["modifier", "2"],
      ["within", " "],
      ["elf.modifier", "1"],
      ["orc.ticked", true],
    ];
    expect(shown("both", [...ROOM, ...typed]).more).toMatchObject({
      summary: "More · Thorough · Modifier · Sylvara · orc",
      isSet: true,
    });
    const helmet = (worn) => shown("listen", [["dwarf.helmet", worn]], { selected: ["dwarf"] }).more.summary;
    expect([helmet(true), helmet(false)]).toEqual(["More · Helmet", "More · Borin"]);
  });

  test("tells apart two doors that lie the same way from different searchers", () => {
    const world = dungeonSnapshot({ characters: [hero("Ann", 350, 650), hero("Bob", 850, 650)] });
    world.objects = world.doorsAndTraps.slice(0, 2);
    expect(objectsNear(world, world.characters, localize).map(({ label }) => label)).toEqual([
      "The door to the north (Ann)",
      "The door to the north (Bob)",
    ]);
  });

  test.each([
    ["on its left", [600, 200, 900, 400], { left: 190, top: 150 }],
    ["on its right", [100, 200, 500, 400], { left: 510, top: 150 }],
    ["above it", [100, 400, 900, 700], { left: 300, top: 90 }],
    ["below it", [100, 0, 900, 300], { left: 300, top: 310 }],
    ["over as little as it can", [100, 50, 800, 750], { left: 600, top: 250 }],
  ])("opens beside an outline: %s", (_, [left, top, right, bottom], expected) => {
    const screen = { left: 0, top: 0, right: 1000, bottom: 800 };
    expect(clearOf({ left, top, right, bottom }, { width: 400, height: 300 }, screen)).toEqual(expected);
  });
});
