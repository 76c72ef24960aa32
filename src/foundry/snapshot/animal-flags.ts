import { valueAt } from "../../rules/values.js";

/** Where dnd5e, Cauldron of Plentiful Resources and Warp Gate mark the actor of what they summon. */
const summoningFlags = ["dnd5e.summon", "chris-premades.summons.control", "warpgate.control"];

/** pf2e has traits in place of a creature type. */
const animalTraits = ["animal", "eidolon", "summoned"];

const listAt = (data: unknown, path: string): string[] => [valueAt(data, path) ?? []].flat().map(String);

/** Rideable also lists a carried familiar and a grappled foe as riders, and those make nobody a mount. */
const rides = (rider: unknown): boolean =>
  rider !== undefined &&
  !valueAt(rider, "flags.Rideable.FamiliarRidingFlag") &&
  !valueAt(rider, "flags.Rideable.GrappledFlag");

/**
 * Whether a game system or a module marks this as an animal, a mount or a summoned creature. Rideable's mark for
 * what may be ridden is no guide, since one of its settings gives that to every token.
 */
export const isFlaggedAnimal = (
  actor: unknown,
  token: unknown,
  tokenById: (id: string) => unknown,
): boolean =>
  summoningFlags.some((path) => valueAt(actor, `flags.${path}`)) ||
  listAt(actor, "system.traits.value").some((trait) => animalTraits.includes(trait)) ||
  Boolean(valueAt(token, "flags.foundry-summons")) ||
  listAt(token, "flags.Rideable.RidersFlag").map(tokenById).some(rides);
