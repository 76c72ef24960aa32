// Patterns for the names of traits, matched in lower case and without accents.
// Each has English, German, French, Spanish and Portuguese, in that order.
import type { Trait } from "../../../rules/character.js";

const acute = (sense: string): string =>
  `(?:acute|scharfe.?) (?:senses? .)?(?:${sense})|(?:${sense}) (?:aigu[a-z]*|fine?|percante|agu(?:d|cad)[oa]s?)`;

const tasteOrSmell = "(?:taste|smell|(?:geschmack|geruch)[a-z]*|gout|odorat|gusto|olfato|paladar)";

export const traitWords: Record<Trait, string> = {
  alertness: "alertness|wachsamkeit|vigilance|alerta|prontidao",
  acuteHearing: acute("hearing|gehor|ouie|oido|audicao"),
  acuteVision: acute("vision|sicht|augen|vue|vista|visao"),
  acuteTasteSmell: acute(`${tasteOrSmell}(?:.{1,6}${tasteOrSmell})?`),
  hardOfHearing: "hard of hearing|schwerhorig(?:keit)?|dure? d.oreille|dur[oa] de (?:oido|ouvido)",
  oblivious: "oblivious|unaufmerksam|inattenti(?:f|ve)|despistad[oa]|desatent[oa]",
  nearsighted: "near.?sighted|kurzsichtig(?:keit)?|m[yi]op(?:i?e|ia)",
  farsighted: "far.?sighted|weitsichtig(?:keit)?|h[yi]permetrop(?:i?e|ia)",
};

/** May come before the last two, as in "Bad Sight (Nearsighted)". */
export const badSight = "bad sight|schlechte sicht|mauvaise vue|mala vista|disopia";

export const lostSenseWords = {
  deaf: /^(deafness|taub(heit)?|surdite|sourde?|sordera|sord[oa]|surdez|surd[oa])\b/,
  // Whole names only, since "Ceguera nocturna" is night blindness.
  blind: /^blindness\b|^(blindheit|cecite|aveugle|ceguei?ra|ci?eg[oa])( ?\(|$)/,
  noTasteSmell: new RegExp(`^(no sense of|kein|sans|sin( sentido del)?|sem) ${tasteOrSmell}|^anosmi`),
};

export const stealthWords = /^(stealth|heimlichkeit|schleichen|furtivite|discretion|sigilo|furtividade)\b/;

/** The tech level follows, as in "Traps/TL3". "Trapping" is another skill. */
export const trapsWords = /^(traps|fallen|pieges|trampas|armadilhas)\b/;
