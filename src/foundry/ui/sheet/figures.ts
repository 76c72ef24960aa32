import { rulesFor, setsInForce } from "../../../rules/catalogue.js";
import type { Character } from "../../../rules/character.js";
import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { rulesInForce } from "../../settings.js";
import { words } from "../../words.js";
import { figure, percent } from "../format.js";

export interface ShownFigure {
  label: string;
  value: string;
  onSheet?: boolean;
}

/** The derived values under the rules in force. Players read them, so hearing loss never shows. */
export function figuresOf(character: Character): { figures: ShownFigure[]; problems: string[] } {
  const rules = rulesInForce();
  const attempt = {
    task: "listen" as const,
    character: { ...character, hearingLoss: false },
    situation: {},
    modifiers: [],
  };
  const hearing = percent(chanceOf(rollSpecOf(rulesFor(rules, "listen"), attempt)));
  const figures: ShownFigure[] = [{ label: words("KEENEARS.Derived.hear"), value: hearing, onSheet: true }];
  const problems: string[] = [];
  for (const set of setsInForce(rules)) {
    const derived = set.derive(character);
    problems.push(...derived.problems);
    for (const { key, format, onSheet } of set.figures) {
      const value = derived[key];
      figures.push({
        label: words(`KEENEARS.Derived.${key}`),
        value: figure(typeof value === "number" ? value : null, format),
        onSheet,
      });
    }
  }
  return { figures, problems };
}
