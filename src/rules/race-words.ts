// Words are in lower case, without accents, and in this order: English, German, French, Spanish, Portuguese.

export const raceWords = {
  halfling:
    "halfling hobbit hairfoot tallfellow lightfoot halbling halfelin mediano mediana pequenino pequenina",
  dwarf: "dwarf dwarve dwarvish duergar zwerg nain enano enana anao ana anoes",
  gnome: "gnome svirfneblin gnom gnomo gnoma gnomida",
  elf: "elf elve elvish drow elb elfo elfa",
  human: "human mensch humain humano humana",
};

/** Only half-orcs have rules of their own. */
export const orcWords = "orc ork orque";

export const halfWords = "half halb demi semi medio media meio meia";

/** What may be joined to the front of a race, as in "Woodelf" and "Bergzwerg". */
export const kindWords =
  "hill mountain wood high dark gray grey wild hugel berg gebirgs wald hoch dunkel grau fels felsen tiefen";

/** Plurals, feminines and adjectives. */
export const endings = "s e es n en in innen ish";

/** Creatures whose names are close to a race's, and are no misspellings. */
export const lookalikes = "ant elk dervish gnoll halfogre halboger humanoid humanoide";
