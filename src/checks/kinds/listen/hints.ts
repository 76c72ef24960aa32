import type { Localize } from "../../language.js";
import { unique } from "../../lists.js";
import type { ListeningPost, Nearby } from "../../storage/card.js";
import { soundKinds, twinOf, wordsIn, type SoundKind } from "./sounds.js";

/** Every stock in the language file has this many phrases. */
const PHRASES = 6;

const CROWD = 4;

const phrase = (
  localize: Localize,
  stock: SoundKind | "crowd" | "decoy",
  variant: number,
  data?: Record<string, string>,
): string => localize(`KEENEARS.Sound.${stock}.${(variant % PHRASES) + 1}`, data);

/** A GM's "A woman weeping." made fit to stand inside a sentence. */
const asPhrase = (text: string, localize: Localize): string =>
  text
    .trim()
    .replace(/(?<!\.)[.!]$/, "")
    .replace(/^\S+/, (word) =>
      localize("KEENEARS.Hint.lowerCase").split(" ").includes(word) ? word.toLowerCase() : word,
    );

const joined = (localize: Localize, sounds: string[]): string =>
  sounds
    .map((sound) => asPhrase(sound, localize))
    .filter(Boolean)
    .reduce((first, second) => (first ? localize("KEENEARS.Hint.and", { first, second }) : second), "");

/** Nearest first. */
export const audibleAt = ({ nearby, prepared }: ListeningPost): Nearby[] =>
  prepared?.replaces ? [] : nearby.filter(({ silent }) => !silent);

/** Changes whenever there is something else to hear. */
export const heardAt = (post: ListeningPost): string =>
  [
    post.prepared?.text,
    ...audibleAt(post)
      .map(({ id }) => id)
      .sort(),
  ].join();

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
function vagueHint(post: ListeningPost, kinds: SoundKind[], localize: Localize): string {
  const names = unique(post.nearby.map(({ name }) => plainName(name)));
  const crowded = audibleAt(post).length >= CROWD;
  const variants = Array.from({ length: PHRASES }, (_, step) => post.variant + step);

  function* candidates(): Generator<string> {
    for (const variant of variants) {
      const sound = joined(
        localize,
        kinds.slice(0, 2).map((kind) => phrase(localize, kind, variant)),
      );
      yield crowded ? phrase(localize, "crowd", variant + Math.floor(variant / PHRASES), { sound }) : sound;
    }
    for (const kind of [...kinds, "unknown" as const, ...soundKinds]) {
      yield* variants.map((variant) => phrase(localize, kind, variant));
    }
  }
  for (const hint of candidates()) if (!names.some((name) => givesAway(hint, name))) return hint;
  return "";
}

/** "orcs, speaking Orcish"; empty if none of the creatures is of a people known by its speech. */
export const speakersAmong = (creatures: Nearby[], localize: Localize): string =>
  joined(
    localize,
    unique(creatures.flatMap(({ people }) => people ?? []))
      .slice(0, 3)
      .map((people) => localize(`KEENEARS.People.${people}.heard`)),
  );

const stockKinds = (post: ListeningPost): SoundKind[] =>
  unique(audibleAt(post).flatMap(({ sound, kind }) => (sound ? [] : [kind])));

/** What a successful listener might be told; empty when there is nothing to hear. */
export function hintFor(post: ListeningPost, localize: Localize): string {
  const audible = audibleAt(post);
  const kinds = stockKinds(post);
  const ownSounds = unique(audible.map(({ sound = "" }) => sound));
  const sound = joined(localize, [
    post.prepared?.text ?? "",
    ...ownSounds,
    kinds.length ? vagueHint(post, kinds, localize) : "",
  ]);
  // A distorted sound gets no label, or players would know the misleading ones by its absence.
  const speakers = post.clarity === "clear" ? speakersAmong(audible, localize) : "";
  return sound && speakers ? localize("KEENEARS.Hint.clear", { sound, speakers }) : sound;
}

/** The next hint, or the next decoy where there is nothing to hear. */
export function withAnotherHint(post: ListeningPost, localize: Localize): ListeningPost {
  const next = { ...post, variant: post.variant + 1 };
  const hint = hintFor(next, localize);
  return { ...next, hint: hint || phrase(localize, "decoy", next.variant), own: !hint };
}

export function withMisleadingHint(post: ListeningPost, localize: Localize): ListeningPost {
  const next = { ...post, variant: post.variant + 1 };
  const [kind = "unknown"] = stockKinds(post);
  return { ...next, hint: vagueHint(next, [twinOf(kind)], localize), own: true };
}
