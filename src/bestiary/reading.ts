import type { Lexicon } from "./lexicon.js";
import type { SoundKind } from "./nature.js";
import { termsIn, type Term } from "./terms.js";
import type { Meaning } from "./vocabulary.js";

/** No creature needs more, and the limit keeps any text quick to read. */
const longestName = 120;

export const speaks = (sound?: SoundKind): boolean =>
  ["voices", "guttural", "chatter", "hissing"].includes(sound ?? "");

/** The first term that names a species; failing that a kind, a person, or just a creature. */
export const mostTelling = <Some extends Meaning>(terms: Some[]): Some | undefined =>
  terms.find(({ part }) => part === "species") ??
  terms.find(({ part }) => part === "kind") ??
  terms.find(({ sound }) => sound) ??
  terms.find(({ part }) => part === "vague");

/** The terms of a name in the language that understands the most of it. The first language wins a tie. */
function likeliestTerms(name: string, lexicons: Lexicon[], english?: Lexicon): Term[] {
  // An owner is not the creature: "Vampire's Butler".
  const [main = "", ...asides] = name
    .trim()
    .slice(0, longestName)
    .replace(/\S+['’]s (?=\p{L})/gu, "")
    .split(/[([]| [-–] /);
  const clauses = main.split(",");
  const weightOf = (terms: Term[]): number => terms.reduce((sum, { weight = 0 }) => sum + weight, 0);

  return lexicons
    .map((lexicon) => {
      // Bestiaries file a vampire bat under "Bat, Vampire".
      const spoken = (lexicon.nounFirst ? clauses : [...clauses].reverse()).join(" ");
      return [spoken, ...asides].flatMap((text) => termsIn(text, lexicon, english));
    })
    .reduce((best, terms) => (weightOf(terms) > weightOf(best) ? terms : best), []);
}

/** Whether a term only describes those that are nearer to the noun's place. */
function onlyDescribes(term: Term, index: number, terms: Term[]): boolean {
  const nearer = terms.slice(0, index);
  const next = nearer.at(-1);
  // A vampire hunter is no vampire and a wolf rider no wolf, though a gnoll hunter is a gnoll.
  if (next?.part === "hunter" && (term.silent || !speaks(term.sound))) return true;
  if (next?.part === "keeper" && !term.silent && !speaks(term.sound)) return true;
  if (term.spirit) return nearer.some(({ part, weight }) => (part ? part !== "rank" : weight === undefined));
  // A giant xvart is no giant.
  return Boolean(term.scale && next && index === terms.length - 1 && terms[0]?.weight === undefined);
}

/** All that one name, race or type says. It has no `part` unless it names a creature. */
export function read(name: string, lexicons: Lexicon[], english?: Lexicon): Meaning {
  const all = likeliestTerms(name, lexicons, english);
  const terms = all.filter((term, index) => !onlyDescribes(term, index, all));
  const has = (key: keyof Meaning): boolean => terms.some((term) => term[key]);

  const isThing = terms.find(({ part }) => part && part !== "preposition")?.part === "thing";
  if (isThing) return has("animates") ? { part: "kind", sound: "clanking" } : {};

  const creature = mostTelling(terms);
  return {
    ...creature,
    scale: terms.find((term) => term.scale && term !== creature)?.scale,
    silent: terms.some(({ silent }) => silent === "undead") ? "undead" : creature?.silent,
    shapeChanger: has("shapeChanger"),
    swarm: has("swarm"),
  };
}
