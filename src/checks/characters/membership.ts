import { natureOf } from "../../bestiary/index.js";
import type { Description } from "../../bestiary/nature.js";

/** What decides whether a creature is of the party. Every client knows all of it. */
export interface Allegiance {
  actorType: string;
  ownedByPlayer: boolean;
  disposition: "friendly" | "hostile" | "other";
  linked: boolean;
  hidden: boolean;
  /** A token that stands for several actors. */
  group: boolean;
}

/** What game systems call the type of a player's character. */
export const isCharacterType = (type: string): boolean => /^(.*character|pc|player|adventurer)$/i.test(type);

/**
 * Whoever a player owns, and friendly characters in plain view that nobody owns yet. Players are also given fallen
 * foes, to loot them. A hidden captive is not of the party, or the time that a search takes would give them away.
 */
export function isOfParty({
  actorType,
  ownedByPlayer,
  disposition,
  linked,
  hidden,
  group,
}: Allegiance): boolean {
  const character = isCharacterType(actorType);
  if (ownedByPlayer) return character || linked || disposition !== "hostile";
  return (character || group) && disposition === "friendly" && !hidden;
}

/** What tells one of the party's animals from a henchman. It has no language, so that every client agrees. */
export interface Companion extends Pick<Description, "name" | "actorName" | "race" | "creatureType"> {
  actorType: string;
  /** Some user's own character. */
  played: boolean;
  /** The game system or a module says that it is a mount, an animal or a summoned creature. */
  flagged: boolean;
}

/** An animal, a mount, a vehicle or a summoned creature. */
export function isAnimal({ actorType, played, flagged, ...description }: Companion): boolean {
  if (played || isCharacterType(actorType)) return false;
  return flagged || actorType === "familiar" || natureOf(description).keptAs !== undefined;
}
