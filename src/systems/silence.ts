import type { Reading } from "./reader.js";

const undead =
  /\b(undead|skelet(ons?|al)|zombies?|ghouls?|ghasts?|wights?|wraiths?|mumm(y|ies)|spect(re|er)s?|vampires?|ghosts?|(demi|draco)?lich(es)?|shadows?|banshees?|revenants?|poltergeists?|wraiths?)\b/;

/** The creatures that the first edition says are never heard. */
export function silentByNature(name: string, { creatureType }: Reading): "undead" | "bugbear" | undefined {
  const words = name.toLowerCase();
  if (creatureType ? /\bundead\b/.test(creatureType) : undead.test(words)) return "undead";
  return /\bbugbears?\b/.test(`${words} ${creatureType}`) ? "bugbear" : undefined;
}
