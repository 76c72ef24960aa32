import { senses, type Character, type Sense } from "../../character.js";
import { penaltyLevel, score, toggle } from "../../field.js";
import { fields } from "../../fields.js";
import { term, totalOf, type RollSpec, type Term } from "../../roll-spec.js";
import type { Derived, RollInput, RuleSet } from "../../rule-set.js";
import * as words from "../../typed-words.js";
import { gurpsDisarm } from "./disarm.js";
import { problemsOf } from "./problems.js";
import { darkness, listening, opposingSkill, senseRoll } from "./sense-roll.js";
import {
  ASSUMED_TECH_LEVEL,
  impairments,
  keysOf,
  levelInPlay,
  levelOf,
  pointsOf,
  pointsPerLevel,
} from "./traits.js";

const acuteTraits = {
  vision: "acuteVision",
  hearing: "acuteHearing",
  tasteSmell: "acuteTasteSmell",
} as const;

const baseSenses = ({ iq = 10, ht = 10 }: Character): number => Math.floor((iq + ht) / 2);

const senseTerms = (character: Character, sense: Sense, close = false): [Term, ...Term[]] => [
  term("senses", baseSenses(character)),
  term("alertness", levelOf(character, "alertness")),
  term(acuteTraits[sense], levelOf(character, acuteTraits[sense])),
  term("oblivious", -levelOf(character, "oblivious")),
  term("nearsighted", sense === "vision" && !close ? -levelInPlay(character, "nearsighted") : 0),
  term("hardOfHearing", sense === "hearing" ? -levelInPlay(character, "hardOfHearing") : 0),
];

const observationBonus = ({ observation }: Character, sense: Sense): number =>
  Math.floor((observation?.[sense] ?? 0) / 5);

function rollSpec(input: RollInput): RollSpec {
  const { task, character, situation } = input;
  const { sense = "vision", close } = situation;
  const observation = term("observation", task === "notice" ? 0 : observationBonus(character, sense));
  return senseRoll([...senseTerms(character, sense, close), observation], input);
}

function derive(character: Character): Derived {
  const scoreOf = (sense: Sense, lost?: boolean): number | null =>
    lost ? null : totalOf(senseTerms(character, sense));
  const nearsighted = levelInPlay(character, "nearsighted");
  const farsighted = levelInPlay(character, "farsighted");
  return {
    senses: baseSenses(character),
    vision: scoreOf("vision", character.blind),
    hearing: scoreOf("hearing", character.deaf),
    tasteSmell: scoreOf("tasteSmell", character.noTasteSmell),
    // Subtracting from 0, unlike negating, never gives -0.
    melee: 0 - Math.ceil(nearsighted / 2),
    dexterity: 0 - farsighted,
    rangeFactor: (5 + nearsighted) / 5,
    readingFactor: (3 + farsighted) / 3,
    points: pointsOf(character),
    problems: problemsOf(character),
  };
}

/** Observation's bonuses, and the tech level wherever it decides what a disadvantage is worth. */
const extraFigures: RuleSet["extraFigures"] = (character) => [
  ...senses
    .filter((sense) => character.observation?.[sense])
    .map((sense) => ({
      key: `observation.${sense}`,
      format: "signed" as const,
      value: observationBonus(character, sense),
    })),
  ...(keysOf(impairments).some((impairment) => levelOf(character, impairment))
    ? [
        {
          key: character.techLevel === undefined ? "assumedTechLevel" : "techLevel",
          value: character.techLevel ?? ASSUMED_TECH_LEVEL,
        },
      ]
    : []),
];

/** "TL7", or with superscience or a divergent path, "11^" and "3+1". */
const techLevel = score("techLevel", { before: `(?:${words.techLevel})[-/:]?`, after: "(?:\\+\\d+)?\\^?" });

const sight = [darkness, fields.close];

/** The Senses statistic, by John Aegard, for GURPS third edition. */
export const gurps: RuleSet = {
  fields: [
    fields.iq,
    { ...score("ht"), assumed: 10 },
    { ...techLevel, assumed: ASSUMED_TECH_LEVEL, usedBy: [] },
    ...keysOf(pointsPerLevel).map((trait) =>
      (pointsPerLevel[trait] < 0 ? penaltyLevel : score)(`traits.${trait}`),
    ),
    ...keysOf(impairments).map((impairment) => penaltyLevel(`corrected.${impairment}`)),
    toggle("withoutAids"),
    ...senses.map((sense) => score(`observation.${sense}`)),
  ],
  tasks: {
    listen: { ...listening, rollSpec },
    search: { rollSpec, inputs: sight },
    notice: { rollSpec, inputs: [...sight, opposingSkill] },
    disarm: gurpsDisarm,
  },
  derive,
  extraFigures,
  figures: [
    { key: "senses", onSheet: true },
    ...senses.map((key) => ({ key })),
    { key: "melee", format: "signed", minor: true },
    { key: "rangeFactor", format: "factor", minor: true },
    { key: "dexterity", format: "signed", minor: true },
    { key: "readingFactor", format: "factor", minor: true },
    { key: "points", format: "signed", minor: true },
  ],
};
