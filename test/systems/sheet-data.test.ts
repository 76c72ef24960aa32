import { expect, test } from "vitest";
import { conditionsOf } from "../../src/systems/conditions.js";
import { sheetDataOf } from "../../src/systems/sheet-data.js";

const actor = (...statuses) => ({ type: "character", system: {}, items: [], statuses });

test("a near miss at a race is pointed out, for the layer that counts", () => {
  expect(sheetDataOf([{ race: "Elf" }, { race: "Halflng" }, {}], []).misspelt).toEqual({
    text: "Halflng",
    race: "halfling",
  });
  expect(sheetDataOf([{ race: "Halflng" }, { race: "Elf" }], [])).toEqual({
    character: { race: "elf" },
  });
});

test.each([
  ["asleep", "sleep asleep Sleeping"],
  ["unconscious", "unconscious COMA"],
  ["dead", "dead"],
  ["silenced", "silence silenced"],
  ["petrified", "petrify petrified petrification"],
  ["paralysed", "paralysis paralyse paralysed paralyzed"],
])("a creature is %s by the whole of a status's id, never a part", (condition, ids) => {
  const conditions = (...statuses) => conditionsOf(actor(...statuses));
  for (const id of ids.split(" ")) {
    expect(conditions("prone", id)).toEqual([condition]);
    expect(conditions(`un${id}`, `${id}Immune`)).toEqual([]);
  }
});
