import { assumedAmong } from "../../checks/characters/assumed.js";
import { oddsOf } from "../../checks/kinds/game-words.js";
import { present } from "../../checks/lists.js";
import { rulesFor, setsInForce } from "../../rules/catalogue.js";
import { rollSpecOf } from "../../rules/engine.js";
import type { Figure } from "../../rules/rule-set.js";
import type { SheetData } from "../../systems/reader.js";
import { language, localize } from "../language.js";
import { rulesInForce, searchRulesInForce } from "../storage/settings.js";

export interface ShownFigure {
  label: string;
  value: string;
  onSheet?: boolean;
  /** It gets no column in the party's table. */
  minor?: boolean;
  /** It stands on an average, in place of a roll that has not been made. */
  unrolled?: boolean;
}

interface Figures {
  /** The same for every character. */
  figures: ShownFigure[];
  /** Those that only some characters have. */
  extras: ShownFigure[];
  problems: string[];
}

function shown(value: unknown, format: Figure["format"]): string {
  const { number, signed, percent, signedPercent } = language();
  if (typeof value !== "number") return localize("KEENEARS.Derived.lost");
  if (format === "percent") return percent(value / 100);
  if (format === "signedPercent") return signedPercent(value / 100);
  if (format === "factor") return `×${number(value)}`;
  return format === "signed" ? signed(value) : number(value);
}

const figureOf = ({ key, format, onSheet, minor }: Figure, value: unknown): ShownFigure => ({
  label: localize(`KEENEARS.Derived.${key}`),
  value: shown(value, format),
  onSheet,
  minor,
});

/** The derived values under the rules in force. Players read them, so hearing loss never shows. */
export function figuresOf({
  character,
  misspelt,
  unread = [],
}: Pick<SheetData, "character" | "misspelt" | "unread">): Figures {
  const rules = rulesInForce();
  const input = {
    task: "listen" as const,
    character: { ...character, hearingLoss: false },
    situation: {},
    modifiers: [],
  };
  const hearing = oddsOf(rollSpecOf(rulesFor(rules, "listen"), input), language());
  const all: Figures = {
    figures: [{ label: localize("KEENEARS.Derived.hear"), value: hearing, onSheet: true }],
    extras: [],
    problems: present(
      misspelt &&
        character.race === "other" &&
        localize("KEENEARS.Editor.misspelt", {
          typed: misspelt.text,
          race: localize(`KEENEARS.Choice.race.${misspelt.race}`),
        }),
      ...unread.map(({ name }) => localize("KEENEARS.Editor.unread", { name })),
    ),
  };
  for (const set of setsInForce(rules, searchRulesInForce())) {
    const derived = set.derive(character);
    const unrolled = assumedAmong(set.fields, character).some(({ rolled }) => rolled);
    all.problems.push(...derived.problems.map((key) => localize(key)));
    // The rules for searching come last, and may have a figure of the same name with another value.
    const taken = all.figures.map(({ label }) => label);
    for (const figure of set.figures) {
      const { label, ...rest } = figureOf(figure, derived[figure.key]);
      all.figures.push({
        ...rest,
        label: taken.includes(label) ? localize("KEENEARS.Derived.inSearch", { label }) : label,
        unrolled: unrolled && figure.onSheet,
      });
    }
    all.extras.push(...(set.extraFigures?.(character) ?? []).map((figure) => figureOf(figure, figure.value)));
  }
  return all;
}
