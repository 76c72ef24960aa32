// The words that people type in and around values, in lower case and without accents.
// Each has English, German, French, Spanish and Portuguese, in that order.

export const yesWords = "true yes y on ja j wahr oui vrai si s verdadero sim verdadeiro 1";

export const noWords = "false no n off nein falsch non faux falso nao 0";

/** Between a chance and its die: "2 in 6", "1-2 auf W6". */
export const outOf = "in|out of|of|on an?|on|aus|von|zu|auf|sur|en|de cada|de|entre|em|no";

/** Between the ends of a range: "1 to 2". */
export const upTo = "to|bis|a";

/** It adds nothing: "2 chances sur 6", "a 2-in-6 chance". */
export const chanceWord = "chance[sn]?|probabilidad(?:es)?|posibilidad(?:es)?";

/** Before a die's faces: "d12", "1W12". */
export const die = "1?[dw]";

export const level = "level|lvl?|stufe|niveau|niv|nivel";

/** After a level: "3rd", "3e", "3º". */
export const ordinal = "st|nd|rd|th|\\.|er|e|o";

export const techLevel = "tl|tech level|ts|techstufe|nt";
