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

const weightOf = (terms: Term[]): number => terms.reduce((sum, { weight = 0 }) => sum + weight, 0);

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

/** Whether a term only describes those that are nearer to the noun's place. */
function onlyDescribes(term: Term, index: number, terms: Term[]): boolean {
  const nearer = terms.slice(0, index);
  const next = nearer.at(-1);
  // A vampire hunter is no vampire and a wolf rider no wolf, though a gnoll hunter is a gnoll.
  if (next?.part === "hunter" && (term.silent || !speaks(term.sound))) return true;
  if (next?.part === "keeper" && term.sound && !term.silent && !speaks(term.sound)) return true;
  // A shadow lord is a shadow, but a shadow mastiff is not.
  if (term.spirit) return nearer.some(({ part, weight }) => (part ? part !== "rank" : weight === undefined));
  // A giant xvart is no giant.
  return Boolean(term.scale && next && index === terms.length - 1 && terms[0]?.weight === undefined);
}

/** All that one name, race or type says. It has no `part` unless it names a creature. */
export function read(name: string, lexicons: Lexicon[], english?: Lexicon): Meaning {
  const terms = likeliestTerms(name, lexicons, english).filter(
    (term, index, all) => !onlyDescribes(term, index, all),
  );
  const has = (key: keyof Meaning): boolean => terms.some((term) => term[key]);

  if (terms.find(({ part }) => part)?.part === "thing")
    return has("animates") ? { part: "kind", sound: "clanking" } : {};

  const creature = mostTelling(terms);
  return {
    ...creature,
    scale: terms.find((term) => term.scale && term !== creature)?.scale,
    silent: terms.some(({ silent }) => silent === "undead") ? "undead" : creature?.silent,
    shapeChanger: has("shapeChanger"),
    swarm: has("swarm"),
  };
}
