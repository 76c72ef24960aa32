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

/** The language file lists the names and creature types that suggest each kind, since GMs name them in their own. */
export function soundSorter(
  words: Words,
): (creature: Pick<Creature, "name" | "creatureType" | "size">) => SoundKind {
  const listed = (list: string): string[] => words(`KEENEARS.Clue.${list}`).split(" ");
  const endings = ["", ...listed("endings")];
  const clues = new Map(soundKinds.flatMap((kind) => listed(kind).map((clue) => [clue, kind] as const)));

  function kindIn(text?: string): SoundKind | undefined {
    const suggested = wordsIn(text).flatMap((word) =>
      endings.map((ending) => word.endsWith(ending) && clues.get(word.slice(0, word.length - ending.length))),
    );
    return soundKinds.find((kind) => suggested.includes(kind));
  }

  return ({ name, creatureType, size }) => {
    if (size === "huge") return "huge";
    const [byName, byType] = [kindIn(name), kindIn(creatureType)];
    // A person called Wolf or Raven still talks.
    const talks = byType === "voices" && !["hissing", "chatter", "guttural"].includes(byName ?? "");
    const kind = (talks ? byType : (byName ?? byType)) ?? "unknown";
    return kind === "voices" && (size === "tiny" || size === "small") ? "chatter" : kind;
  };
}

export const twinOf = (kind: SoundKind): SoundKind => soundKinds[soundKinds.indexOf(kind) ^ 1] ?? kind;
