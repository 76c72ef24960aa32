/** What a card says and offers before it is unfolded, and when it folds. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overrule } from "../../src/checks/card/actions.js";
import { followsUp } from "../../src/checks/card/following.js";
import { dialogContext } from "../../src/checks/draft/context.js";
import { askContext } from "../../src/checks/draft/request.js";
import { improve } from "../../src/checks/kinds/listen/actions.js";
import { typedScope } from "../../src/checks/kinds/places/scope.js";
import { timesUsualRuns } from "../runs.js";
import { buttonsOf, contextOf, english, localize, PlainTable, textOf, trapAt } from "./support.js";

const faceOf = (card) => textOf(card).split(" · Details")[0].trim();

const mainButtons = (card) => contextOf(card).main.map(({ action }) => action);

/** The indices of the cards that the last one folds. */
const folded = ({ cards, card }) =>
  cards.slice(0, -1).flatMap((earlier, index) => (followsUp(card, earlier) ? [index] : []));

describe("folding", () => {
  test("a repeat folds the cards of its own door, and no other", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom("orcDoor", "cryptDoor", "emptyDoor"), { minLength: 1, maxLength: 5 }),
        async (doors) => {
          const table = new PlainTable({ rules: "palladium" });
          for (const door of doors) await table.listen({ door }, 1);
          await table.again(1);
          expect(folded(table)).toEqual(
            doors.flatMap((door, index) => (door === doors.at(-1) ? [index] : [])),
          );
        },
      ),
      timesUsualRuns(0.2),
    ));

  test.each(["doors", "listen"])("a repeat with no door leaves the %s of other spots", async (kind) => {
    const table = new PlainTable({ rules: "palladium" });
    for (const x of [250, 650, 1050]) {
      table.move("elf", x, 850);
      await table.check(kind);
    }
    await table.again();
    expect(folded(table)).toEqual([2]);
  });

  test("an untold success gives way only to its own repeat", async () => {
    const table = new PlainTable({ rules: "palladium" });
    await table.listen({}, 20);
    await table.listen({ who: ["human"] }, 20);
    expect(folded(table)).toEqual([]);
    await table.again();
    expect(folded(table)).toEqual([1]);
    table.tell(0);
    expect(folded(table)).toEqual([0, 1]);
  });
});

test("a door's name and note are on the card and its folded line, and reach no player", async () => {
  const table = new PlainTable();
  table.thing("orcDoor").preparation = { name: "Guardroom", note: "Barred at night" };
  await table.listen();
  expect(faceOf(table.card)).toContain("Guardroom · Barred at night");
  expect(contextOf(table.card, true).heading).toBe("Sylvara hears something · Guardroom");
  table.tell();
  const asking = askContext(table.world, { kind: "listen", door: "orcDoor", note: "" }, localize);
  expect(table.messages).toHaveLength(1);
  expect(JSON.stringify([table.messages, asking])).not.toMatch(/Guardroom|Barred/);
});

test("the face says who is far from the door", async () => {
  const table = new PlainTable();
  table.move("human", 1150, 750);
  await table.listen({ who: ["elf", "human"] });
  expect(faceOf(table.card).match(/\w+ is \d+ ft from the door/g)).toEqual(["Aldric is 38 ft from the door"]);
});

test("a good roll under a lockout is the verdict, with the way to lift it", async () => {
  const table = new PlainTable({ rules: "adnd2e" });
  await table.listen({}, 20);
  await table.again(20);
  expect(faceOf(table.card)).toMatch(/^Nobody hears anything.*Failed: Sylvara/);
  await table.again(1);
  expect(faceOf(table.card)).toMatch(
    /^Sylvara rolls well, but is locked out Conditions improved(?!.*Failed)/,
  );
  expect(buttonsOf(table.card).filter((action) => action === "improve")).toHaveLength(1);
  expect(faceOf(table.effectOf(overrule(0, 0)).card)).toMatch(/^Sylvara hears something(?!.*locked)/);
  table.press(improve);
  expect(faceOf(table.card)).not.toContain("Conditions improved");
});

describe("the card offers what would help", () => {
  async function refused(table, character, inputs = {}) {
    const spec = { kind: "listen", inputs, participants: [{ character, door: "orcDoor", request: "asked" }] };
    await table.run([spec]);
    return table.card;
  }

  test("taking off a helmet, unless the party is too noisy anyway", async () => {
    const table = new PlainTable();
    expect(buttonsOf(await refused(table, "dwarf", { noisy: true }))).not.toContain("helmetOff");
    expect(mainButtons(await refused(table, "dwarf"))).toEqual(["tellEach", "helmetOff", "overhear"]);
    expect(buttonsOf(table.card)).not.toContain("rest");
    await table.follow("helmetOff", {}, 1);
    expect(faceOf(table.card)).toMatch(/^Borin hears something/);
  });

  test("a rest only to the strained", async () => {
    const table = new PlainTable();
    const offered = [];
    for (let round = 0; round < 3; round++) {
      await table.listen();
      offered.push(buttonsOf(table.card).includes("rest"));
    }
    expect(offered).toEqual([false, false, true]);
    expect(mainButtons(await refused(table, "elf"))).toContain("rest");
    await table.listen({ who: ["elf", "human", "dwarf"] });
    expect(mainButtons(table.card)).toContain("again");
    expect(buttonsOf(table.card)).toEqual(expect.arrayContaining(["rest", "helmetOff"]));
  });
});

test("a shared search says who missed a thing, and the dialog that they have had their chance at it", async () => {
  const chest = trapAt("chest", 1150, 750, { cache: true }, { hidden: false });
  const table = new PlainTable({ objects: [chest] });
  table.world.doorsAndTraps = [...table.world.doorsAndTraps.filter(({ hidden }) => !hidden), chest];
  table.move("human", 1150, 850);
  await table.check("doors", { who: ["elf", "human"] }, 1, 100);
  expect(faceOf(table.card)).toContain(
    "Missed: Hiding place (north), by Aldric Failed: Aldric Nothing where they looked: Sylvara",
  );

  table.move("elf", 1050, 750);
  const draft = {
    kind: "doors",
    selected: ["elf", "human"],
    requests: [],
    typed: new Map(typedScope({ object: "chest" })),
  };
  expect(dialogContext(table.world, draft, english).party.filter(({ ticked }) => ticked)).toMatchObject([
    { name: "Sylvara", odds: expect.stringMatching(/^concealed [1-9]\d*%$/), facts: [] },
    { name: "Aldric", odds: "concealed: has had their chance", facts: [] },
  ]);
});

test("a request to search a room again has the reason as its verdict, and the dialog counts no attempts", async () => {
  const table = new PlainTable();
  const scope = { area: "room" };
  await table.check("doors", { scope });
  await table.run([
    { kind: "doors", scope, inputs: {}, participants: [{ character: "elf", request: "asked" }] },
  ]);
  expect(faceOf(table.card)).toMatch(/^Sylvara: Has already searched here\. Tell each player/);
  const draft = {
    kind: "doors",
    selected: ["elf"],
    named: true,
    requests: [],
    typed: new Map(typedScope(scope)),
  };
  expect(
    dialogContext(table.world, draft, english).party.find(({ name }) => name === "Sylvara"),
  ).toMatchObject({
    facts: [],
    warnings: ["Has already searched here."],
  });
});

test("the details give a chance in 6 as it is said, and keen ears in one unit", async () => {
  const table = new PlainTable({ rules: "x-in-6" });
  table.who("elf").values.inSix = { listen: 3 };
  await table.listen();
  expect(table.text).toContain("needs 3 or less 3 in 6");
  table.world.rules = "adnd1e";
  delete table.who("human").values.keenEars;
  await table.listen({ who: ["human"] }, 1, 2, 1);
  expect(table.text).toMatch(/Keen ears \+10 .*Has keen ears, \+10%/);
});
