import { expect, test } from "vitest";
import { controlFor, readTyped, shownValue } from "../../src/checks/controls.js";
import { fields } from "../../src/rules/fields.js";
import { localize } from "./support.js";

const control = (field, options = {}) => controlFor(field, options, localize);

function refusal(field, typed) {
  try {
    return readTyped(field, typed, localize);
  } catch (error) {
    return error;
  }
}

test("a number's control shows its value, or else its fallback as a placeholder", () => {
  expect(control(fields.modifier)).toEqual({
    name: "modifier",
    label: "Modifier",
    value: "",
    placeholder: "",
  });
  expect(control(fields.modifier, { name: "elf.modifier", value: 0, fallback: 2, disabled: true })).toEqual({
    name: "elf.modifier",
    label: "Modifier",
    value: "0",
    placeholder: "2",
    disabled: true,
  });
});

test("a checkbox follows its fallback until it has a value", () => {
  const options = [{}, { fallback: true }, { fallback: true, value: false }, { value: true }];
  expect(options.map((one) => control(fields.helmet, one).checkbox.checked)).toEqual([
    false,
    true,
    false,
    true,
  ]);
  expect([true, false].map((value) => shownValue(fields.helmet, value, localize))).toEqual(["Yes", "No"]);
});

test("a list begins with a blank, which names the fallback", () => {
  const selected = (options) =>
    control(fields.difficulty, options).choices.filter(({ selected }) => selected);
  expect(selected({})).toEqual([{ value: "", label: localize("KEENEARS.Choice.none"), selected: true }]);
  expect(selected({ fallback: "easy" })).toMatchObject([{ value: "", label: "(Easy)" }]);
  expect(selected({ fallback: "easy", value: "difficult" })).toMatchObject([
    { value: "difficult", label: "Difficult" },
  ]);
});

test("what is typed is made clean, or refused with the start of it and what is expected", () => {
  expect([" +2 ", " "].map((typed) => readTyped(fields.modifier, typed, localize))).toEqual([2, undefined]);
  expect(refusal(fields.modifier, "x".repeat(99))).toMatchObject({
    key: "KEENEARS.UserError.notANumber",
    data: { label: "Modifier", typed: "x".repeat(40), ...fields.modifier.range },
  });
  expect(refusal(fields.difficulty, "grim")).toMatchObject({ key: "KEENEARS.UserError.notAChoice" });
});
