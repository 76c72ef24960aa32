import type { Character, Trait } from "../../character.js";
import { impairments, keysOf, levelOf, pointsPerLevel } from "./traits.js";

/** Broken rules warn on the sheet and block no roll. */
export function problemsOf(character: Character): string[] {
  const { blind, deaf, noTasteSmell, corrected } = character;
  const has = (...traits: Trait[]): boolean => traits.some((trait) => levelOf(character, trait) > 0);
  const others = keysOf(pointsPerLevel).filter((trait) => trait !== "oblivious");

  // The text's example lets an oblivious fighter have Acute Taste/Smell. Its rule does not, and the rule wins.
  const broken: Record<string, boolean | undefined> = {
    oblivious: has("oblivious") && (has(...others) || blind || deaf),
    blind: blind && has("acuteVision", "nearsighted", "farsighted"),
    deaf: deaf && has("acuteHearing", "hardOfHearing"),
    noTasteSmell: noTasteSmell && has("acuteTasteSmell"),
  };
  for (const impairment of keysOf(impairments)) {
    const level = levelOf(character, impairment);
    broken[`aboveCap.${impairment}`] = level > impairments[impairment].cap;
    broken[`overcorrected.${impairment}`] = (corrected?.[impairment] ?? 0) > level;
  }
  return keysOf(broken)
    .filter((rule) => broken[rule])
    .map((rule) => `KEENEARS.Problem.${rule}`);
}
