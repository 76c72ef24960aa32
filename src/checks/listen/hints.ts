import type { Nearby, Site } from "../card/card.js";
import type { Words } from "../words.js";
import { soundKinds, twinOf, wordsIn, type SoundKind } from "./sounds.js";

/** Every stock in the language file has this many phrases. */
const PHRASES = 6;

const CROWD = 4;

const unique = <T>(items: T[]): T[] => [...new Set(items)];

const phrase = (words: Words, stock: string, variant: number, data?: Record<string, string>): string =>
  words(`KEENEARS.Sound.${stock}.${(variant % PHRASES) + 1}`, data);

/** A GM's "A woman weeping." made fit to stand inside a sentence. */
export const asPhrase = (text: string, words: Words): string =>
  text
    .trim()
    .replace(/(?<!\.)[.!]$/, "")
    .replace(/^\S+/, (word) =>
      words("KEENEARS.Hint.lowerCase").split(" ").includes(word) ? word.toLowerCase() : word,
    );

const joined = (words: Words, sounds: string[]): string =>
  sounds
    .map((sound) => asPhrase(sound, words))
    .filter(Boolean)
    .reduce((first, second) => (first ? words("KEENEARS.Hint.and", { first, second }) : second), "");

/** Nearest first. */
export const audibleAt = ({ nearby, prepared }: Site): Nearby[] =>
  prepared?.replaces ? [] : nearby.filter(({ silent }) => !silent);

/** "Orc 2" and "Orc (3)" are both an "orc". */
const plainName = (name: string): string => wordsIn(name).join(" ").replace(/ \d+$/, "");

/** A GM may call a creature anything, even "Whisper" or "The Low Growl". */
function givesAway(hint: string, name: string): boolean {
  const said = wordsIn(hint);
  const whole = plainName(name);
  if (whole.length > 2 ? said.join(" ").includes(whole) : said.includes(whole)) return true;
  return wordsIn(whole).some((word) => word.length > 3 && said.some((other) => other.startsWith(word)));
}

/** The two nearest kinds of sound, in phrases that name nobody who is there. */
function vagueHint(site: Site, kinds: SoundKind[], words: Words): string {
  const names = unique(site.nearby.map(({ name }) => plainName(name)));
  const crowded = audibleAt(site).length >= CROWD;
  const variants = Array.from({ length: PHRASES }, (_, step) => site.variant + step);

  function* candidates(): Generator<string> {
    for (const variant of variants) {
      const sound = joined(
        words,
        kinds.slice(0, 2).map((kind) => phrase(words, kind, variant)),
      );
      yield crowded ? phrase(words, "crowd", variant + Math.floor(variant / PHRASES), { sound }) : sound;
    }
    for (const kind of [...kinds, "unknown", ...soundKinds]) {
      yield* variants.map((variant) => phrase(words, kind, variant));
    }
  }
  for (const hint of candidates()) if (!names.some((name) => givesAway(hint, name))) return hint;
  return "";
}

/** "orcs, speaking Orcish"; empty if none of the creatures is of a people known by its speech. */
export const speakersAmong = (creatures: Nearby[], words: Words): string =>
  joined(
    words,
    unique(creatures.flatMap(({ people }) => people ?? []))
      .slice(0, 3)
      .map((people) => words(`KEENEARS.People.${people}.heard`)),
  );

const stockKinds = (site: Site): SoundKind[] =>
  unique(audibleAt(site).flatMap(({ sound, kind }) => (sound ? [] : [kind])));

/** What a successful listener might be told; empty when there is nothing to hear. */
export function hintFor(site: Site, words: Words): string {
  const audible = audibleAt(site);
  const kinds = stockKinds(site);
  const ownSounds = unique(audible.map(({ sound = "" }) => sound));
  const sound = joined(words, [
    site.prepared?.text ?? "",
    ...ownSounds,
    kinds.length ? vagueHint(site, kinds, words) : "",
  ]);
  // A distorted sound gets no label, or players would know the misleading ones by its absence.
  const speakers = site.clarity === "clear" ? speakersAmong(audible, words) : "";
  return sound && speakers ? words("KEENEARS.Hint.clear", { sound, speakers }) : sound;
}

/** The next hint, or the next decoy where there is nothing to hear. */
export function withAnotherHint(site: Site, words: Words): Site {
  const next = { ...site, variant: site.variant + 1 };
  return { ...next, hint: hintFor(next, words) || phrase(words, "decoy", next.variant) };
}

export function withMisleadingHint(site: Site, words: Words): Site {
  const next = { ...site, variant: site.variant + 1 };
  const [kind = "unknown"] = stockKinds(site);
  return { ...next, hint: vagueHint(next, [twinOf(kind)], words) };
}
