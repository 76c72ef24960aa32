import type { Result } from "../../rules/engine.js";
import { totalOf } from "../../rules/roll-spec.js";
import { chancesOnDie } from "../kinds/game-words.js";
import type { Language, Localize } from "../language.js";
import { present } from "../lists.js";

function plainlySucceeds({ comparison, roll, target, terms }: Result): boolean {
  if (comparison === "atLeast") return roll + totalOf(terms) >= target;
  return comparison === "below" ? roll < target : roll <= target;
}

/** "d20: 2, needs 3 or less (15%, 3 in 20)"; empty if no roll was allowed. */
export function arithmeticOf(result: Result, { localize, plural, signed, percent }: Language): string {
  const { roll, terms, comparison, hopeless } = result;
  if (!result.dice.length) return "";
  const [faces = 0] = result.dice;
  const dice = plural("KEENEARS.Roll.dice", result.dice.length, { faces });
  if (hopeless) return `${dice}: ${roll}`;
  const target = Math.max(0, result.target);
  const bonus = totalOf(terms);
  const rolled = localize(`KEENEARS.Roll.${comparison}`, {
    dice,
    roll,
    target,
    bonus: signed(bonus),
    total: roll + bonus,
  });
  if (result.percent === undefined) return rolled;
  const data = { rolled, target, percent: percent(Math.max(0, result.percent) / 100) };
  return localize(faces === 20 ? "KEENEARS.Roll.inTwenty" : "KEENEARS.Roll.inHundred", data);
}

/** A roll-high opponent sets the target. A roll-low one is beaten by a better margin. */
function opponentOf(
  { opponent, comparison, target }: Result,
  { localize, signed }: Language,
): string | undefined {
  if (!opponent) return undefined;
  return comparison === "atLeast"
    ? localize("KEENEARS.Roll.opponentBonus", {
        ...opponent,
        bonus: signed(target - opponent.roll),
        total: target,
      })
    : localize("KEENEARS.Roll.opponentMargin", {
        ...opponent,
        margin: signed(opponent.skill - opponent.roll),
      });
}

function exceptionOf(result: Result, localize: Localize): string | undefined {
  if (result.success === plainlySucceeds(result)) return undefined;
  if (result.success) return localize("KEENEARS.Roll.alwaysSucceeds");
  return localize(result.opponent ? "KEENEARS.Roll.outdone" : "KEENEARS.Roll.alwaysFails");
}

/** "Elf 15 · Keen ears +5", and the rest that went into it. A bonus to the roll has no base, so there all is signed. */
export function figuresBehind(result: Result, language: Language): string[] {
  const { localize, signed, number } = language;
  const { terms, comparison, margin, critical, hopeless, dice } = result;
  const shown = terms.map(({ label, value }, index) => {
    const figure = index || comparison === "atLeast" ? signed(value) : number(value);
    return chancesOnDie.includes(label)
      ? localize(label, { value: figure, faces: dice[0] ?? 6 })
      : `${localize(label)} ${figure}`;
  });
  // Where no roll is allowed, the terms say why. Where a roll could not help, they would only mislead.
  if (hopeless) return dice.length ? [] : [shown.join(" · ")];
  return present(
    shown.join(" · "),
    margin !== undefined && localize("KEENEARS.Roll.margin", { margin: signed(margin) }),
    opponentOf(result, language),
    exceptionOf(result, localize),
    critical && localize("KEENEARS.Roll.critical"),
  );
}
