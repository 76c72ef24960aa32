import { chanceOf } from "../../rules/engine.js";
import type { RollSpec } from "../../rules/roll-spec.js";
import type { Language } from "../language.js";
import { present } from "../lists.js";
import type { Settings } from "../scene/snapshot.js";

// Times and chances in the game's own words.

const MOST_TURNS = 48;

type Lengths = Pick<Settings, "roundSeconds" | "turnSeconds">;

/** "2 turns", "1 turn 3 rounds". A time that is no whole number of those is in hours and minutes. */
export function gameTime(
  seconds: number,
  lengths: Lengths | undefined,
  { plural, duration }: Language,
): string {
  if (!lengths) return duration(seconds);
  const [turns, rounds] = [
    Math.floor(seconds / lengths.turnSeconds),
    (seconds % lengths.turnSeconds) / lengths.roundSeconds,
  ];
  if (!seconds || !Number.isInteger(rounds)) return duration(seconds);
  return present(
    turns && plural("KEENEARS.Time.turns", turns),
    rounds && plural("KEENEARS.Time.rounds", rounds),
  ).join(" ");
}

/** In its largest unit. Nobody counts last week in turns. */
export function roughGameTime(seconds: number, lengths: Lengths, language: Language): string {
  const unit = [lengths.turnSeconds, lengths.roundSeconds].find((length) => length <= seconds);
  const isRecent = unit && seconds < MOST_TURNS * lengths.turnSeconds;
  return isRecent ? gameTime(seconds - (seconds % unit), lengths, language) : language.duration(seconds, 1);
}

/** The terms whose figure stands inside their words: "3 in 6". */
export const chancesOnDie = ["KEENEARS.Term.inSix", "KEENEARS.Term.onDie", "KEENEARS.Term.passing"];

/** "2 in 6" where the rules give it so, and otherwise a percentage. */
export function oddsOf(rollSpec: RollSpec, { localize, percent }: Language): string {
  const [chance, [faces]] = [chanceOf(rollSpec), rollSpec.dice];
  if (!faces || !chancesOnDie.includes(rollSpec.terms[0]?.label ?? "")) return percent(chance);
  return localize("KEENEARS.Paths.chance", { chance: Math.round(chance * faces), faces });
}
