import type { Character } from "../../character.js";
import { lookUp, term, termsOf, totalOf, type Term } from "../../roll-spec.js";
import { findingChances, intelligenceModifiers, raceModifiers, wisdomModifiers } from "./tables.js";

export const AVERAGE_ROLL = 7;
export const AVERAGE_ABILITY = 10;

export function scoreTerms(character: Character): Term[] {
  if (character.perception !== undefined) return [term("perception", character.perception)];
  const { perceptionBase = AVERAGE_ROLL, int = AVERAGE_ABILITY, wis = AVERAGE_ABILITY } = character;
  const { race = "human" } = character;
  const terms = termsOf(
    term("perceptionBase", perceptionBase),
    term("int", lookUp(intelligenceModifiers, int)),
    term("wis", lookUp(wisdomModifiers, wis)),
    term(race, raceModifiers[race]),
  );
  const total = totalOf(terms);
  return total < 0 ? [...terms, term("floor", -total)] : terms;
}

export type Chances = Record<"score" | "hiddenDoor" | "secretDoor" | "minorTrap" | "thiefModifier", number>;

export function chancesOf(character: Character): Chances {
  const score = totalOf(scoreTerms(character));
  const [hiddenDoor, secretDoor, minorTrap, thiefModifier] = lookUp(findingChances, score);
  return { score, hiddenDoor, secretDoor, minorTrap, thiefModifier };
}
