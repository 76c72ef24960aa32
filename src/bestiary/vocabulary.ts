import * as v from "valibot";
import { peoples, sizes, soundKinds, type Nature } from "./nature.js";

/** All that a word can say about a creature. */
export interface Meaning extends Omit<Partial<Nature>, "known"> {
  /** A species outranks a kind, such as "beast", and a kind outranks a person's rank or trade. */
  part?: "species" | "kind" | "rank" | "trade" | "hunter" | "keeper" | "name" | "vague" | "thing";
  /** Steps up or down in size. */
  scale?: number;
  /** Describes the living too, as in "shadow mastiff". */
  spirit?: boolean;
  /** Lends its name to plants and small animals, as in "vampire squid". */
  namesake?: boolean;
  /** A thing that is one of the undead if it is a creature at all, as a corpse is. */
  remains?: boolean;
  /** A person, though it sounds like an animal, as a centaur does. */
  folk?: boolean;
  shapeChanger?: boolean;
  animates?: boolean;
  preposition?: boolean;
  /** Ends a compound and leaves its first part the creature, as in "toadling". */
  suffix?: boolean;
  neverInCompounds?: boolean;
  /** So short that it often ends other words by chance. */
  short?: boolean;
}

const person = { sound: "voices", size: "medium", people: "humans" } as const;

/** The plain lists of a vocabulary, and what each says of its words. */
const lists = {
  ranks: { part: "rank", ...person },
  trades: { part: "trade", ...person },
  hunters: { part: "hunter", ...person },
  keepers: { part: "keeper", ...person },
  givenNames: { part: "name", sound: "voices", neverInCompounds: true },
  spirits: { part: "species", sound: "eerie", silent: "undead", spirit: true },
  vague: { part: "vague" },
  things: { part: "thing" },
  remains: { part: "thing", remains: true },
  vehicles: { part: "thing", keptAs: "vehicle" },
  summoned: { keptAs: "summoned" },
  folk: { folk: true },
  prepositions: { preposition: true },
  undead: { silent: "undead" },
  namesakes: { namesake: true },
  bugbears: { silent: "bugbear" },
  shapeChangers: { shapeChanger: true },
  swarms: { swarm: true },
  animating: { animates: true },
  larger: { scale: 1 },
  smaller: { scale: -1 },
  suffixes: { suffix: true },
  neverInCompounds: { neverInCompounds: true },
  neutral: {},
} satisfies Record<string, Meaning>;

const keysOf = <Key extends string>(record: Partial<Record<Key, unknown>>): Key[] =>
  Object.keys(record) as Key[];

/** Spaces part the words of a line, and hyphens join those of a phrase. */
const lines = v.array(v.string());
const sound = v.picklist(soundKinds);

export const vocabularySchema = v.object({
  /** Whether a noun comes before the words that describe it, as in "rata gigante". */
  nounFirst: v.boolean(),
  /** Each plural or feminine ending, and what takes its place in the listed word. */
  endings: v.array(v.tuple([v.pipe(v.string(), v.nonEmpty()), v.string()])),
  species: v.record(sound, v.record(v.picklist(sizes), lines)),
  kinds: v.record(sound, lines),
  peoples: v.record(v.picklist(peoples), lines),
  lists: v.record(v.picklist(keysOf(lists)), lines),
});

export type Vocabulary = v.InferOutput<typeof vocabularySchema>;

type Entry = [word: string, meaning: Meaning];

/** A word appears once for each list that it is in. */
export function entriesOf(vocabulary: Vocabulary): Entry[] {
  const entries = <Key extends string>(
    groups: Partial<Record<Key, string[]>> = {},
    meaningOf: (key: Key) => Meaning,
  ): Entry[] =>
    keysOf(groups).flatMap((key) =>
      (groups[key]?.join(" ").match(/\S+/g) ?? []).map((word): Entry => [word, meaningOf(key)]),
    );

  return [
    ...soundKinds.flatMap((sound) =>
      entries(vocabulary.species[sound], (size) => ({ part: "species", sound, size })),
    ),
    ...entries(vocabulary.kinds, (sound) => ({
      part: "kind",
      sound,
      size: sound === "huge" ? sound : undefined,
    })),
    ...entries(vocabulary.peoples, (people) => ({ people })),
    ...entries(vocabulary.lists, (list) => lists[list]),
  ];
}
