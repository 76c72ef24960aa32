import { describe, expect, test } from "vitest";
import world from "../fixtures/worlds/1.0.0.json";
import { overrule, undo } from "../../src/checks/card/actions.js";
import { faultContext, faultText } from "../../src/checks/card/faults.js";
import { cardFormat, storedCard } from "../../src/checks/card/format.js";
import { entriesOf } from "../../src/checks/history/history.js";
import { improve } from "../../src/checks/kinds/listen/actions.js";
import { withPending } from "../../src/checks/kinds/writes.js";
import { isLocked, readStored } from "../../src/checks/storage/format.js";
import { readHistory, readListens, storedHistory } from "../../src/checks/storage/history.js";
import { perceived } from "../../src/checks/storage/outcomes.js";
import { overridesFormat } from "../../src/checks/storage/overrides.js";
import { preparationFormat } from "../../src/checks/storage/preparation.js";
import { localize, PlainTable, textOf } from "./support.js";

const flagsOf = ({ flags }) => flags["keen-ears"] ?? {};
const oldCards = world.messages.flatMap((message) => flagsOf(message).card ?? []);
const oldHistories = flagsOf(world.scenes[0]).ledgers;

describe("what is written by hand", () => {
  test.each([
    [{ trap: "majorTrap" }, { trap: "majorTrap" }, undefined],
    [
      { v: 1, width: "5", door: "true", modifier: " +2 ", trap: "" },
      { width: 5, door: true, modifier: 2 },
      undefined,
    ],
    [{ v: "1", trap: "Minor Trap", width: 7.5, silent: null }, { trap: "minorTrap", width: 7.5 }, undefined],
    [{ trap: 7, width: "wide", concealed: true }, { concealed: true }, ["trap", "width"]],
    [
      { front: "a harp", back: { text: 3, illusory: true } },
      { back: { illusory: true } },
      ["front", "back.text"],
    ],
    ["junk", undefined, []],
    [null, undefined, undefined],
  ])("preparation %j", (raw, value, fields) => {
    expect(readStored(preparationFormat, raw)).toEqual({
      value,
      fault: fields && { reason: "damaged", fields },
    });
  });

  test("an actor's values keep what an effect adds, and name what cannot be read", () => {
    const stored = readStored(overridesFormat, { hearNoise: "35", int: "lots", sound: "x".repeat(600) });
    expect(stored).toMatchObject({
      value: { hearNoise: 35, sound: `${"x".repeat(499)}…` },
      fault: { fields: ["int"] },
    });
    expect(isLocked(stored)).toBe(false);
  });

  test("a newer version is neither read nor offered for a reset", () => {
    const stored = readStored(overridesFormat, { v: 2, int: 12 });
    expect([stored.value, isLocked(stored)]).toEqual([undefined, true]);
    const actionsOf = (fault) =>
      faultContext({ ...fault, name: "Pip", uuid: "Actor.pip" }, localize).buttons.map(
        ({ action }) => action,
      );
    expect(actionsOf(stored.fault)).toEqual(["showFault"]);
    expect(actionsOf({ reason: "damaged", fields: [] })).toEqual(["showFault", "resetFault"]);
  });
});

test("a damaged history or card names its field, in either version", () => {
  const { value } = readHistory(oldHistories.elf, "dungeon");
  expect(readHistory({ ...oldHistories.elf, places: "?" }, "dungeon").fault.fields).toEqual(["places"]);
  const { fault } = readHistory({ ...storedHistory(value), resets: "none" }, "dungeon");
  expect(faultText("Sylvara", fault, localize)).toContain("Sylvara is damaged, in: resets.");
  expect(readStored(cardFormat, { ...oldCards[0], unit: 5 }).fault.fields).toEqual(["unit"]);
});

test("a duplicated scene's history is not its own", () => {
  expect([readHistory(oldHistories.elf, "copy"), readListens(oldHistories.elf, "copy")]).toEqual([{}, []]);
  expect(readListens(oldHistories.elf, "dungeon")).toEqual(oldHistories.elf.listens);
});

describe("version 1", () => {
  const upgraded = (places) => readHistory({ ...oldHistories.elf, places }, "dungeon").value;

  test("a history keeps every tally", () => {
    const tallies = { heard: 2, number: 1, lifts: 1, "fail1@-3": 2 };
    const history = upgraded([
      ["l", [10, 20, "attic"], 5, 60, 29, tallies],
      ["t", [1, 2], 2, 0, 0, { pit: 2 }],
      ["n", "gallery", 1, 0, 0],
    ]);
    expect(entriesOf(history, "listen")).toEqual([
      {
        place: { type: "position", x: 10, y: 20, level: "attic" },
        ...{ tries: 5, successes: 2, unknown: 3, time: 60, date: 29, lifts: 1, covered: [] },
        learned: [{ id: "number", tries: 1, successes: 1, unknown: 0 }],
        lockouts: [{ lifts: 1, feet: -3, failures: 2, liftedBy: [] }],
      },
    ]);
    expect(entriesOf(history, "traps")[0].covered).toEqual([
      { id: "pit", tries: 2, successes: 0, unknown: 2 },
    ]);
    expect(entriesOf(history, "notice")[0].place).toEqual({ type: "region", id: "gallery" });
    expect(readHistory(JSON.parse(JSON.stringify(storedHistory(history))), "dungeon").value).toEqual(history);
  });

  /** The saved world's cards and histories, at a table. */
  function resumed() {
    const table = new PlainTable({ rules: "adnd2e", sceneId: "dungeon" });
    table.cards = oldCards.map((card) => withPending(readStored(cardFormat, card).value, { steps: [] }));
    for (const character of table.world.characters)
      character.history = readHistory(oldHistories[character.id], "dungeon");
    table.thing("secretDoor").hidden = false;
    table.carryOver();
    return table;
  }

  test("a lockout holds at either side of its door, and an old card's button lifts it", async () => {
    for (const [button, hears] of [
      [undefined, false],
      [overrule(0, 0), true],
      [improve, true],
    ]) {
      const table = resumed();
      if (button) table.press(button);
      table.move("halfling", 250, 550);
      await table.listen({ who: ["halfling"] });
      expect([perceived(table.last.rows[0]), table.last.rows[0].record.tries]).toEqual([hears, 2]);
    }
  });

  test("every card opens, and undoing them all empties the histories", () => {
    const table = resumed();
    expect(table.cards.map(textOf)).toEqual([
      expect.stringMatching(/Sylvara Success.*Keen ears \+10.*Borin Must take/),
      expect.stringMatching(/Revealed: Secret door.*Aldric Secret door \(south\) Found/),
      expect.stringContaining("A cold draught"),
      expect.stringMatching(/Undone.*Opponent rolled 18, with skill 12/),
      expect.stringContaining("Detect Noise 35"),
    ]);
    for (const [index, card] of table.cards.entries()) if (!card.undone) table.press(undo, index);
    expect(table.world.characters.map(({ id }) => table.tries(id))).toEqual([0, 0, 0, 0]);
    expect(table.secret("secretDoor-door").state).toBe("hidden");
  });

  test("a card's unfinished writes keep their meaning", () => {
    const [{ entry }] = oldCards[1].rows;
    const steps = [
      { type: "counters", changes: [{ op: "retally", entry, former: ["heard"] }] },
      ...["discoveries", "undiscoveries", "clock", "unclock", "requests", "untell"].map((type) => ({ type })),
      { type: "reveal", find: "secretDoor", shown: false },
      { type: "tell", tellings: [{ lines: ["Hello"] }] },
    ];
    const old = {
      ...oldCards[1],
      faults: [{ name: "Pip", fault: "newer" }],
      job: { serial: 2, steps, failed: true },
    };
    const card = readStored(cardFormat, old).value;
    expect(card.pending.writes).toMatchObject([
      {
        type: "history",
        changes: [{ op: "amend", record: { kind: "doors", time: 310 }, former: { result: "success" } }],
      },
      ...["keepRolls", "forgetRolls", "advanceClock", "rewindClock", "requests", "untell"].map((type) => ({
        type,
      })),
      { type: "secrets", secrets: [{ secret: "secretDoor-door", drop: [{ type: "shown" }] }] },
      { type: "tell", messages: [{ lines: ["Hello"] }] },
    ]);
    expect(textOf(card)).toMatch(
      /data for Pip comes from a newer version.*Not finished: updating the scene's history/,
    );
    expect(storedCard(card, old)).toMatchObject({
      v: 3,
      order: null,
      rows: null,
      job: null,
      scene: "dungeon",
    });
  });
});
