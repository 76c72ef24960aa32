/**
 * The walls, sorted into square buckets that are centred on whole numbers, with their hairline gaps plugged and
 * their corners found. Not an R-tree: building one made earshot slower on all but the very largest maps.
 */
import {
  along,
  endsOf,
  gapTo,
  lengthOf,
  quickDistance,
  shareAlong,
  type Point,
  type Segment,
} from "../geometry.js";
import { isNear, MARGIN, TOUCH, wallsAt, wallsNear, type Filters } from "./walls.js";
import { armX, armY, cornersAround, plainCorner, type Joint, type Waypoint } from "./waypoints.js";

export interface Buckets {
  bucketAt: (x: number, y: number) => Bucket;
  filters: Filters;
}

export interface Bucket {
  /** Walls and plugs that may touch it. */
  walls: Segment[];
  waypoints: Waypoint[];
}

/** What can be known of a bucket without its neighbours. */
interface Joints {
  centre: Point;
  /** Walls that may come within a hairline of the bucket. */
  nearby: readonly Segment[];
  joints: Joint[];
  /** Short walls that shut the gaps at those joints. */
  plugs: Segment[];
}

const HALF_BUCKET = 0.5 + MARGIN;

/** For the walls within `radius`. A bucket is worked out on first use, so rooms out of earshot cost little. */
export function sortIntoBuckets(
  walls: readonly Segment[],
  hairline: number,
  radius: number,
  filters: Filters = new Map(),
): Buckets {
  // A sweep may finish the row that it is in when earshot runs out, and a bucket consults its neighbours.
  const edge = Math.ceil(radius) + 3;
  const width = 2 * edge + 1;
  // Both ends of a plug that touches a bucket lie this near it.
  const nearby = wallsByBucket(walls, hairline + 2 * MARGIN, edge);
  const joints = new Array<Joints | undefined>(nearby.length);
  const buckets = new Array<Bucket | undefined>(nearby.length);

  function jointsAt(index: number): Joints | undefined {
    const lines = nearby[index];
    if (!lines) return undefined;
    return (joints[index] ??= jointsIn(
      { x: (index % width) - edge, y: Math.floor(index / width) - edge },
      lines,
      hairline,
    ));
  }

  function workOut(index: number): Bucket {
    const own = jointsAt(index);
    if (!own) return { walls: [], waypoints: [] };
    const plugs: Segment[] = [];
    for (let row = index - width; row <= index + width; row += width) {
      for (let beside = row - 1; beside <= row + 1; beside++) {
        const neighbour = jointsAt(beside);
        if (neighbour) for (const plug of neighbour.plugs) plugs.push(plug);
      }
    }
    return withCorners(own, plugs, filters);
  }

  function bucketAt(x: number, y: number): Bucket {
    const index = rowOrColumn(y, edge) * width + rowOrColumn(x, edge);
    return (buckets[index] ??= workOut(index));
  }
  return { bucketAt, filters };
}

/** The walls of some length that come within `reach` of each bucket, row by row. */
function wallsByBucket(walls: readonly Segment[], reach: number, edge: number): (Segment[] | undefined)[] {
  const width = 2 * edge + 1;
  const lists = new Array<Segment[] | undefined>(width * width);
  for (const wall of walls) {
    const halfX = Math.abs(wall[2] - wall[0]) / 2;
    const halfY = Math.abs(wall[3] - wall[1]) / 2;
    if (halfX + halfY < 2 * TOUCH) continue;
    const x = (wall[0] + wall[2]) / 2;
    const y = (wall[1] + wall[3]) / 2;
    const left = rowOrColumn(x - halfX - reach, edge);
    const right = rowOrColumn(x + halfX + reach, edge);
    const bottom = rowOrColumn(y + halfY + reach, edge);
    for (let row = rowOrColumn(y - halfY - reach, edge); row <= bottom; row++) {
      for (let column = left; column <= right; column++) (lists[row * width + column] ??= []).push(wall);
    }
  }
  return lists;
}

/** Counted from 0. The outermost hold all that lies beyond. */
function rowOrColumn(position: number, edge: number): number {
  if (position < -edge) return 0;
  // Unlike `Math.round`, this gives an integer that indexes a list at full speed.
  return ((position > edge ? edge : position) + edge + 0.5) | 0;
}

/** Finds where walls end in a bucket, and plugs the hairline gaps there. */
export function jointsIn(centre: Point, nearby: readonly Segment[], hairline: number): Joints {
  const joints: Joint[] = [];
  for (const wall of nearby) {
    if (within(centre, HALF_BUCKET, wall[0], wall[1])) addEnd(joints, wall, wall[0], wall[1]);
    if (within(centre, HALF_BUCKET, wall[2], wall[3])) addEnd(joints, wall, wall[2], wall[3]);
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

const within = (centre: Point, half: number, x: number, y: number): boolean =>
  Math.abs(x - centre.x) <= half && Math.abs(y - centre.y) <= half;

/** Walls that meet were mostly drawn one after the other, so the latest joint is tried first. */
function addEnd(joints: Joint[], wall: Segment, x: number, y: number): void {
  for (let index = joints.length - 1; index >= 0; index--) {
    const joint = joints[index];
    if (!joint || Math.abs(joint.x - x) > TOUCH || Math.abs(joint.y - y) > TOUCH) continue;
    joint.plain = joint.first === joint.last;
    joint.last = wall;
    return;
  }
  joints.push({ x, y, first: wall, last: wall, plain: false });
}

/** The other walls within `reach` of a joint, if there are any. */
function wallsFacing(joint: Joint, walls: readonly Segment[], reach: number): Segment[] | undefined {
  const { x, y, first, last } = joint;
  const ux = armX(first, joint);
  const uy = armY(first, joint);
  const vx = armX(last, joint);
  const vy = armY(last, joint);
  const pastU = x * ux + y * uy + MARGIN * (1 + Math.abs(ux) + Math.abs(uy));
  const pastV = x * vx + y * vy + MARGIN * (1 + Math.abs(vx) + Math.abs(vy));
  let facing: Segment[] | undefined;
  for (const wall of walls) {
    // What lies wholly ahead along one of its own walls is nearer to that. In a cave, that is nearly everything.
    if (wall[0] * ux + wall[1] * uy > pastU && wall[2] * ux + wall[3] * uy > pastU) continue;
    if (wall[0] * vx + wall[1] * vy > pastV && wall[2] * vx + wall[3] * vy > pastV) continue;
    if (wall !== first && wall !== last && isNear(wall, x, y, reach) && gapTo(wall, x, y) <= reach)
      (facing ??= []).push(wall);
  }
  return facing;
}

/** A gap is plugged only where it is narrowest: plugs across the inside of every bend would wall in whoever stood there. */
function plugTo(
  joint: Point,
  wall: Segment,
  joined: readonly Segment[],
  nearby: readonly Segment[],
): Segment | undefined {
  const share = shareAlong(wall, joint.x, joint.y);
  const foot = along(wall, share);
  const gap = quickDistance(foot, joint);
  if (anyNearer(joined, foot, gap)) return undefined;
  // Along the middle of a wall, the nearest point is already the narrowest.
  const atEnd = Math.min(share, 1 - share) * lengthOf(wall) < TOUCH;
  if (atEnd && anyNearer(wallsAt(foot, nearby), joint, gap)) return undefined;
  return [joint.x, joint.y, foot.x, foot.y];
}

function anyNearer(walls: readonly Segment[], { x, y }: Point, gap: number): boolean {
  for (const wall of walls) if (gapTo(wall, x, y) < gap - TOUCH) return true;
  return false;
}

/** Puts waypoints at a bucket's corners, given the plugs that start in it and in its neighbours. */
function withCorners(
  { centre, nearby, joints }: Joints,
  allPlugs: readonly Segment[],
  filters: Filters,
): Bucket {
  const plugs = wallsNear(centre, HALF_BUCKET + MARGIN, allPlugs);
  const walls = wallsNear(centre, HALF_BUCKET + MARGIN, plugs.length > 0 ? nearby.concat(plugs) : nearby);
  const corners: Waypoint[] = [];
  for (const joint of joints) {
    // Where two walls do the same to sound, a path gains nothing by bending to cross one and not the other.
    const alike = filters.size === 0 || filters.get(joint.first) === filters.get(joint.last);
    const plugged = plugs.length > 0 && wallsAt(joint, plugs).length > 0;
    const isBend = joint.plain && alike && !plugged;
    const corner = isBend && plainCorner(joint);
    if (corner) corners.push(corner);
    else if (isBend) corners.push(...cornersAround(joint, [joint.first, joint.last], false));
    else corners.push(...cornersAt(joint, walls, filters));
  }
  // Sound that passes through a wall may bend round the foot of a plug that stands on it.
  for (const foot of filters.size > 0 ? plugs.flatMap(endsOf) : []) {
    if (!joints.some((joint) => within(joint, TOUCH, foot.x, foot.y)))
      corners.push(...cornersAt(foot, walls, filters));
  }
  return { walls, waypoints: corners.filter(({ x, y }) => within(centre, 0.5, x, y)) };
}

function cornersAt(joint: Point, walls: readonly Segment[], filters: Filters): Waypoint[] {
  const joined = wallsAt(joint, walls);
  if (filters.size === 0) return cornersAround(joint, joined, false);
  const solid = joined.filter((wall) => !filters.get(wall));
  return cornersAround(joint, joined, solid.length < joined.length, solid);
}
