import type { People, SoundKind } from "../../../bestiary/index.js";
import { compassPoints } from "../../../map/geometry.js";
import type { Hearing, Nearby } from "../../storage/hearing.js";
import { audibleAt } from "./noises.js";
import { pick } from "./sentences.js";

// A bluff is a set of imaginary creatures. Hints and answers are made from it as from real ones, so it holds up.

/** What each kind of sound might be taken for. */
export const mistakenFor: Record<SoundKind, SoundKind> = {
  wings: "skittering",
  skittering: "wings",
  slithering: "oozing",
  oozing: "slithering",
  splashing: "rushing",
  hooves: "clanking",
  clanking: "hooves",
  hissing: "rushing",
  rushing: "hissing",
  chatter: "rustling",
  rustling: "chatter",
  guttural: "beasts",
  beasts: "guttural",
  huge: "hooves",
  unknown: "eerie",
  eerie: "voices",
  voices: "eerie",
};

/** What a dungeon is most often full of. */
const decoys: [SoundKind, count: number, People?][] = [
  ["skittering", 3],
  ["voices", 1, "humans"],
  ["wings", 4],
  ["beasts", 1],
  ["chatter", 3, "goblins"],
  ["slithering", 1],
  ["guttural", 2, "orcs"],
];

const DECOY_FEET = [15, 25, 20, 40];

export function decoyFor({ variant, door }: Hearing, feetPerUnit: number): Nearby[] {
  const [kind, count, people] = pick(decoys, variant) ?? ["unknown", 1];
  const feet = pick(DECOY_FEET, variant) ?? 0;
  const direction = door?.direction ?? pick(compassPoints, variant) ?? "n";
  return Array.from({ length: count }, () => ({
    id: "",
    name: "",
    kind,
    people,
    feet,
    distance: Math.round(feet / feetPerUnit),
    direction,
  }));
}

/** The same creatures in the same places, each taken for something else. */
export const misleadingFor = (hearing: Hearing): Nearby[] =>
  audibleAt(hearing).map(({ id, kind, feet, distance, direction }) => ({
    id,
    name: "",
    kind: mistakenFor[kind],
    feet,
    distance,
    direction,
  }));
