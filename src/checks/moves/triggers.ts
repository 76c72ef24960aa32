import type { Box } from "../../map/box.js";
import type { Scale } from "../../map/scale.js";
import { boxOfShape } from "../../map/shape.js";
import { attemptsOf } from "../attempt.js";
import { isNear } from "../history/places.js";
import { gatheringPlaceOf, kindOf, setupOf, triggers } from "../kinds/catalogue.js";
import { groupBy } from "../lists.js";
import type { Walker } from "../parts/kind.js";
import type { DoorOrTrap, Settings, Snapshot } from "../scene/snapshot.js";
import type { Leg, Move } from "../scene/walk.js";
import type { Secrets } from "../secrets/secret.js";
import type { Arrival } from "../storage/arrivals.js";
import type { Card } from "../storage/card.js";
import type { History } from "../storage/history.js";
import type { CheckSpec } from "../storage/spec.js";

/** The ground from which a token's square could set anything off. */
export const watchedAreas = ({ pixelsPerFoot }: Scale, secrets: Secrets): Box[] =>
  [...secrets.values()].flatMap((secret) =>
    triggers.flatMap((trigger) => {
      const feet = trigger.feetFrom(secret);
      return feet === undefined ? [] : [boxOfShape(secret.thing.shape, feet * pixelsPerFoot)];
    }),
  );

/** Whether anything could happen by itself as a character walks. */
export const isWatched = (settings: Settings, walker: Walker): boolean =>
  triggers.some((trigger) => trigger.concerns(settings, walker));

/** The checks that a walk calls for. The snapshot's characters are those who made it. */
export const checksAlong = (snapshot: Snapshot, legs: Leg[]): CheckSpec[] =>
  triggers.flatMap((trigger) => trigger.checksAlong(snapshot, legs));

/** The checks that the opening of a door calls for. The snapshot's characters are the party. */
export const checksOnOpening = (snapshot: Snapshot, door: DoorOrTrap): CheckSpec[] =>
  triggers.flatMap((trigger) => trigger.checksOnOpening(snapshot, door));

/** One check for all who have arrived at the same place. */
export const gathered = (arrivals: Arrival[]): Arrival[] =>
  groupBy(arrivals, ({ scene, spec }) => `${scene} ${gatheringPlaceOf(spec)}`).map((together) => ({
    scene: together[0].scene,
    spec: { ...together[0].spec, participants: together.flatMap(({ spec }) => spec.participants) },
  }));

/** A check that happens by itself is only for those whom nothing bars, such as having been there before. */
export function forThoseNotBarred(snapshot: Snapshot, spec: CheckSpec): CheckSpec[] {
  const free = attemptsOf(setupOf(snapshot, spec)).filter(({ barredReason }) => !barredReason);
  const participants = spec.participants.filter((one) =>
    free.some(({ character }) => character.id === one.character),
  );
  return participants.length ? [{ ...spec, participants }] : [];
}

export const isUrgent = ({ checks }: Card): boolean =>
  checks.some(({ spec }) => kindOf(spec.kind).gathering?.isUrgent);

/** One that is not is only kept in the history. */
export const isWorthACard = ({ checks }: Card): boolean =>
  checks.some((check) => kindOf(check.spec.kind).trigger?.isWorthACard(check) ?? true);

/** A helmet that was taken off is put on again once its wearer has moved on. */
export function withHelmetAfter(history: History, scale: Scale, { waypoints }: Move): History {
  const end = waypoints.at(-1);
  const hasLeft = end && history.bareheaded.some((position) => !isNear(scale, position, end));
  return hasLeft ? { ...history, bareheaded: [] } : history;
}
