import type { Localize } from "../../language.js";
import type { Creature } from "../../snapshot.js";
import { clueReader, kindsReader, type SoundKind } from "./sounds.js";

/** Whom a listener can know by their speech. The first that fits wins, so a half-orc sounds like an orc. */
export const peoples = [
  "hobgoblins",
  "goblins",
  "kobolds",
  "orcs",
  "gnolls",
  "ogres",
  "trolls",
  "lizardfolk",
  "halflings",
  "gnomes",
  "dwarves",
  "elves",
  "humans",
] as const;

export type People = (typeof peoples)[number];

const speaking: readonly SoundKind[] = ["voices", "guttural", "chatter", "hissing"];

/** A name is the GM's own label, so a player gets at most one of the peoples on the list. */
export function peopleSorter(
  localize: Localize,
): (creature: Pick<Creature, "name" | "actorName" | "race" | "creatureType">) => People | undefined {
  const peoplesIn = clueReader(peoples, (people) => `KEENEARS.People.${people}.clues`, localize);
  const kindsIn = kindsReader(localize);
  const shapeChangers = new RegExp(localize("KEENEARS.People.shapeChangers").replaceAll(" ", "|"), "i");

  return ({ name, actorName = name, race, creatureType = "" }) => {
    if (shapeChangers.test(`${name} ${actorName} ${creatureType}`)) return undefined;
    const source = [actorName, race, creatureType, name].find((text) => peoplesIn(text).length);
    // A goblin dog does not talk, though an ogre is of the type "giant".
    const kinds = [
      ...kindsIn(`${actorName} ${source}`),
      ...kindsIn(creatureType).filter((kind) => kind !== "huge"),
    ];
    return kinds.every((kind) => speaking.includes(kind)) ? peoplesIn(source)[0] : undefined;
  };
}
