/** What a search covers, on its way between the dialog's controls and a check. */
import { expect, test } from "vitest";
import { typedFor } from "../../src/checks/draft/draft.js";
import { requestDraftOf } from "../../src/checks/draft/request.js";
import { kindOf, setupOf } from "../../src/checks/kinds/catalogue.js";
import {
  refuseBadDistance,
  scopeContext,
  scopeIn,
  scopeName,
  typedScope,
} from "../../src/checks/kinds/places/scope.js";
import { doorAt, dungeonSnapshot, english, hero, localize } from "./support.js";

const typedAs = (values) => new Map(Object.entries(values));
const twoSides = { area: "room", sides: ["north", "west"], within: 20, thorough: true };

test.each([
  [{}, "What is in reach"],
  [{ object: "chest" }, "One object"],
  [{ area: "room", sides: [], thorough: false }, "This room"],
  [twoSides, "North side and West side · No further than 20 ft · Thorough"],
])("%j is named %j, and comes back from the controls as it was", (scope, name) => {
  expect(scopeName(scope, english)).toBe(name);
  expect(scopeIn(new Map(typedScope(scope)))).toEqual(scope);
});

test.each([
  [" 15 ft ", 15],
  ["1", 1],
  [500, 150],
  ["", undefined],
])("a distance of %j is %j feet", (within, feet) => {
  const typed = typedAs({ area: "room", within });
  refuseBadDistance(typed);
  expect(scopeIn(typed).within).toBe(feet);
});

test.each(["near", "0.5"])("a distance of %j is refused for a room, and ignored otherwise", (within) => {
  expect(() => refuseBadDistance(typedAs({ area: "room", within }))).toThrow("notADistance");
  expect(() => refuseBadDistance(typedAs({ area: "reach", within }))).not.toThrow();
});

test("a room has controls for its sides, thoroughness and distance", () => {
  const shown = (scope?) => scopeContext(dungeonSnapshot(), [], new Map(typedScope(scope)), localize);
  const box = (name, label, checked) => ({ name, label, checkbox: { checked } });
  expect(shown()).toEqual({
    choices: [
      { value: "reach", label: "What is in reach", checked: true },
      { value: "room", label: "This room", checked: false },
    ],
    controls: [],
  });
  expect(shown(twoSides).controls).toEqual([
    box("north", "North side", true),
    box("east", "East side", false),
    box("south", "South side", false),
    box("west", "West side", true),
    box("thorough", "Thorough", true),
    { name: "within", label: "Within feet", value: "20", placeholder: "" },
  ]);
  expect(shown({ area: "room" }).controls.at(-1).value).toBe("");
});

test("a check can be put back into the dialog", () => {
  const participants = [{ character: "elf", inputs: { modifier: -1 } }, { character: "dwarf" }];
  const typed = typedFor({
    kind: "doors",
    inputs: { modifier: 2 },
    waive: true,
    scope: twoSides,
    participants,
  });
  expect(Object.fromEntries(typed)).toMatchObject({
    waive: true,
    instant: false,
    modifier: 2,
    "elf.modifier": -1,
  });
  expect(scopeIn(typed)).toEqual(twoSides);
});

test("a player's controls become a request", () => {
  const typed = typedAs({ question: "number", note: "ear to the wood", around: true, area: "object:chest" });
  expect(requestDraftOf("listen", "orcDoor", typed)).toEqual({
    kind: "listen",
    door: "orcDoor",
    question: "number",
    note: "ear to the wood",
    around: true,
    scope: { object: "chest" },
  });
  expect(requestDraftOf("doors", undefined, typedAs({ question: "why" }))).toEqual({
    kind: "doors",
    note: "",
    around: false,
    scope: {},
  });
});

test("with nobody picked, an object is searched by those of the party who can touch it", () => {
  const snapshot = dungeonSnapshot({
    walls: [],
    objects: [doorAt("gate", [900, 0, 1000, 0]), doorAt("hatch", [0, 0, 100, 0])],
    characters: [hero("near", 50, 50), hero("far", 950, 50), hero("guard", 50, 50, { party: false })],
  });
  const likely = (scope?) =>
    kindOf("doors").place.dialog.anyone(
      setupOf(snapshot, { kind: "doors", participants: [], inputs: {}, scope }),
    );
  expect(likely({ object: "hatch" }).map(({ id }) => id)).toEqual(["near"]);
  expect(likely()).toEqual([]);
});
