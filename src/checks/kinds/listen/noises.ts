import type { Size, SoundKind } from "../../../bestiary/index.js";
import { sum } from "../../../rules/roll-spec.js";
import { groupBy } from "../../lists.js";
import type { Hearing, Nearby } from "../../storage/hearing.js";

/** How each kind of sound carries, and the size of what usually makes it. */
const traits: Record<SoundKind, [loudness: number, size: Size]> = {
  huge: [6, "huge"],
  guttural: [4, "medium"],
  clanking: [4, "large"],
  voices: [3, "medium"],
  chatter: [3, "small"],
  hooves: [3, "large"],
  rushing: [3, "large"],
  beasts: [2, "medium"],
  wings: [2, "small"],
  splashing: [2, "medium"],
  eerie: [2, "medium"],
  hissing: [2, "medium"],
  skittering: [1, "small"],
  unknown: [1, "medium"],
  slithering: [0, "medium"],
  rustling: [0, "medium"],
  oozing: [0, "medium"],
};

const loudnessBySize: Record<Size, number> = { tiny: -2, small: -1, medium: 0, large: 1, huge: 3 };

/** A sound loses one step of loudness over this distance. */
const FADING_FEET = 15;

export const usualSize = (kind: SoundKind): Size => traits[kind][1];

export const sizeOf = ({ size, kind }: Nearby): Size => size ?? usualSize(kind);

/** What really makes a sound, nearest first. */
export const audibleAt = ({ nearby, prepared }: Hearing): Nearby[] =>
  prepared?.replaces ? [] : nearby.filter(({ silent }) => !silent);

/** What the listeners are to believe that they hear. */
export const believedAt = (hearing: Hearing): Nearby[] => hearing.bluff ?? audibleAt(hearing);

/** Changes whenever there is something else to hear. */
export const heardAt = (hearing: Hearing): string =>
  [
    hearing.prepared?.text,
    ...audibleAt(hearing)
      .map(({ id }) => id)
      .sort(),
  ].join();

/** All who make one kind of sound, nearest first. */
export type Noise = [Nearby, ...Nearby[]];

/** To the ear, a swarm is a crowd. */
export const headcount = (creatures: Nearby[]): number => sum(creatures.map(({ swarm }) => (swarm ? 10 : 1)));

const loudnessOf = (noise: Noise): number =>
  Math.max(
    ...noise.map((one) => traits[one.kind][0] + loudnessBySize[sizeOf(one)] - one.feet / FADING_FEET),
  ) + Math.log2(headcount(noise));

/** Loudest first. */
export const noisesOf = (creatures: Nearby[]): Noise[] =>
  groupBy(creatures, ({ kind }) => kind).sort((a, b) => loudnessOf(b) - loudnessOf(a));

export const speaks = ({ kind, people }: Nearby): boolean =>
  people !== undefined || kind === "voices" || kind === "guttural" || kind === "chatter";
