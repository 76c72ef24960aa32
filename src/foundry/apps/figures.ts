import { rulesFor, setsInForce } from "../../rules/catalogue.js";
import type { Character } from "../../rules/character.js";
import { chanceOf, rollSpecOf } from "../../rules/engine.js";
import type { Figure } from "../../rules/rule-set.js";
import { language, localize } from "../language.js";
import { rulesInForce, searchRulesInForce } from "../storage/settings.js";

export interface ShownFigure {
  label: string;
  value: string;
  onSheet?: boolean;
}

function shown(value: unknown, format: Figure["format"]): string {
  const { number, signed, percent, signedPercent } = language();
  if (typeof value !== "number") return localize("KEENEARS.Derived.lost");
  if (format === "percent") return percent(value / 100);
  if (format === "signedPercent") return signedPercent(value / 100);
  if (format === "factor") return `×${number(value)}`;
  return format === "signed" ? signed(value) : number(value);
}

/** The derived values under the rules in force. Players read them, so hearing loss never shows. */
export function figuresOf(character: Character): { figures: ShownFigure[]; problems: string[] } {
  const rules = rulesInForce();
  const input = {
    task: "listen" as const,
    character: { ...character, hearingLoss: false },
    situation: {},
    modifiers: [],
  };
  const hearing = language().percent(chanceOf(rollSpecOf(rulesFor(rules, "listen"), input)));
  const figures: ShownFigure[] = [
    { label: localize("KEENEARS.Derived.hear"), value: hearing, onSheet: true },
  ];
  const problems: string[] = [];
  for (const set of setsInForce(rules, searchRulesInForce())) {
    const derived = set.derive(character);
    problems.push(...derived.problems.map((key) => localize(key)));
    for (const { key, format, onSheet } of set.figures) {
      figures.push({
        label: localize(`KEENEARS.Derived.${key}`),
        value: shown(derived[key], format),
        onSheet,
      });
    }
  }
  return { figures, problems };
}
