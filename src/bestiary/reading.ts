import { wordsIn, type Lexicon } from "./lexicon.js";
import { speaks } from "./nature.js";
import { termsIn, type Term } from "./terms.js";
import type { Meaning } from "./vocabulary.js";

/** No creature needs more, and the limit keeps any text quick to read. */
const longestName = 120;

/** An owner is not the creature: "Vampire's Butler". */
const owner = /\S+['’]s (?=\p{L})/gu;

/** Brackets, a dash, or a comma before a long title. */
const asideMark = /[([]| [-–] |,(?=(?: +\S+){3})/;

/** The first that names a species; failing that a kind, a person, or just a creature. */
export const mostTelling = (meanings: Meaning[]): Meaning | undefined =>
  meanings.find(({ part }) => part === "species") ??
  meanings.find(({ part }) => part === "kind") ??
  meanings.find(({ sound }) => sound) ??
  meanings.find(({ part }) => part === "vague");

/** Languages share adjectives, so one that finds a noun counts double: "pardo" is Spanish, but "Urso Pardo" is not. */
const weightOf = (terms: Term[]): number =>
  terms.reduce((sum, { weight = 0 }) => sum + weight, 0) * (terms.some(({ part }) => part) ? 2 : 1);

/** The terms of a name in the language that understands the most of it. The first language wins a tie. */
function likeliestTerms(name: string, lexicons: Lexicon[], english?: Lexicon): Term[] {
  const [main = [], ...asides] = name
    .trim()
    .slice(0, longestName)
    .replace(owner, "")
    .split(asideMark)
    .map((text) => text.split(",").map((clause) => wordsIn(clause)));
  // English bestiaries file a vampire bat under "Bat, Vampire".
  const uninverted = [[...main].reverse().flat()];

  return lexicons
    .map((lexicon) =>
      [...(lexicon.nounFirst ? main : uninverted), ...asides.flat()].flatMap((words) =>
        termsIn(words, lexicon, english),
      ),
    )
    .reduce((best, terms) => (weightOf(terms) > weightOf(best) ? terms : best), []);
}

const isPlantOrSmall = ({ sound, size }: Term): boolean =>
  sound === "rustling" || sound === "oozing" || (!speaks(sound) && (size === "tiny" || size === "small"));

/** Whether a term only describes those that are nearer to the noun's place. */
function onlyDescribes(term: Term, index: number, terms: Term[]): boolean {
  const nearer = terms.slice(0, index);
  const next = nearer.at(-1);
  // A vampire hunter is no vampire and a wolf rider no wolf, though a gnoll hunter is a gnoll.
  if (next?.part === "hunter" && (term.silent || !speaks(term.sound))) return true;
  if (next?.part === "keeper" && term.sound && !term.silent && !speaks(term.sound)) return true;
  // A shadow lord is a shadow, but a shadow mastiff is not.
  if (term.spirit) return nearer.some(({ part, weight }) => (part ? part !== "rank" : weight === undefined));
  // A skull crusher is no skull.
  if (term.remains) return nearer.some(({ weight }) => weight === undefined);
  // A ghost wolf is a ghost, but a ghost crab and a phantom fungus are not.
  if (term.namesake && nearer.some(isPlantOrSmall)) return true;
  // A giant xvart is no giant.
  return Boolean(term.scale && next && index === terms.length - 1 && terms[0]?.weight === undefined);
}

/** A thing is a creature only if something moves it. A corpse that has an actor is undead, whether it moves or not. */
function thingIn({ remains }: Term, animated: boolean): Meaning {
  const part = animated ? "kind" : undefined;
  if (remains) return { part, sound: "eerie", silent: "undead" };
  return animated ? { part, sound: "clanking" } : {};
}

/** All that one name, race or type says. It has no `part` unless it names a creature. */
export function read(name: string, lexicons: Lexicon[], english?: Lexicon): Meaning {
  const terms = likeliestTerms(name, lexicons, english).filter(
    (term, index, all) => !onlyDescribes(term, index, all),
  );
  const has = (key: keyof Meaning): boolean => terms.some((term) => term[key]);
  const noun = terms.find(({ part }) => part);
  const summoned = terms.find(({ keptAs }) => keptAs === "summoned");

  if (noun?.part === "thing") return { ...thingIn(noun, has("animates")), keptAs: (summoned ?? noun).keptAs };

  const creature = mostTelling(terms);
  // A tiger monk has a trade, and so is nobody's animal, though a guard dog and an ant queen are.
  const hasTrade = noun !== creature && noun?.part === "trade";
  return {
    ...creature,
    scale: terms.find((term) => term.scale && term !== creature)?.scale,
    silent: terms.some(({ silent }) => silent === "undead") ? "undead" : creature?.silent,
    shapeChanger: has("shapeChanger"),
    swarm: has("swarm"),
    folk: hasTrade || creature?.folk,
    keptAs: hasTrade ? undefined : summoned?.keptAs,
  };
}
