import type { FloorPlan, TokenPosition } from "../../map/floor-plan.js";
import { distance } from "../../map/geometry.js";
import { fromOrigin, onScene } from "../../map/origin.js";
import { reachesPoint, withinReach } from "../../map/reach.js";
import type { Scale } from "../../map/scale.js";
import { asPlayersKnowIt } from "../ground.js";
import type { Entry, Place } from "../storage/history.js";
import type { Spot } from "../storage/spec.js";

export function samePlace(a: Place, b: Place): boolean {
  if (a.type === "spot") return b.type === "spot" && a.x === b.x && a.y === b.y && a.level === b.level;
  if (a.type === "ground") return b.type === "ground" && a.cells === b.cells && a.level === b.level;
  if (a.type !== "door") return b.type === a.type && a.id === b.id;
  return b.type === "door" && a.id === b.id && (!a.side || !b.side || a.side === b.side);
}

/** Infinite from anything but a spot on the same level. */
export function feetFromSpot(scale: Scale, place: Place, { centre, level }: TokenPosition): number {
  if (place.type !== "spot" || (place.level && level && place.level !== level)) return Infinity;
  return distance(onScene(scale, place), centre) / scale.pixelsPerFoot;
}

/** A spot takes in ten feet around it, short of any wall. A character is at the nearest old one, or else at a new one. */
export function spotOf(entries: Entry[], plan: FloorPlan, position: TokenPosition): Place {
  const nearest = entries
    .map(({ place }) => ({ place, feet: feetFromSpot(plan.scale, place, position) }))
    .filter(({ feet }) => withinReach(feet))
    .sort((a, b) => a.feet - b.feet)
    .find(
      ({ place }) =>
        place.type === "spot" && reachesPoint(asPlayersKnowIt(plan), position, onScene(plan.scale, place)),
    );
  return nearest?.place ?? { type: "spot", ...storedSpot(plan.scale, position) };
}

/** Where a token is, in a form that follows the map if that is moved. `onScene` gives the point again. */
export const storedSpot = (scale: Scale, { centre, level }: TokenPosition): Spot =>
  fromOrigin(scale, { x: Math.round(centre.x), y: Math.round(centre.y), level });

/** For a stored spot. */
export const isNear = (scale: Scale, spot: Spot, position: TokenPosition): boolean =>
  withinReach(feetFromSpot(scale, { type: "spot", ...spot }, position));

/** How far a token has gone from a spot, in the scene's unit; undefined if it is still there. */
export function movedFrom(scale: Scale, spot: Spot, { centre, level }: TokenPosition): number | undefined {
  const units = Math.round(distance(spot, centre) / scale.pixelsPerFoot / scale.feetPerUnit);
  return units || (spot.level === level ? undefined : 1);
}
