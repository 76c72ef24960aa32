import type { Creature } from "../snapshot.js";

export const soundKinds = [
  "voices",
  "guttural",
  "chatter",
  "hissing",
  "beasts",
  "hooves",
  "wings",
  "slithering",
  "skittering",
  "oozing",
  "clanking",
  "rustling",
  "rushing",
  "eerie",
  "huge",
  "unknown",
] as const;

export type SoundKind = (typeof soundKinds)[number];

const anyOf = (words: string): RegExp =>
  new RegExp(`\\b(${words.replaceAll(" ", "|")})(e?s|m[ae]n|folk)?\\b`);

/** The first match wins: a giant rat skitters, and an orc guard sounds like an orc. */
const clues: [SoundKind, RegExp][] = [
  [
    "wings",
    anyOf("bat stirge harpy harpies hawk eagle owl raven crow vulture gargoyle wasp bee cockatrice griffon"),
  ],
  ["slithering", anyOf("snake serpent python viper cobra naga worm slug eel leech crawler medusa")],
  ["skittering", anyOf("rat spider beetle centipede ant scorpion crab tick insect vermin swarm")],
  ["oozing", anyOf("ooze slime jelly pudding cube mou?ld toad frog mimic")],
  ["hooves", anyOf("horse pony mule ox goat boar centaur minotaur satyr unicorn")],
  ["hissing", anyOf("lizard troglodyte sahuagin basilisk crocodile reptile")],
  ["chatter", anyOf("goblin kobold imp quasit gremlin pixie sprite gnome halfling")],
  ["guttural", anyOf("orc hobgoblin gnoll ogre troll bugbear goblinoid")],
  [
    "beasts",
    anyOf("wolf wolves werewolf worg dog hound mastiff bear owlbear cat lion tiger panther ape hyena"),
  ],
  ["beasts", anyOf("beast animal monstrosity monster")],
  ["clanking", anyOf("golem construct statue automaton robot animated")],
  ["rustling", anyOf("plant treant fungus shrieker shambling vine")],
  ["rushing", anyOf("elemental djinn[iy]? efreeti? mephit")],
  ["eerie", anyOf("demon devil fiend aberration fey celestial hag spirit")],
  ["huge", anyOf("dragon giant hydra titan wyvern cyclops")],
  [
    "voices",
    anyOf("humanoid human man woman elf elves dwarf dwarves guard bandit brigand cultist acolyte priest"),
  ],
  ["voices", anyOf("soldier knight mage wizard thug noble commoner berserker prisoner captain character")],
];

const kindIn = (words = ""): SoundKind | undefined =>
  clues.find(([, clue]) => clue.test(words.toLowerCase()))?.[0];

export function soundKindOf({
  name,
  creatureType,
  size,
}: Pick<Creature, "name" | "creatureType" | "size">): SoundKind {
  if (size === "huge") return "huge";
  const byType = kindIn(creatureType);
  // A person called Wolf or Raven still talks.
  const byName = kindIn(name);
  const talks = byType === "voices" && !["hissing", "chatter", "guttural"].includes(byName ?? "");
  const kind = (talks ? byType : (byName ?? byType)) ?? "unknown";
  return kind === "voices" && (size === "tiny" || size === "small") ? "chatter" : kind;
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
