import type { Point, Segment } from "../geometry.js";
import { plugTo } from "./gaps.js";
import { addEnd, wallsFacing, within, type Joint } from "./joints.js";
import type { Filter } from "./partial.js";
import { bendAt, cornersAround, type Stop } from "./stops.js";
import { MARGIN, TOUCH } from "./tolerances.js";
import { endsOf, wallsAt, wallsNear } from "./walls.js";

/** What can be known of a cell without its neighbours. */
export interface Patch {
  centre: Point;
  /** Walls that may come within a hairline of the cell. */
  nearby: readonly Segment[];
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

const HALF_CELL = 0.5 + MARGIN;

export function patchOf(centre: Point, nearby: readonly Segment[], hairline: number): Patch {
  const joints: Joint[] = [];
  for (const wall of nearby) {
    if (within(centre, HALF_CELL, wall[0], wall[1])) addEnd(joints, wall, wall[0], wall[1]);
    if (within(centre, HALF_CELL, wall[2], wall[3])) addEnd(joints, wall, wall[2], wall[3]);
  }
  const plugs: Segment[] = [];
  for (const joint of joints) {
    const facing = wallsFacing(joint, nearby, hairline + TOUCH);
    if (!facing) continue;
    const joined = [joint.first, joint.last, ...wallsAt(joint, facing)];
    if (joined.length > 2) joint.plain = false;
    for (const wall of facing) {
      const plug = !joined.includes(wall) && plugTo(joint, wall, joined, nearby);
      if (plug) plugs.push(plug);
    }
  }
  return { centre, nearby, joints, plugs };
}

function cornersAt(joint: Point, walls: readonly Segment[], filters: Filters): Stop[] {
  const joined = wallsAt(joint, walls);
  return cornersAround(joint, joined, filters.size > 0 && joined.some((wall) => filters.get(wall)));
}

/** Completes a patch, given the plugs that start in it and in its neighbours. */
export function cellOf(
  { centre, nearby, joints }: Patch,
  allPlugs: readonly Segment[],
  filters: Filters,
): Cell {
  const plugs = wallsNear(centre, HALF_CELL + MARGIN, allPlugs);
  const walls = wallsNear(centre, HALF_CELL + MARGIN, plugs.length > 0 ? nearby.concat(plugs) : nearby);
  const corners: Stop[] = [];
  for (const joint of joints) {
    const porous = filters.size > 0 && (filters.get(joint.first) ?? filters.get(joint.last));
    const plugged = plugs.length > 0 && wallsAt(joint, plugs).length > 0;
    const bend = joint.plain && !porous && !plugged && bendAt(joint);
    if (bend) corners.push(bend);
    else corners.push(...cornersAt(joint, walls, filters));
  }
  // Sound that passes through a wall may bend round the foot of a plug that stands on it.
  for (const foot of filters.size > 0 ? plugs.flatMap(endsOf) : []) {
    if (!joints.some((joint) => within(joint, TOUCH, foot.x, foot.y)))
      corners.push(...cornersAt(foot, walls, filters));
  }
  return { walls, stops: corners.filter(({ x, y }) => within(centre, 0.5, x, y)) };
}
