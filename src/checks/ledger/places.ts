import type { TokenPosition } from "../../map/floor-plan.js";
import { distance } from "../../map/geometry.js";
import { withinReach } from "../../map/reach.js";
import type { Scale } from "../../map/scale.js";
import type { Kind } from "../order.js";
import type { Ledger, Place, Where } from "./ledger.js";

const sameWhere = (a: Where, b: Where): boolean =>
  typeof a === "string" || typeof b === "string" ? a === b : a[0] === b[0] && a[1] === b[1] && a[2] === b[2];

export const placeAt = (ledger: Ledger, kind: Kind, where: Where): Place | undefined =>
  ledger.places.find((place) => place.kind === kind && sameWhere(place.where, where));

/** Infinite from a door, or from a spot on another level. */
export function feetFromSpot(scale: Scale, where: Where, { centre, level }: TokenPosition): number {
  if (typeof where === "string" || (where[2] && level && where[2] !== level)) return Infinity;
  return distance({ x: where[0], y: where[1] }, centre) / scale.pixelsPerFoot;
}

/** A spot takes in ten feet around it, so a character is at the nearest old one, or else at a new one. */
export function spotOf(ledger: Ledger, kind: Kind, scale: Scale, stance: TokenPosition): Where {
  const [nearest] = ledger.places
    .filter((place) => place.kind === kind)
    .map(({ where }) => ({ where, feet: feetFromSpot(scale, where, stance) }))
    .filter(({ feet }) => withinReach(feet))
    .sort((a, b) => a.feet - b.feet);
  const [x, y] = [Math.round(stance.centre.x), Math.round(stance.centre.y)];
  return nearest?.where ?? (stance.level ? [x, y, stance.level] : [x, y]);
}
