import { describe, expect, test } from "vitest";
import {
  defaultRules,
  firstDefaultRules,
  hasReader,
  readActor,
  sheetAnchor,
} from "../../src/systems/index.js";
import { givenBy, item, live, systemIds } from "./fixtures.js";

describe.each(["homebrew", ...systemIds])("in %s", (id) => {
  test.each([
    [["deaf", "blind", "sleep", "silence"], { deaf: true, blind: true }, ["asleep", "silenced"]],
    [["deafened", "blinded", "sleeping", "silenced"], { deaf: true, blind: true }, ["asleep", "silenced"]],
    [["dead", "coma", "unconscious", "prone"], {}, ["unconscious", "dead"]],
    [["undead", "deadly", "blindsight", "colourblind", "sleepless", "semiunconscious"], {}, []],
  ])("the statuses %j are read", (statuses, character, conditions) => {
    expect(readActor(id, live({}, [], statuses))).toStrictEqual({
      character: { ...givenBy(id), ...character },
      conditions,
    });
  });
});

test.each([
  ["Helmet", { equipped: true }, true],
  ["Greathelm +1", { equipped: { value: true } }, true],
  ["Bascinet", { location: { state: "equipped" } }, true],
  ["Helmet", { equipped: false }, undefined],
  ["Helmet", {}, undefined],
  ["Overwhelming Blade", { equipped: true }, undefined],
  ["Helmsman's Coat", { equipped: true }, undefined],
])("%s with %j gives the helmet %s", (name, system, helmet) => {
  expect(readActor("homebrew", live({}, [item("gear", name, system)])).character.helmet).toBe(helmet);
});

describe("a typed path", () => {
  const system = {
    abilities: { int: { value: 11 } },
    props: {
      wits: { value: "14" },
      "Hear Noise": " 35% ",
      folk: "Half Elf",
      blank: 0,
      note: "abc",
      sharp: 2,
    },
    tags: new Set(["Undead", "Giant"]),
    kind: { value: null, label: "Kind" },
  };
  const read = (paths) => readActor("dnd5e", live(system), paths);

  test.each([
    "props.wits.value",
    "props.wits",
    "system.props.wits.value",
    "actor.system.props.wits",
    "@props.wits.value",
    "@actor.system.props.wits",
    "  system. props .wits ",
  ])("beats the reader when written %j", (path) => {
    expect(read({ int: path }).character.int).toBe(14);
  });

  test.each(["", "props", "props.nowhere", "props.blank", "props.note", "constructor.name"])(
    "leaves the reader's value when %j has none",
    (path) => expect(read({ int: path }).character.int).toBe(11),
  );

  test("fills any field in any system", () => {
    const paths = {
      hearNoise: "props.Hear Noise",
      race: "props.folk",
      "traits.alertness": "props.sharp",
      stealth: "props.wits",
      creatureType: "tags",
      "__proto__.polluted": "props.sharp",
    };
    expect(readActor("homebrew", live(system), paths)).toStrictEqual({
      character: { hearNoise: 35, race: "half-elf", traits: { alertness: 2 } },
      conditions: [],
      creatureType: "undead giant",
      stealth: 14,
    });
    expect({}).not.toHaveProperty("polluted");
  });

  test("does not take a blank value's label for a creature type", () => {
    expect(read({ creatureType: "kind" }).creatureType).toBeUndefined();
  });
});

test.each([
  ["ars", 0, "adnd1e"],
  ["ars", "1", "adnd1e"],
  ["ars", "2", "adnd2e"],
  ["ars", 2, "adnd2e"],
  ["adnd2e", undefined, "adnd2e"],
  ["gurps", undefined, "gurps"],
  ["palladium-universal", undefined, "palladium"],
  ["ose", undefined, "x-in-6"],
  ["dnd5e", undefined, "adnd1e"],
  ["homebrew", 2, "adnd1e"],
])("%s with the variant %j defaults to %s", (id, systemVariant, rules) => {
  expect(defaultRules(id, (key) => ({ systemVariant })[key])).toBe(rules);
});

test.each([
  ["ose", "x-in-6", "x-in-6"],
  ["gurps", "gurps", "gurps"],
  ["ars", "adnd2e", "adnd2e"],
  ...["swords-wizardry", "basicfantasyrpg", "fantastic-depths", "dolmenwood", "acks", "hyp3e"].map((id) => [
    id,
    "x-in-6",
    "adnd1e",
  ]),
  ...["shadowdark", "castles-and-crusades", "homebrew"].map((id) => [id, "adnd1e", "adnd1e"]),
])("%s defaults to %s, and in 1.0.0 to %s", (id, now, first) => {
  expect([defaultRules(id, () => 2), firstDefaultRules(id, () => 2)]).toEqual([now, first]);
});

test("a setting that the system lacks leaves the first edition", () => {
  const unregistered = () => {
    throw new Error("not a registered game setting");
  };
  expect(defaultRules("ars", unregistered)).toBe("adnd1e");
});

test("knows which systems have a reader and an anchor", () => {
  expect([...systemIds, "homebrew", "constructor"].filter(hasReader)).toEqual(systemIds);
  expect([...systemIds, "homebrew"].filter((id) => !sheetAnchor(id))).toEqual(["ars", "homebrew"]);
});
