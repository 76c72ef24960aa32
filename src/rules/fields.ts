import { difficulties, senses, targets } from "./character.js";
import {
  bonus,
  chanceInSix,
  choice,
  percentage,
  race,
  score,
  thiefSkill,
  toggle,
  type Field,
} from "./field.js";

/** The inputs that more than one rule set, or the code around them, has a use for. */
export const fields = {
  race: { ...race("race"), assumed: "human" },
  iq: { ...score("iq"), assumed: 10 },
  hearNoise: thiefSkill("hearNoise"),
  findTraps: thiefSkill("findTraps"),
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
