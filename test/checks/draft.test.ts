import { describe, expect, test } from "vitest";
import { specsForCall } from "../../src/checks/draft/call.js";
import { dialogContext } from "../../src/checks/draft/context.js";
import { specsOf } from "../../src/checks/draft/draft.js";
import { askContext, requestsFor } from "../../src/checks/draft/request.js";
import { requestsIn } from "../../src/checks/storage/spec.js";
import { doorAt, dungeonSnapshot, english, hero, localize, PlainTable } from "./support.js";

const draftOf = (more, typed = {}) => ({
  kind: "listen",
  selected: [],
  requests: [],
  typed: new Map(Object.entries(typed)),
  ...more,
});

const shown = (snapshot, ...draft) => dialogContext(snapshot, draftOf(...draft), english);

const tickedIn = ({ party }) => party.filter(({ ticked }) => ticked).map(({ name }) => name);

const withGuard = (more?) => {
  const snapshot = dungeonSnapshot(more);
  snapshot.characters.unshift(hero("guard", 350, 550, { party: false, stealth: 40 }));
  return snapshot;
};

describe("the GM's dialog", () => {
  test("ticks the party at a door, whatever monster is selected, and lists the rest", () => {
    const context = shown(withGuard(), { door: "orcDoor", selected: ["guard"] });
    expect(tickedIn(context)).toEqual(["Sylvara", "Pip", "Aldric"]);
    expect(context.party[0]).toMatchObject({ odds: "15%", facts: [] });
    expect(context.party[3]).toMatchObject({
      name: "Borin",
      warnings: ["Must take the helmet off.", "18 ft from the door"],
    });
    expect(context).toMatchObject({
      strangers: [{ name: "guard" }],
      kinds: [],
      warning: undefined,
      buttons: [{ name: "overhear" }],
    });
    expect(tickedIn(shown(withGuard(), { door: "orcDoor", selected: ["guard"], named: true }))).toEqual([
      "guard",
    ]);
    expect(tickedIn(shown(withGuard(), { selected: ["guard"] }))).toEqual(["guard"]);
  });

  test("says when nobody is in reach, or nobody is ticked", () => {
    expect(shown(dungeonSnapshot(), { door: "cryptDoor" }).warning).toContain(
      "Nobody is within 10 feet of this door.",
    );
    expect(shown(dungeonSnapshot(), { selected: ["elf"] }, { "elf.ticked": false }).warning).toContain(
      "Nobody is ticked.",
    );
  });

  test("follows what is typed, and refuses what cannot be read only at the roll", () => {
    const at = { door: "orcDoor", selected: ["elf", "dwarf"] };
    const typed = { modifier: " +2 ", "dwarf.helmet": false, "dwarf.modifier": "-1", waive: true };
    expect(shown(dungeonSnapshot(), at, typed).party.slice(0, 2)).toMatchObject([
      { odds: "25%" },
      { odds: "15%", warnings: ["18 ft from the door"] },
    ]);
    expect(specsOf(dungeonSnapshot(), draftOf(at, typed), localize)[0]).toMatchObject({
      inputs: { modifier: 2 },
      waive: true,
      participants: [
        { character: "elf", door: "orcDoor", helmet: undefined },
        { helmet: false, inputs: { modifier: -1 } },
      ],
    });
    expect(shown(dungeonSnapshot(), at, { modifier: "abc" }).party[0].odds).toBe("15%");
    expect(() => specsOf(dungeonSnapshot(), draftOf(at, { modifier: "abc" }), localize)[0]).toThrow(
      "notANumber",
    );
    expect(
      () => specsOf(dungeonSnapshot(), draftOf({ kind: "notice" }, { text: "x".repeat(501) }), localize)[0],
    ).toThrow("tooLong");
  });

  test("offers a rest to the strained", async () => {
    const table = new PlainTable();
    for (let round = 0; round < 3; round++) await table.listen();
    expect(shown(table.world, { selected: ["elf"] })).toMatchObject({
      buttons: [{ name: "rest" }, { name: "overhear" }],
      party: { 0: { facts: ["Attempts here: 3", "Strain 3/3"] } },
    });
  });

  test("has the inputs of the kind and of the rules", () => {
    function names(rules, kind) {
      const { controls, more } = shown(dungeonSnapshot({ rules }), { kind });
      return [controls, more.controls].map((some) => some.map(({ name }) => name).join(" "));
    }
    expect(names("adnd1e", "listen")).toEqual(["modifier", "noisy around instant waive"]);
    expect(names("palladium", "notice")).toEqual([
      "sense difficulty modifier",
      "opponent opposingSkill waive",
    ]);
    const search = shown(dungeonSnapshot(), { kind: "doors", selected: ["elf"] });
    expect(search.party[0]).toMatchObject({
      odds: "concealed 31%, secret 17%",
      controls: [{ name: "elf.modifier" }],
    });
    expect(search.kinds.filter(({ checked }) => checked)).toMatchObject([{ label: "Search for doors" }]);
  });

  test("takes an opponent's skill from the sheet unless it is typed, and the opponent does not roll", () => {
    const spec = (typed) =>
      specsOf(
        withGuard({ rules: "palladium" }),
        draftOf({ kind: "notice", selected: ["elf", "guard"] }, typed),
        localize,
      )[0];
    expect(spec({ opponent: "guard" })).toMatchObject({
      opponent: "guard",
      inputs: { opposingSkill: 40 },
      participants: [{ character: "elf" }],
    });
    expect(spec({ opponent: "guard", opposingSkill: "60%" }).inputs.opposingSkill).toBe(60);
    expect(() => spec({ opponent: "elf" })).toThrow("noSkill");
  });

  test("answers the requests of its own kind and door", () => {
    const asks = (id, character, more) => ({ id, request: { kind: "listen", character, note: "", ...more } });
    const requests = [
      asks("a", "elf", { door: "orcDoor", question: "race", note: "Quietly." }),
      asks("b", "halfling", { door: "cryptDoor" }),
      asks("c", "human", { kind: "traps" }),
    ];
    const draft = draftOf({ door: "orcDoor", requests });
    expect(requestsIn(specsOf(dungeonSnapshot(), draft, localize)[0])).toEqual(["a"]);
    expect(shown(dungeonSnapshot(), draft).party[0]).toMatchObject({
      question: "Asks: What race?",
      note: "Quietly.",
    });
  });
});

describe("a macro's call", () => {
  const call = (more, snapshot = withGuard()) =>
    specsForCall(snapshot, { kind: "listen", inputs: {}, anyone: false, ...more })[0];
  const who = (spec) => spec.participants.map(({ character }) => character);

  test("with a door and nobody takes the nearest of the party on one side, as many as fit", () => {
    const snapshot = withGuard();
    expect(who(call({ door: "orcDoor", anyone: true }, snapshot))).toEqual(["halfling", "human", "elf"]);
    snapshot.doorsAndTraps[0].preparation.width = 5;
    expect(who(call({ door: "orcDoor", anyone: true }, snapshot))).toHaveLength(2);
    Object.assign(snapshot.characters[0], { party: true });
    expect(who(call({ door: "orcDoor", anyone: true }, snapshot))).toEqual(["guard"]);
    expect(who(call({ anyone: true }))).toEqual([]);
  });

  test("sends each listener to their nearest door, and drops what the rules do not use", () => {
    const { participants, inputs } = call({ inputs: { modifier: 1, noisy: true, darkness: 3 } });
    expect(participants.map(({ door }) => door)).toEqual([
      "orcDoor",
      "orcDoor",
      "orcDoor",
      "orcDoor",
      undefined,
    ]);
    expect(inputs).toEqual({ modifier: 1, noisy: true });
    expect(call({ kind: "doors" }).participants[0].door).toBeUndefined();
  });

  test("takes a marker for the door that it lies on", () => {
    const snapshot = dungeonSnapshot();
    snapshot.doorsAndTraps.push(doorAt("marker", [300, 600, 400, 600], { standsFor: "orcDoor" }));
    expect(call({ door: "marker" }, snapshot).participants[0].door).toBe("orcDoor");
  });
});

test("a player asks for those in reach of the door, with a question only under 2e", () => {
  const draft = { kind: "listen", door: "orcDoor", question: "race", note: "Hush." };
  expect(requestsFor(dungeonSnapshot(), draft).map(({ name, question }) => [name, question])).toEqual([
    ["Sylvara", undefined],
    ["Pip", undefined],
    ["Aldric", undefined],
  ]);
  expect(requestsFor(dungeonSnapshot({ rules: "adnd2e" }), draft)[0]).toMatchObject({
    ...draft,
    character: "elf",
    state: "open",
  });
  expect(() => requestsFor(dungeonSnapshot({ characters: [] }), draft)).toThrow("noCharacter");
  expect(askContext(dungeonSnapshot(), { kind: "listen", note: "" }, localize).characters.slice(2)).toEqual([
    { name: "Aldric", where: "at the door", warning: undefined },
    { name: "Borin", where: "here", warning: "Must take the helmet off." },
  ]);
});
