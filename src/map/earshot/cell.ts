import type { Point, Segment } from "../geometry.js";
import { jointAt, plugTo, type Joint } from "./gaps.js";
import type { Filter } from "./partial.js";
import { cornersAround, type Stop } from "./stops.js";
import { MARGIN, TOUCH } from "./tolerances.js";
import { endsOf, wallsAt, wallsNear } from "./walls.js";

/** What can be known of a cell without its neighbours. */
export interface Patch {
  centre: Point;
  /** Walls that may come within a hairline of the cell. */
  nearby: readonly Segment[];
  hairline: number;
  /** The ends of walls in the cell, and the plugs that start from them. */
  joints: Joint[];
  plugs: Segment[];
}

export interface Cell {
  /** Walls and plugs that may touch the cell. */
  walls: Segment[];
  stops: Stop[];
}

/** The walls that are not solid, and what each does to sound. */
export type Filters = Pick<ReadonlyMap<Segment, Filter>, "size" | "get">;

export const HALF_CELL = 0.5 + MARGIN;

const within = (centre: Point, half: number, x: number, y: number): boolean =>
  Math.abs(x - centre.x) <= half && Math.abs(y - centre.y) <= half;

function addJoint({ centre, nearby, hairline, joints }: Patch, x: number, y: number): void {
  if (!within(centre, HALF_CELL, x, y)) return;
  for (const joint of joints) if (within(joint, TOUCH, x, y)) return;
  joints.push(jointAt(x, y, nearby, hairline));
}

export function patchOf(centre: Point, nearby: readonly Segment[], hairline: number): Patch {
  const patch: Patch = { centre, nearby, hairline, joints: [], plugs: [] };
  for (const wall of nearby) {
    addJoint(patch, wall[0], wall[1]);
    addJoint(patch, wall[2], wall[3]);
  }
  for (const joint of patch.joints) {
    for (const wall of joint.near) {
      const plug = plugTo(joint, wall);
      if (plug) patch.plugs.push(plug);
    }
  }
  return patch;
}

/** Completes a patch, given the plugs that start in it and in its neighbours. */
export function cellOf(patch: Patch, plugs: readonly Segment[], filters: Filters): Cell {
  const { centre, nearby, joints } = patch;
  // Sound that passes through a wall may bend round the foot of a plug that stands on it.
  if (filters.size > 0) for (const { x, y } of plugs.flatMap(endsOf)) addJoint(patch, x, y);

  const walls = wallsNear(centre, HALF_CELL, plugs.length > 0 ? nearby.concat(plugs) : nearby);
  const stops: Stop[] = [];
  for (const joint of joints) {
    const joined = plugs.length > 0 ? joint.joined.concat(wallsAt(joint, plugs)) : joint.joined;
    const porous = filters.size > 0 && joined.some((wall) => filters.get(wall));
    for (const stop of cornersAround(joint, joined, porous)) {
      if (within(centre, 0.5, stop.x, stop.y)) stops.push(stop);
    }
  }
  return { walls, stops };
}
