import type { Localize } from "../../language.js";
import type { Creature } from "../../snapshot.js";

/** The first that fits a creature wins: a giant rat skitters, and an orc guard sounds like an orc. */
export const soundKinds = [
  "wings",
  "skittering",
  "slithering",
  "oozing",
  "hooves",
  "clanking",
  "hissing",
  "rushing",
  "chatter",
  "rustling",
  "guttural",
  "beasts",
  "huge",
  "unknown",
  "eerie",
  "voices",
] as const;

export type SoundKind = (typeof soundKinds)[number];

export const wordsIn = (text = ""): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The language file lists the words that suggest each thing, since GMs name creatures in their own language. */
export function clueReader<Thing>(
  things: readonly Thing[],
  keyOf: (thing: Thing) => string,
  localize: Localize,
): (text?: string) => Thing[] {
  const endings = ["", ...localize("KEENEARS.Clue.endings").split(" ")];
  const clues = new Map(
    things.flatMap((thing) =>
      localize(keyOf(thing))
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

export const kindsReader = (localize: Localize): ((text?: string) => SoundKind[]) =>
  clueReader(soundKinds, (kind) => `KEENEARS.Clue.${kind}`, localize);

export function soundSorter(
  localize: Localize,
): (creature: Pick<Creature, "name" | "creatureType" | "size">) => SoundKind {
  const kindsIn = kindsReader(localize);
  return ({ name, creatureType, size }) => {
    if (size === "huge") return "huge";
    const [byName, byType] = [kindsIn(name)[0], kindsIn(creatureType)[0]];
    // A person called Wolf or Raven still talks.
    const talks = byType === "voices" && !["hissing", "chatter", "guttural"].includes(byName ?? "");
    const kind = (talks ? byType : (byName ?? byType)) ?? "unknown";
    return kind === "voices" && (size === "tiny" || size === "small") ? "chatter" : kind;
  };
}

/** Either of a pair might be taken for the other. */
const twins: [SoundKind, SoundKind][] = [
  ["wings", "skittering"],
  ["slithering", "oozing"],
  ["hooves", "clanking"],
  ["hissing", "rushing"],
  ["chatter", "rustling"],
  ["guttural", "beasts"],
  ["huge", "unknown"],
  ["eerie", "voices"],
];

export const twinOf = (kind: SoundKind): SoundKind =>
  twins.find((pair) => pair.includes(kind))?.find((other) => other !== kind) ?? kind;
