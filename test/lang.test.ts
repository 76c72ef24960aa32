import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import english from "../lang/en.json";
import { choices, countedKinds, kindIds, kindOf, requestChoices } from "../src/checks/kinds/catalogue.js";
import { minutesField } from "../src/checks/kinds/places/on-ground.js";
import { secretStates, trapStates } from "../src/checks/secrets/secret.js";
import { backModifierField, springsField, traps } from "../src/checks/storage/preparation.js";
import { secretKinds } from "../src/checks/storage/secrets.js";
import { characterFields, ruleSets } from "../src/rules/catalogue.js";
import { choice } from "../src/rules/field.js";
import { fields } from "../src/rules/fields.js";
import { questions } from "../src/rules/rule-set.js";
import { pointsPerLevel } from "../src/rules/sets/gurps/traits.js";
import { valueAt } from "../src/rules/values.js";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true }).flatMap((file) =>
    file.endsWith(ending) ? [`${folder}/${file}`] : [],
  );

const keysIn = (node, path) =>
  typeof node === "string"
    ? [path]
    : Object.entries(node).flatMap(([key, child]) => keysIn(child, `${path}.${key}`));

/** Each value that an expression can have, going by its type; "*" for any text or number. */
function valuesOf(checker, expression) {
  const type = checker.getTypeAtLocation(expression);
  return (type.isUnion() ? type.types : [type]).map((one) => (one.isLiteral() ? String(one.value) : "*"));
}

/** Every key that the code spells out or builds, and the first argument of each call to a function that builds one. */
function scanSources() {
  // Foundry's types would take half a minute to load, and no key depends on them.
  const sources = filesIn("src", ".ts").filter((file) => !file.endsWith(".d.ts"));
  const program = ts.createProgram(sources, {
    strict: true,
    noUncheckedIndexedAccess: true,
    types: [],
    module: ts.ModuleKind.ESNext,
    target: ts.ScriptTarget.ESNext,
    lib: ["lib.es2023.d.ts"],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const [keys, calls] = [[], []];
  function visit(node) {
    if (ts.isStringLiteralLike(node)) keys.push(node.text);
    if (ts.isTemplateExpression(node) && node.head.text.startsWith("KEENEARS.")) {
      const grow = (heads, span) =>
        heads.flatMap((head) =>
          valuesOf(checker, span.expression).map((value) => head + value + span.literal.text),
        );
      keys.push(...node.templateSpans.reduce(grow, [node.head.text]));
    }
    if (ts.isCallExpression(node)) calls.push(node);
    ts.forEachChild(node, visit);
  }
  for (const file of sources) visit(program.getSourceFile(file));
  const passedTo = (names, index = 0) =>
    calls
      .filter((call) => names.includes(call.expression.getText()))
      .flatMap((call) => valuesOf(checker, call.arguments[index]))
      .filter((value) => value !== "*");
  return { keys: keys.filter((key) => /^KEENEARS\..*[^.]$/.test(key)), passedTo };
}

const { keys: inCode, passedTo } = scanSources();
const inTemplates = filesIn("templates", ".hbs").flatMap(
  (file) => readFileSync(file, "utf8").match(/KEENEARS[\w.]+/g) ?? [],
);

const sets = Object.values(ruleSets);
const asked = [
  ...characterFields,
  ...sets.flatMap(({ tasks }) => Object.values(tasks).flatMap(({ inputs = [] }) => inputs)),
  ...kindIds.flatMap((id) => kindOf(id).dialog?.inputs ?? []),
  fields.modifier,
  fields.sense,
  minutesField,
  choice("question", questions),
  choice("trap", traps),
  choice("kind", secretKinds),
  choice("state", secretStates),
  choice("trapState", trapStates),
  backModifierField,
  springsField,
];
const everyTrait = Object.fromEntries(Object.keys(pointsPerLevel).map((trait) => [trait, 9]));
const flawed = {
  deaf: true,
  blind: true,
  noTasteSmell: true,
  traits: everyTrait,
  trapsSkill: 12,
  observation: { vision: 5, hearing: 5, tasteSmell: 5 },
  onDie: { listen: { faces: 6 } },
  corrected: { nearsighted: 10, farsighted: 10, hardOfHearing: 10 },
};

/** What fills the blanks that a type does not pin down. */
const fillings = {
  "Field.*": [
    ...asked.map(({ path }) => path),
    "stealth",
    "creatureType",
    "door",
    "concealed",
    "cache",
    "clue",
    "waive",
    "around",
    "helmetOff",
    "instant",
  ],
  "Choice.*.*": asked.flatMap(({ path, choices = [] }) => choices.map((one) => `${path}.${one}`)),
  "Kind.*.name": choices,
  "Kind.*.verb": kindIds,
  "Kind.*.again": kindIds.filter((id) => kindOf(id).dialog),
  "Kind.*.request": requestChoices,
  "Kind.*.count": countedKinds,
  "Kind.*.visit": countedKinds,
  "Term.*": passedTo(["term"]),
  "Hopeless.*": passedTo(["hopeless"], 1),
  "Problem.*": sets
    .flatMap(({ derive }) => derive(flawed).problems)
    .map((key) => key.replace("KEENEARS.Problem.", "")),
  "Derived.*": sets
    .flatMap(({ figures, extraFigures = () => [] }) => [
      ...figures,
      ...extraFigures(flawed),
      ...extraFigures({ ...flawed, techLevel: 3 }),
    ])
    .map(({ key }) => key),
  "FirstTimeRoll.*.*": [0, 1, 2].map((value) => `keenEars.${value}`),
  "FirstTimeRoll.*.told": ["keenEars"],
};

const used = new Set(
  [...inCode, ...inTemplates]
    .flatMap(
      (key) =>
        fillings[key.replace("KEENEARS.", "")]?.map((filling) => key.replace(/\*(\.\*)?/, filling)) ?? key,
    )
    // Foundry adds the rest of a region behavior's keys itself.
    .flatMap((key) => (key === "KEENEARS.Region" ? keysIn(english.KEENEARS.Region, key) : key))
    .flatMap((key) => (valueAt(english, `${key}.one`) ? [`${key}.one`, `${key}.other`] : key)),
);

test("every key that is used has a string", () => {
  expect([...used].filter((key) => typeof valueAt(english, key) !== "string")).toEqual([]);
});

test("every string is used", () => {
  expect(keysIn(english.KEENEARS, "KEENEARS").filter((key) => !used.has(key))).toEqual([]);
});
