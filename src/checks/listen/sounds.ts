import type { Creature } from "../snapshot.js";
import type { Words } from "../words.js";

/** The first that fits wins: a giant rat skitters, and an orc guard sounds like an orc. */
export const soundKinds = [
  "wings",
  "slithering",
  "skittering",
  "oozing",
  "hooves",
  "hissing",
  "chatter",
  "guttural",
  "beasts",
  "clanking",
  "rustling",
  "rushing",
  "eerie",
  "huge",
  "voices",
  "unknown",
] as const;

export type SoundKind = (typeof soundKinds)[number];

export const wordsIn = (text = ""): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The language file lists the names and creature types that suggest each kind, since GMs name them in their own. */
export function soundSorter(
  words: Words,
): (creature: Pick<Creature, "name" | "creatureType" | "size">) => SoundKind {
  const listed = (list: string): string[] => words(`KEENEARS.Clue.${list}`).split(" ");
  const endings = ["", ...listed("endings")];
  const clues = new Map(
    soundKinds.slice(0, -1).flatMap((kind) => listed(kind).map((clue) => [clue, kind] as const)),
  );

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

/** What each might be taken for, when badly distorted. */
export const misleadingTwins: Record<SoundKind, SoundKind> = {
  voices: "eerie",
  guttural: "beasts",
  chatter: "skittering",
  hissing: "rushing",
  beasts: "guttural",
  hooves: "clanking",
  wings: "rustling",
  slithering: "oozing",
  skittering: "chatter",
  oozing: "slithering",
  clanking: "huge",
  rustling: "wings",
  rushing: "hissing",
  eerie: "voices",
  huge: "rushing",
  unknown: "eerie",
};
