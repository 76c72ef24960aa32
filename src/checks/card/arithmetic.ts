import type { Result } from "../../rules/engine.js";
import { totalOf } from "../../rules/roll-spec.js";
import type { Language } from "../language.js";
import { present } from "../text.js";

/** "d20: 2, needs 3 or less (15%, 3 in 20)"; empty if no roll was allowed. */
export function arithmeticOf(result: Result, { localize, signed, percent }: Language): string {
  const { dice, roll, terms, comparison } = result;
  if (!dice.length) return "";
  const target = Math.max(0, result.target);
  const bonus = totalOf(terms);
  const rolled = localize(`KEENEARS.Roll.${comparison}`, {
    dice: `${dice.length > 1 ? dice.length : ""}d${dice[0]}`,
    roll,
    target,
    bonus: signed(bonus),
    total: roll + bonus,
  });
  if (result.percent === undefined) return rolled;
  const data = { rolled, target, percent: percent(Math.max(0, result.percent) / 100) };
  return localize(dice[0] === 20 ? "KEENEARS.Roll.inTwenty" : "KEENEARS.Roll.inHundred", data);
}

/** "Elf 15 · Keen ears +5", and the rest that went into it. A bonus to the roll has no base, so there all is signed. */
export function figuresBehind(result: Result, { localize, signed, number }: Language): string[] {
  const { terms, comparison, opponent, margin, critical } = result;
  const shown = terms.map(
    ({ label, value }, index) =>
      `${localize(label)} ${index || comparison === "atLeast" ? signed(value) : number(value)}`,
  );
  return present(
    shown.join(" · "),
    opponent && localize("KEENEARS.Roll.opponent", opponent),
    margin !== undefined && localize("KEENEARS.Roll.margin", { margin: signed(margin) }),
    critical && localize("KEENEARS.Roll.critical"),
  );
}
