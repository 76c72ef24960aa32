import { lexiconOf } from "./lexicon.js";
import { sizes, type Description, type Nature, type Size, type SoundKind } from "./nature.js";
import { mostTelling, read, speaks } from "./reading.js";
import type { Meaning, Vocabulary } from "./vocabulary.js";

/** A size word moves a species one step, but never makes it huge: a giant bear is still a bear. */
function scaled(size?: Size, scale = 0): Size | undefined {
  const next = size && sizes[sizes.indexOf(size) + scale];
  return next && next !== "huge" ? next : size;
}

/** Size changes a voice or a tread, but a snake slithers however long it is. */
function soundAtSize({ sound = "unknown", part }: Meaning, size?: Size): SoundKind {
  if (size === "huge" && ["voices", "guttural", "beasts", "unknown"].includes(sound)) return "huge";
  if (size !== "tiny" && size !== "small") return sound;
  if (sound === "voices" && part !== "species") return "chatter";
  return sound === "huge" ? "beasts" : sound;
}

function natureOf(token: Meaning, actor: Meaning, race: Meaning, type: Meaning, given: Description): Nature {
  const all = [token, actor, race, type];
  const shapeChanger = all.some((reading) => reading.shapeChanger);
  const swarm = all.some((reading) => reading.swarm);

  // A real type outranks a name. "Monster" and "NPC" are not real types.
  const typed = type.part === "species" || type.part === "kind";
  const undead = (typed ? [type] : all).some(({ silent }) => silent === "undead");
  const silent = undead ? "undead" : all.find(({ silent }) => silent === "bugbear")?.silent;

  // A person called Wolf or Raven still talks.
  const talks = !shapeChanger && (type.sound === "voices" || type.people || (race.people && !typed));
  const fitting = all.filter(
    ({ sound, silent }) => (undead || silent !== "undead") && (!talks || undead || speaks(sound)),
  );

  let creature = mostTelling(fitting) ?? {};
  const { size: usualSize, scale } = creature;
  if (undead && creature.silent !== "undead" && (!creature.sound || speaks(creature.sound)))
    creature = { sound: "eerie" };
  else if (swarm && creature.part !== "species" && !talks) creature = { sound: "skittering" };

  const size = given.size ?? scaled(usualSize, scale);
  const sound = soundAtSize(creature, given.size);

  // The sheet knows a speaker's people better than the token's label does. A trade alone suggests a human.
  const named = [actor, race, type, token].find(({ part }) => part === "species");
  const trade = !given.race && sound === "voices" ? fitting.find(({ people }) => people) : undefined;
  const people =
    speaks(sound) && !shapeChanger && !undead
      ? (
          (race.people ? race : undefined) ??
          (named && fitting.includes(named) ? named : fitting.find(({ part }) => part === "species")) ??
          trade
        )?.people
      : undefined;

  return {
    sound,
    size,
    people,
    silent,
    swarm: swarm || undefined,
    known: Boolean(token.part || token.swarm),
  };
}

/** Names are read in every language given, since a GM's bestiary need not match their interface. */
export function bestiaryOf(vocabularies: Record<string, Vocabulary>): (description: Description) => Nature {
  const lexicons = new Map(
    Object.entries(vocabularies).map(([language, words]) => [language, lexiconOf(words)]),
  );
  const english = lexicons.get("en");

  return (description) => {
    const { name, actorName, race, creatureType, language = "en" } = description;
    const preferred = [...new Set([lexicons.get(language), english, ...lexicons.values()])].filter(
      (lexicon) => lexicon !== undefined,
    );
    const readingOf = (text?: string): Meaning => (text ? read(text, preferred, english) : {});
    const token = readingOf(name);
    return natureOf(
      token,
      actorName === name ? token : readingOf(actorName),
      readingOf(race),
      readingOf(creatureType),
      description,
    );
  };
}
