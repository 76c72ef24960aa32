// The names of skills and gear, matched in lower case and without accents.
// Each has English, German, French, Spanish and Portuguese, in that order.

/** To move "sans bruit" or "sin ruido" is another skill. */
export const listening =
  /\b(hear|detect|discern) (noise|sound)|^listen|eavesdrop|lausch|horch|gerausche?\b|ecoute|(?<!sans |sin |sem )\b(bruit|ruido)|escuch|\boir\b|escutar|ouvir/;

export const secretDoors =
  /\b(secret|hidden|concealed) doors?\b|(geheim|verborgen)(en? )?tur|(porte|passage|puerta|porta|passage[mn])s? (secret|derobe|cache|oculta)/;

export const traps = /\btrap(s|breaking)?\b|fallen|piege|trampa|armadilha/;

/** What is done to traps. Swords & Wizardry has "Delicate Tasks and Traps", and Hyperborea "Manipulate Traps". */
export const finding =
  /find|dete[ck]t|search|delica|manipul|such|entdeck|trouv|cherch|encontr|busca|achar|procur|localiz/;
export const removing = /remov|disarm|entscharf|desamorc|desac?tiv|desarm/;

/** Skills that disarm traps though their names have no word for removing. ACKS has "Trapbreaking". */
export const handling = /delica|manipul|trapbreak/;

/** What marks a skill with traps as a thief's: it removes them, or is for those on treasure. */
export const thievesTraps = new RegExp(`${removing.source}|treasure|schatz|tresor|tesoro|tesouro`);

/** A dwarf's eye for traps and stonework, in Fantastic Depths. */
export const dwarfDetection = /^detection( \(d\))?$/;

/** German joins words, as in "Topfhelm", but neither "overwhelm" nor "Wilhelm" is worn. */
export const helmets =
  /(?<!w|wil)helm(et?)?s?\b|\b(bas[cs]?inete?|sallet|armet|barbute|schaller|casque|heaume|yelmo|casco|celada|elmo|capacete)s?\b/;
