import { describe, expect, test } from "vitest";
import { attemptsOf } from "../../src/checks/attempt.js";
import { overrule, undo } from "../../src/checks/card/actions.js";
import { summariesOf } from "../../src/checks/card/summary.js";
import { specsForCall } from "../../src/checks/draft/call.js";
import { candidatesOf } from "../../src/checks/draft/candidates.js";
import { dialogContext } from "../../src/checks/draft/context.js";
import { specsOf } from "../../src/checks/draft/draft.js";
import { askContext, problemWith, requestsFor } from "../../src/checks/draft/request.js";
import { setupOf } from "../../src/checks/kinds/catalogue.js";
import { typedScope } from "../../src/checks/kinds/places/scope.js";
import { forgetting, springing } from "../../src/checks/secrets/changes.js";
import { seemsArmed } from "../../src/checks/secrets/knowledge.js";
import { buttonsOf, english, hero, localize, PlainTable, step, trapAt } from "./support.js";

const TRAP = "trap-trap";
const scope = { secret: TRAP };

/** Pip is a thief, Sylvara a lesser one, and Borin is shut in the guardroom. The trap has been found. */
function atTrap(more = {}, thing = {}) {
  const table = new PlainTable({
    characters: [
      hero("elf", 250, 750, { name: "Sylvara", values: { findTraps: 20 } }),
      hero("halfling", 650, 850, { name: "Pip", values: { findTraps: 30, removeTraps: 45 } }),
      hero("human", 850, 850, { name: "Aldric" }),
      hero("dwarf", 350, 350, { name: "Borin", values: { findTraps: 90 } }),
    ],
    doorsAndTraps: [
      trapAt("trap", 750, 850, { trap: "majorTrap", name: "Darts", note: "Save or sleep" }, thing),
    ],
    ...more,
  });
  table.changeSecrets([{ secret: TRAP, add: [{ type: "found", who: "Actor.halfling" }] }]);
  return table;
}

const disarm = (table, who, ...dice) => table.check("disarm", { who, scope }, ...dice);
const draft = (more = {}) => ({
  kind: "disarm",
  selected: [],
  requests: [],
  typed: new Map(typedScope(scope)),
  ...more,
});
const told = (table, who) => table.changeSecrets([{ secret: TRAP, add: [{ type: "told", who }] }]);

test("a success disarms the trap, takes a round, is told, and is undone", async () => {
  const table = atTrap();
  const card = await disarm(table, ["halfling"], 45);
  expect([table.rolled, table.secret().trap, table.world.worldTime]).toEqual([[100], "disarmed", 60]);
  expect(table.text).toMatch(
    /^ Pip disarms the trap Darts · Save or sleep · Disarmed Tell each player .*Pip Success d100: 45, needs 45 or less/,
  );
  expect(summariesOf("", card)).toMatchObject([{ task: "disarm", results: [{ success: true, found: [] }] }]);

  expect(seemsArmed(table.secrets.get(TRAP))).toBe(true);
  table.tell();
  expect([table.said, seemsArmed(table.secrets.get(TRAP))]).toEqual([["Pip disarms the trap."], false]);
  table.press(undo);
  expect([table.secret().trap, table.secret().state, table.tries("halfling"), table.said]).toEqual([
    "armed",
    "found",
    0,
    [],
  ]);
});

test("a failure says only that the trap is still armed, however bad it was, and there is no second try", async () => {
  for (const die of [46, 100]) {
    const table = atTrap();
    await disarm(table, ["halfling"], die);
    table.tell();
    expect(table.said).toEqual(["Pip works on the trap. It is still armed."]);
    expect(table.text).toContain(
      die === 100
        ? "Pip sets the trap off Spring it Darts"
        : "Nobody disarms the trap Darts · Save or sleep Spring it Failed: Pip",
    );
    expect(buttonsOf(table.card).filter((name) => ["spring", "disarm"].includes(name))).toEqual(["spring"]);
    await expect(disarm(table, ["halfling"], 1)).rejects.toThrow("allBarred");
  }
});

test("of two at once one success is enough, and the gavel changes the trap with the result", async () => {
  const table = atTrap();
  await disarm(table, ["halfling", "elf"], 1, 100);
  table.tell();
  expect(table.text).toMatch(/Pip disarms the trap .*Failed: Sylvara/);
  expect(table.said).toEqual(["Pip disarms the trap.", "Sylvara sees the trap disarmed."]);
  table.press(overrule(0, 0));
  expect([table.secret().trap, table.said]).toEqual(["armed", []]);
  table.press(overrule(1, 0));
  expect(table.secret().trap).toBe("disarmed");
});

test("it needs the skill, the room, and an armed trap that has been found", async () => {
  const table = atTrap();
  const reasons = (more = {}) =>
    attemptsOf(
      setupOf(table.world, {
        kind: "disarm",
        inputs: {},
        scope,
        participants: table.world.characters.map(({ id }) => ({ character: id })),
        ...more,
      }),
    ).map(({ barredReason }) => barredReason?.replace("KEENEARS.Barred.", ""));
  expect(reasons()).toEqual([undefined, undefined, "noSkill", "farFromTrap"]);
  table.who("elf").position.elevation = 30;
  expect(reasons()[0]).toBe("farFromTrap");
  table.changeSecrets([forgetting(TRAP)]);
  expect(reasons()[1]).toBe("notFound");
  table.changeSecrets([springing(TRAP)]);
  expect([reasons()[1], reasons({ waive: true })[1]]).toEqual(["notArmed", undefined]);
  await expect(table.check("disarm", { scope: { secret: "gone-trap" }, waive: true })).rejects.toThrow(
    "secretGone",
  );
});

test("the dialog ticks the best of the party in that room, and then the next best", async () => {
  const table = atTrap();
  const ticked = (more?) =>
    candidatesOf(table.world, draft(more)).flatMap(({ ticked, character }) => (ticked ? [character.id] : []));
  expect([ticked(), ticked({ selected: ["human"], named: true })]).toEqual([["halfling"], ["human"]]);
  expect(dialogContext(table.world, draft(), english)).toMatchObject({
    heading: "Darts",
    party: [{ name: "Pip", odds: "45%" }, { name: "Sylvara" }, { name: "Borin" }],
    strangers: [{ name: "Aldric" }],
  });
  await table.run(specsOf(table.world, draft(), localize), 99);
  expect(ticked()).toEqual(["elf"]);
  expect(
    specsForCall(table.world, { kind: "disarm", anyone: true, scope, inputs: {} })[0].participants,
  ).toMatchObject([{ character: "elf" }]);
});

describe("a player", () => {
  const asking = (table, id, more = {}) => ({ ...table.world, characters: [{ ...table.who(id), ...more }] });
  const ask = (snapshot, secret = TRAP) =>
    requestsFor(snapshot, { kind: "disarm", note: "", scope: { secret } });
  const kinds = (snapshot) =>
    askContext(snapshot, { kind: "listen", note: "" }, localize).kinds.map(({ kind }) => kind);

  test("may ask once told, for any of their characters near it, and until then it is as if there were none", () => {
    const table = atTrap();
    for (const secret of [TRAP, "none-trap"])
      expect(() => ask(asking(table, "halfling"), secret)).toThrow("noTrapHere");
    expect(kinds(asking(table, "halfling"))).not.toContain("disarm");

    told(table, "Actor.halfling");
    expect(kinds(asking(table, "halfling"))).toContain("disarm");
    expect(
      askContext(asking(table, "halfling"), { kind: "disarm", note: "", scope }, localize).scope.choices,
    ).toEqual([{ value: "secret:trap-trap", label: "The trap to the east", checked: true }]);
    expect(() => ask(asking(table, "elf"))).toThrow("noTrapHere");
    expect(ask(asking(table, "elf", { toldWith: ["Actor.halfling"] }))).toMatchObject([
      { kind: "disarm", scope },
    ]);
    told(table);
    expect(() => ask(asking(table, "dwarf"))).toThrow("noTrapHere");
  });

  test("cannot forge a request, and is answered by a check on that trap alone", () => {
    const table = atTrap();
    told(table);
    const [request] = ask(asking(table, "halfling"));
    const problem = (changes) =>
      problemWith(table.world, { ...request, ...changes }, { width: 2000, height: 2000 });
    expect([{}, { door: "orcDoor" }, { kind: "traps" }, { scope: {} }].map(problem)).toEqual([
      undefined,
      ...["malformed", "malformed", "noTrap"].map((key) => `KEENEARS.UserError.request.${key}`),
    ]);
    const answered = (secret) =>
      candidatesOf(
        table.world,
        draft({ requests: [{ id: "r", request }], typed: new Map(typedScope({ secret })) }),
      ).some(({ waiting }) => waiting);
    expect([answered(TRAP), answered("other-trap")]).toEqual([true, false]);
  });

  test("sees the same dialog whether or not an untold roll has disarmed it", async () => {
    const table = atTrap();
    told(table);
    const seen = () => askContext(asking(table, "elf"), { kind: "disarm", note: "", scope }, localize);
    const before = seen();
    await disarm(table, ["halfling"], 1);
    expect(seen()).toEqual(before);
  });
});

describe("Spring it", () => {
  test.each([
    [undefined, ["A trap goes off!"]],
    ["darts hiss from the wall.", ["A trap goes off: darts hiss from the wall."]],
    ["The floor drops away", ["A trap goes off!", "The floor drops away."]],
  ])("with the words %j tells the table, shows the trap, and goes with an undo", async (words, said) => {
    const table = atTrap();
    table.thing("trap").preparation.words = words;
    await disarm(table, ["halfling"], 100);
    table.press(table.button("spring", { secret: TRAP }));
    expect([table.said, table.messages[0].users, table.secret()]).toMatchObject([
      said,
      undefined,
      { trap: "sprung", state: "shown" },
    ]);
    expect(() => table.press(step("spring", TRAP))).toThrow("notArmed");
    table.tell();
    expect(table.messages).toHaveLength(2);
    table.press(undo);
    expect([table.said, table.secret(), table.thing("trap").hidden]).toMatchObject([
      [],
      { trap: "armed", state: "found" },
      true,
    ]);
  });
});

test("the card names each behavior of a region that is still on, with a button", async () => {
  const switches = [
    { id: "pause", name: "Pause", on: true, disarms: true },
    { id: "stair", name: "Chute", on: true, disarms: false },
  ];
  const table = atTrap({}, { type: "Region", switches });
  await disarm(table, ["halfling"], 1);
  expect(table.text).toMatch(/Disarmed Still on: Chute Tell/);
  const wanted = { name: "disable", secret: TRAP, behavior: "stair" };
  expect(table.effectOf(table.button("disable", wanted))).toEqual({ step: wanted });

  table.thing("trap").preparation.switchedOff = "pause";
  expect(table.secret().trap).toBe("disarmed");
  switches[0].on = true;
  expect(table.secret().trap).toBe("armed");
});
