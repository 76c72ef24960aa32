import { sizes, speaks, type Nature, type People, type Size, type SoundKind } from "./nature.js";
import { mostTelling } from "./reading.js";
import type { Meaning } from "./vocabulary.js";

/** What each of a creature's labels says. They may disagree. */
interface Labels {
  token: Meaning;
  actor: Meaning;
  race?: Meaning;
  type: Meaning;
}

const isUndead = ({ silent }: Meaning): boolean => silent === "undead";

/** A size word moves a species one step, but never makes it huge: a giant bear is still a bear. */
function usualSize({ size, scale = 0 }: Meaning): Size | undefined {
  const scaled = size && sizes[sizes.indexOf(size) + scale];
  return scaled && scaled !== "huge" ? scaled : size;
}

/** Size changes a voice or a tread, but a snake slithers however long it is. */
function soundAtSize({ sound = "unknown", part, scale }: Meaning, size?: Size): SoundKind {
  if (size === "huge" && ["voices", "guttural", "beasts", "unknown"].includes(sound)) return "huge";
  const small = size === "tiny" || size === "small";
  if (sound === "huge" && (small || (scale === -1 && size !== "huge"))) return "beasts";
  return sound === "voices" && small && part !== "species" ? "chatter" : sound;
}

/** The sheet knows a people better than the token's label does. With no race at all, a trade suggests a human. */
function peopleOf(
  { token, actor, race, type }: Labels,
  believed: Meaning[],
  sound: SoundKind,
): People | undefined {
  const species = [race, actor, type, token].find(
    (label) => label?.part === "species" && believed.includes(label),
  );
  const trade = !race && sound === "voices" ? believed.find(({ people }) => people) : undefined;
  return (species ?? trade)?.people;
}

const animalSounds: SoundKind[] = [
  "wings",
  "skittering",
  "slithering",
  "hooves",
  "hissing",
  "beasts",
  "huge",
  "splashing",
];

const isAnimal = ({ sound = "unknown", people, folk, shapeChanger }: Meaning): boolean =>
  animalSounds.includes(sound) && !people && !folk && !shapeChanger;

/** A token's name comes last, since a henchman may be called Wolf, and a mule Duchess. */
function keptAs({ token, actor, race = {}, type }: Labels): Nature["keptAs"] {
  if (actor.folk) return undefined;
  if (isAnimal(type)) return "animal";
  const telling = [race, actor, token].find((label) => label.keptAs ?? label.sound) ?? {};
  return telling.keptAs ?? (isAnimal(telling) ? "animal" : type.keptAs);
}

export function verdictOn(labels: Labels, size?: Size): Nature {
  const { token, actor, race = {}, type } = labels;
  const all = [token, actor, race, type];
  const shapeChanger = all.some((label) => label.shapeChanger);
  const swarm = all.some((label) => label.swarm);

  // A real type outranks a name, but "monster" or "npc" says nothing.
  const typed = type.part === "species" || type.part === "kind";
  const undead = (typed ? [type] : all).some(isUndead);

  // A person called Wolf or Ghost still talks.
  const sheet = typed ? type : race;
  const talks = !shapeChanger && (sheet.sound === "voices" || sheet.people);
  const believed = undead ? all : all.filter((label) => !isUndead(label) && (!talks || speaks(label.sound)));

  const creature = mostTelling(believed) ?? {};
  let sound = soundAtSize(creature, size);
  if (swarm && !talks && creature.part !== "species") sound = "skittering";
  if (undead && (sound === "voices" || sound === "guttural" || sound === "chatter")) sound = "eerie";

  return {
    sound,
    size: size ?? usualSize(creature),
    people: speaks(sound) && !shapeChanger && !undead ? peopleOf(labels, believed, sound) : undefined,
    silent: undead ? "undead" : believed.find((label) => label.silent)?.silent,
    swarm: swarm || undefined,
    keptAs: talks ? undefined : keptAs(labels),
    known: Boolean(token.part ?? token.swarm),
  };
}
