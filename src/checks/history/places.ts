import type { FloorPlan, TokenPosition } from "../../map/floor-plan.js";
import { distance } from "../../map/geometry.js";
import { fromOrigin, onScene } from "../../map/origin.js";
import { reachesPoint, withinReach } from "../../map/reach.js";
import type { Scale } from "../../map/scale.js";
import { asPlayersKnowIt } from "../scene/ground.js";
import type { Entry, Place } from "../storage/history.js";
import type { Position } from "../storage/position.js";

export function samePlace(a: Place, b: Place): boolean {
  if ("x" in a) return b.type === a.type && a.x === b.x && a.y === b.y && a.level === b.level;
  if (a.type === "ground") return b.type === "ground" && a.cells === b.cells && a.level === b.level;
  if (a.type !== "door") return b.type === a.type && a.id === b.id;
  return b.type === "door" && a.id === b.id && (a.side === b.side || [a.side, b.side].includes("unknown"));
}

/** Infinite from anything but a position on the same level. */
export function feetFrom(scale: Scale, place: Place, { centre, level }: TokenPosition): number {
  if (place.type !== "position" || (place.level && level && place.level !== level)) return Infinity;
  return distance(onScene(scale, place), centre) / scale.pixelsPerFoot;
}

/** A position takes in ten feet around it, short of any wall. A character is at the nearest old one, or else at a new one. */
export function positionPlace(entries: Entry[], plan: FloorPlan, position: TokenPosition): Place {
  const nearest = entries
    .map(({ place }) => ({ place, feet: feetFrom(plan.scale, place, position) }))
    .filter(({ feet }) => withinReach(feet))
    .sort((a, b) => a.feet - b.feet)
    .find(
      ({ place }) =>
        place.type === "position" &&
        reachesPoint(asPlayersKnowIt(plan), position, onScene(plan.scale, place)),
    );
  return nearest?.place ?? { type: "position", ...storedPosition(plan.scale, position) };
}

/** Where a token is, in a form that follows the map if that is moved. `onScene` gives the point again. */
export const storedPosition = (scale: Scale, { centre, level }: TokenPosition): Position =>
  fromOrigin(scale, { x: Math.round(centre.x), y: Math.round(centre.y), level });

/** For a stored position. */
export const isNear = (scale: Scale, stored: Position, position: TokenPosition): boolean =>
  withinReach(feetFrom(scale, { type: "position", ...stored }, position));

/** How far a token has gone from a position, in the scene's unit; undefined if it is still there. */
export function movedFrom(
  scale: Scale,
  stored: Position,
  { centre, level }: TokenPosition,
): number | undefined {
  const units = Math.round(distance(stored, centre) / scale.pixelsPerFoot / scale.feetPerUnit);
  return units || (stored.level === level ? undefined : 1);
}
