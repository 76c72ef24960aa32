import type { Creature } from "../snapshot.js";
import type { Words } from "../words.js";

/**
 * The first that fits a creature wins: a giant rat skitters, and an orc guard sounds like an orc. They come in
 * pairs, each of which might be taken for the other.
 */
// prettier-ignore
export const soundKinds = [
  "wings", "skittering",
  "slithering", "oozing",
  "hooves", "clanking",
  "hissing", "rushing",
  "chatter", "rustling",
  "guttural", "beasts",
  "huge", "unknown",
  "eerie", "voices",
] as const;

export type SoundKind = (typeof soundKinds)[number];

export const wordsIn = (text = ""): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The language file lists the words that suggest each thing, since GMs name creatures in their own language. */
export function clueReader<Thing>(
  things: readonly Thing[],
  keyOf: (thing: Thing) => string,
  words: Words,
): (text?: string) => Thing[] {
  const endings = ["", ...words("KEENEARS.Clue.endings").split(" ")];
  const clues = new Map(
    things.flatMap((thing) =>
      words(keyOf(thing))
        .split(" ")
        .map((clue) => [clue, thing] as const),
    ),
  );
  return (text) => {
    const suggested = wordsIn(text).flatMap((word) =>
      endings.map((ending) => word.endsWith(ending) && clues.get(word.slice(0, word.length - ending.length))),
    );
    return things.filter((thing) => suggested.includes(thing));
  };
}

export const kindsReader = (words: Words): ((text?: string) => SoundKind[]) =>
  clueReader(soundKinds, (kind) => `KEENEARS.Clue.${kind}`, words);

export function soundSorter(
  words: Words,
): (creature: Pick<Creature, "name" | "creatureType" | "size">) => SoundKind {
  const kindsIn = kindsReader(words);
  return ({ name, creatureType, size }) => {
    if (size === "huge") return "huge";
    const [byName, byType] = [kindsIn(name)[0], kindsIn(creatureType)[0]];
    // A person called Wolf or Raven still talks.
    const talks = byType === "voices" && !["hissing", "chatter", "guttural"].includes(byName ?? "");
    const kind = (talks ? byType : (byName ?? byType)) ?? "unknown";
    return kind === "voices" && (size === "tiny" || size === "small") ? "chatter" : kind;
  };
}

export const twinOf = (kind: SoundKind): SoundKind => soundKinds[soundKinds.indexOf(kind) ^ 1] ?? kind;
