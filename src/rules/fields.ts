import { difficulties, senses, targets, type DieActivity } from "./character.js";
import {
  bonus,
  chanceInSix,
  choice,
  percentage,
  race,
  score,
  thiefSkill,
  toggle,
  wholeNumber,
  type Field,
} from "./field.js";
import { die } from "./typed-words.js";

/** The two inputs of a chance on a die of its own. */
export const onDieFields = (activity: DieActivity): Field[] => [
  score(`onDie.${activity}.chance`, { before: "1 ?-" }),
  wholeNumber(`onDie.${activity}.faces`, 2, 100, { before: die }),
];

/** The inputs that more than one rule set, or the code around them, has a use for. */
export const fields = {
  race: { ...race("race"), assumed: "human" },
  iq: { ...score("iq"), assumed: 10 },
  hearNoise: thiefSkill("hearNoise"),
  findTraps: thiefSkill("findTraps"),
  removeTraps: thiefSkill("removeTraps"),
  helmet: toggle("helmet"),
  passing: { ...chanceInSix("passing"), access: "gm" },
  deaf: toggle("deaf"),
  blind: toggle("blind"),
  noTasteSmell: toggle("noTasteSmell"),

  modifier: bonus("modifier"),
  sense: { ...choice("sense", senses), assumed: "vision" },
  target: choice("target", targets),
  difficulty: { ...choice("difficulty", difficulties), assumed: "moderate" },
  opposingSkill: percentage("opposingSkill"),
  retries: score("retries"),
  close: toggle("close"),
  inTheOpen: toggle("inTheOpen"),
  noisy: toggle("noisy"),
} satisfies Record<string, Field>;
