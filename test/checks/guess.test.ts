import fc from "fast-check";
import { expect, test } from "vitest";
import { firesOnMovement, guessOf, tileTriggerOf } from "../../src/checks/secrets/guess.js";

const hidden = (type, rest) => ({ type, hidden: true, flags: {}, ...rest });
const pile = (data) => ({ "item-piles": { data: { enabled: true, ...data } } });
const hurt = (value) => ({ action: "hurtheal", data: { value } });
const monks = (rest) => ({
  "monks-active-tiles": { active: true, trigger: ["enter"], actions: [hurt("-[[1d6]]")], ...rest },
});

const things = [
  ["Token", { actorType: "trap", name: "Arrows" }, "majorTrap"],
  ["Token", { actorType: "Hazard" }, "majorTrap"],
  ["Token", { actorType: "LOOT", name: "Bear Trap" }, "cache"],
  ["Token", { actorType: "character", flags: pile() }, "cache"],
  ["Token", { actorType: "character", actorFlags: pile({ type: "container" }) }, "cache"],
  ["Token", { actorType: "character", actorFlags: pile({ type: "vault" }) }, "cache"],
  ["Token", { actorType: "loot", actorFlags: pile({ type: "merchant" }) }, undefined],
  ["Token", { actorType: "npc", flags: pile(), actorFlags: pile({ type: "banker" }) }, undefined],
  ["Token", { actorType: "npc", flags: pile({ enabled: false }), actorFlags: pile() }, undefined],
  ["Token", { actorType: "npc", name: "Poison Dart Trap" }, "majorTrap"],
  ["Token", { actorType: "npc", name: "?", actorName: "Spiked Pit" }, "majorTrap"],
  ["Token", { actorType: "npc", name: "Pit Fiend", picture: "trap.png" }, undefined],
  ["Token", { name: "Marker", picture: "trap.png" }, "majorTrap"],
  ["Token", { flags: monks() }, undefined],
  ["Tile", { picture: "Trap_Pit_02.png", feet: 30 }, "majorTrap"],
  ["Tile", { picture: "Trap_Pit_02.png", feet: 31 }, undefined],
  ["Tile", { name: "Fallgrube" }, "majorTrap"],
  ["Tile", { name: "", flags: monks({ actions: [], name: "Pit Trap" }) }, "majorTrap"],
  ["Tile", { picture: "Straps.png" }, undefined],
  ["Region", { name: "Pit Trap", feet: 100 }, "majorTrap"],
  ["Region", { name: "Stairs", picture: "trap.png" }, undefined],
];

test.each(things)("a hidden %s with %j is %j, and nothing once it is seen", (type, rest, guess) => {
  expect(guessOf(hidden(type, rest))).toBe(guess);
  expect(guessOf({ ...hidden(type, rest), hidden: false })).toBeUndefined();
});

test.each([
  [{}, true],
  [{ active: false }, true],
  [{ trigger: "both" }, true],
  [{ trigger: ["click", "stop"], actions: [{ action: "pause" }, { action: "attack" }] }, true],
  [{ actions: [hurt(" - 5")] }, true],
  [{ actions: [hurt("[[-2d6]]")] }, true],
  [{ actions: [hurt(-3)] }, true],
  [{ actions: [hurt("+10"), hurt("[[1d8-1]]"), hurt(0), hurt()] }, false],
  [{ actions: [{ action: "teleport" }] }, false],
  [{ trigger: "click" }, false],
])("a tile of Monk's Active Tiles with %j is a trap, seen or not: %j", (rest, isTrap) => {
  const tile = hidden("Tile", { flags: monks(rest) });
  const guess = isTrap ? "majorTrap" : undefined;
  expect([guessOf(tile), guessOf({ ...tile, hidden: false })]).toEqual([guess, guess]);
  expect(guessOf({ ...tile, feet: 35 })).toBeUndefined();
});

test.each([
  [monks(), "on", true],
  [monks({ active: false }), "off", true],
  [monks({ trigger: "dblclick" }), "on", false],
  [monks({ actions: [] }), undefined, false],
  [{}, undefined, false],
])("the flags %j are switched %j, and movement triggers them: %j", (flags, state, moves) => {
  expect([tileTriggerOf(flags), firesOnMovement(flags)]).toEqual([state, moves]);
});

test("no flags of another module throw, and switching a tile off never changes its guess", () => {
  const junk = fc.jsonValue({ maxDepth: 2 });
  const action = fc.oneof(junk, junk.map(hurt), fc.constant({ action: "attack" }));
  const settings = fc.record({
    name: junk,
    trigger: fc.oneof(junk, fc.constant("enter")),
    actions: fc.oneof(junk, fc.array(action)),
  });
  fc.assert(
    fc.property(fc.constantFrom("Token", "Tile", "Region"), settings, junk, (type, rest, data) => {
      const guess = (active) =>
        guessOf(hidden(type, { flags: { ...monks({ ...rest, active }), "item-piles": { data } } }));
      expect(guess(false)).toBe(guess(true));
    }),
    { seed: 1 },
  );
});
