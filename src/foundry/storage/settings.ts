import { passingChoices, searchPaces, type Settings } from "../../checks/scene/snapshot.js";
import { fieldsInForce, type RuleSetId, ruleSetIds } from "../../rules/catalogue.js";
import type { Field } from "../../rules/field.js";
import { MODULE_ID } from "./flags.js";
import { rulesByDefault } from "./rules-upgrade.js";

const numbers = {
  roundSeconds: { initial: 60, min: 1, max: 600 },
  turnSeconds: { initial: 600, min: 1, max: 3600 },
  earshotFeet: { initial: 60, min: 5, max: 300 },
};

const shown = (
  key:
    | "rules"
    | "advanceClock"
    | "answerListens"
    | "searchRules"
    | "passingDoors"
    | "searchPace"
    | keyof typeof numbers,
): { scope: "world"; config: true; name: string; hint: string } => ({
  scope: "world",
  config: true,
  name: `KEENEARS.Setting.${key}.name`,
  hint: `KEENEARS.Setting.${key}.hint`,
});

interface Listeners {
  onRulesChanged(): void;
  onAnswersChanged(): void;
}

export function registerSettings({ onRulesChanged, onAnswersChanged }: Listeners): void {
  game.settings.register(MODULE_ID, "rules", {
    ...shown("rules"),
    type: String,
    default: "auto",
    choices: Object.fromEntries(["auto" as const, ...ruleSetIds].map((id) => [id, `KEENEARS.Rules.${id}`])),
    onChange: onRulesChanged,
  });
  game.settings.register(MODULE_ID, "searchRules", {
    ...shown("searchRules"),
    type: String,
    default: "auto",
    choices: Object.fromEntries(
      ["auto" as const, ...ruleSetIds].map((id) => [id, `KEENEARS.SearchRules.${id}`]),
    ),
    onChange: onRulesChanged,
  });
  game.settings.register(MODULE_ID, "searchPace", {
    ...shown("searchPace"),
    type: String,
    default: "books",
    choices: Object.fromEntries(searchPaces.map((id) => [id, `KEENEARS.Pace.${id}`])),
  });
  game.settings.register(MODULE_ID, "passingDoors", {
    ...shown("passingDoors"),
    type: String,
    default: "auto",
    choices: Object.fromEntries(passingChoices.map((id) => [id, `KEENEARS.Passing.${id}`])),
  });
  game.settings.register(MODULE_ID, "advanceClock", {
    ...shown("advanceClock"),
    type: Boolean,
    default: true,
  });
  game.settings.register(MODULE_ID, "answerListens", {
    ...shown("answerListens"),
    type: Boolean,
    default: false,
    onChange: onAnswersChanged,
  });
  for (const key of Object.keys(numbers) as (keyof typeof numbers)[]) {
    const { initial, ...range } = numbers[key];
    game.settings.register(MODULE_ID, key, {
      ...shown(key),
      type: Number,
      default: initial,
      range: { ...range, step: 1 },
    });
  }
  const hidden = { scope: "world", config: false } as const;
  game.settings.register(MODULE_ID, "paths", {
    ...hidden,
    type: Object,
    default: {},
    onChange: onRulesChanged,
  });
  game.settings.register(MODULE_ID, "arrivals", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
  });
  game.settings.register(MODULE_ID, "rulesSettled", { ...hidden, type: Boolean, default: false });
  game.settings.register(MODULE_ID, "welcomed", { ...hidden, type: Boolean, default: false });
}

export function rulesInForce(): RuleSetId {
  const chosen = game.settings.get(MODULE_ID, "rules");
  return ruleSetIds.find((id) => id === chosen) ?? rulesByDefault();
}

export const searchRulesInForce = (): RuleSetId | undefined =>
  ruleSetIds.find((id) => id === game.settings.get(MODULE_ID, "searchRules"));

/** A character's inputs under the rules in force. */
export const currentFields = (): Field[] => fieldsInForce(rulesInForce(), searchRulesInForce());

/** Foundry's form keeps to the range, but a macro need not. */
function numberSetting(key: keyof typeof numbers): number {
  const { initial, min, max } = numbers[key];
  return Math.min(max, Math.max(min, Number(game.settings.get(MODULE_ID, key)) || initial));
}

export const currentSettings = (): Settings => ({
  rules: rulesInForce(),
  searchRules: searchRulesInForce(),
  passingDoors: passingChoices.find((id) => id === game.settings.get(MODULE_ID, "passingDoors")) ?? "auto",
  searchPace: searchPaces.find((id) => id === game.settings.get(MODULE_ID, "searchPace")) ?? "books",
  roundSeconds: numberSetting("roundSeconds"),
  turnSeconds: numberSetting("turnSeconds"),
  earshotFeet: numberSetting("earshotFeet"),
});
