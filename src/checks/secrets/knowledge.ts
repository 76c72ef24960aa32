import { isOnLevel } from "../../map/floor-plan.js";
import type { MapFigure } from "../scene/figures.js";
import type { SceneCharacter } from "../scene/snapshot.js";
import { BY_HAND } from "../storage/secrets.js";
import { isRevealed, lastOfTrap, type Secret, type Secrets } from "./secret.js";

// Found is not told. Whatever a player sees or may do depends on what they have been told alone.

export const isKnownToParty = ({ state, events }: Secret): boolean =>
  state === "shown" || events.some(({ type, who }) => type === "told" && !who);

/** Whether it has been told to the whole party, or to the player of any of these actors. */
export const isToldTo = (secret: Secret, actorUuids: string[]): boolean =>
  isKnownToParty(secret) ||
  secret.events.some(({ type, who = "" }) => type === "told" && actorUuids.includes(who));

export const isKnownTo = (secret: Secret, { actorUuid, toldWith = [] }: SceneCharacter): boolean =>
  isToldTo(secret, [actorUuid, ...toldWith]);

/** Nobody rolls for what they have found themselves, or what their party has been shown or told. */
export const needsNoRoll = (secret: Secret, { actorUuid, party }: SceneCharacter): boolean =>
  secret.state === "shown" || secret.foundBy.includes(actorUuid) || (party && isKnownToParty(secret));

/** A roll that disarms a trap is as secret as any other, until the GM tells it. */
export function seemsArmed({ trap, events }: Secret): boolean {
  const last = lastOfTrap(events);
  const isUntold =
    last?.type === "disarmed" &&
    last.by !== BY_HAND &&
    !events.some(({ type, by }) => type === "toldSafe" && by === last.by);
  return trap === "armed" || isUntold;
}

/** A mark for each secret that these actors' player knows of, and that has no picture of its own on the map. */
export function marksOf(secrets: Secrets, actorUuids: string[], level?: string): MapFigure[] {
  return [...secrets.values()].flatMap((secret): MapFigure[] => {
    const { thing, sort } = secret;
    const isInView = isRevealed(secret) && (thing.image || thing.type === "Wall" || thing.type === "Region");
    return isToldTo(secret, actorUuids) && !isInView && isOnLevel(thing, { level })
      ? (thing.shape.parts ?? [thing.shape.centre]).map((point) => ({
          style: sort === "trap" ? "trap" : "found",
          ...point,
        }))
      : [];
  });
}
