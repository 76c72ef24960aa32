// Words for traps, in lower case and without accents.
// Each list has English, German, French, Spanish and Portuguese, in that order.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Words that end a name's noun phrase, as in English and German. */
export const trapsLast = setOf(`
  trap traps snare snares deadfall deadfalls pitfall pitfalls tripwire
  tripwires falle fallgrube fallgruben stolperdraht fangeisen tellereisen fussangel`);

/** Words that begin it, as in French, Spanish and Portuguese. */
export const trapsFirst = setOf(`
  piege pieges traquenard chaussetrape chaussetrappe trampa trampas cepo armadilha armadilhas arapuca`);

/** English compounds are listed by their first part, since a "strap" and a "flytrap" end in the same way. */
export const englishCompound =
  /^(?:booby|death|bear|wolf|pit|floor|spike|spear|arrow|dart|blade|net|fire|gas|acid|poison|slime)traps?$/;

/** Alone, "Fallen" is English, and "farfalle" is pasta. */
export const germanCompound =
  /^(?!farfalle|(?:down|crest|be|wind|ge|ver|zer)fallen).{3,}fallen?$|^(?:stachel|speer|pfahl|spiess|saure|schlangen|wolfs|fang)gruben?$/;

/** A pit is a trap unless another word says what else it is for. */
export const pits = setOf("pit pits grube");

/** These are also moats, wells and graves, so they count only alone or with a word of `dangers`. */
export const ditches = setOf("fosse foso pozo fosso poco");

export const dangers = setOf(`
  pieux piques pointes piegee cachee dissimulee acide
  pinchos estacas puas oculto escondido acido
  espinhos espetos lancas camuflado`);

/** What a pit is when it is no trap. */
export const harmlessPits = setOf(`
  fire camp campfire cooking cook roasting bbq barbecue ash coal forge
  fighting fight arena gladiator training orchestra mosh ball sand cess refuse garbage trash waste
  latrine compost mine mining gravel clay saw burial peach cherry`);

/** Just before a word for a trap, these make it a plant or a monster. */
export const livingTraps = setOf("fly venus man intellect");

/** In a file's name, what makes the trap before it something else: a door, a tool or someone's trade. */
export const notTrapsAfter = setOf(`
  door doors hatch kit kits tool tools maker smith master setter finder sense jaw spider`);

/** These begin what says where a thing is or what it has, which is not what it is. */
export const prepositions = setOf(`
  of with without in at on to for from by near under over behind beside before
  mit im am an auf unter vor hinter bei von zum zur`);

export const articles = setOf(
  "the a an der die das des ein eine le la les l un une el los las una o os as um uma",
);

/** May come before the noun even where adjectives follow it. */
export const leadingAdjectives = setOf(`
  grand grande gros grosse petit petite vieux vieille ancien ancienne double
  gran pequena pequeno vieja viejo antigua doble velha antiga`);

/** What a GM adds to tell one trap from another, or to say what the thing on the map is for. */
export const labels = setOf(`
  area room zone region tile token marker trigger copy no nr cr dc level lvl
  north south east west ne nw se sw left right top bottom upper lower middle centre center
  open opened closed hidden armed disarmed sprung triggered active inactive small medium large
  ii iii iv vi vii viii ix xi xii ft feet foot deep
  raum bereich kopie nord sud ost links rechts offen
  salle piece copie sala zona copia`);
