/** A shortest path bends only at the corners of walls. These are the points just clear of them that it goes by. */
import { quickDistance, type Point, type Segment } from "../geometry.js";
import { CLEARANCE, MARGIN, TOUCH, wallsAt, type Sounds } from "./walls.js";

/** A point clear of every wall, where a path starts, bends or ends. */
export interface Waypoint extends Point {
  /** The shortest paths to it so far. No two carry the same sound. */
  paths: readonly Path[];
  corner: Corner | undefined;
}

export interface Path {
  end: Waypoint;
  previous: Waypoint | undefined;
  length: number;
  sounds: Sounds;
  /** It has been extended already, or shorter paths have taken all its sounds. */
  done: boolean;
}

/** The step of length 1 from a waypoint towards its corner. */
interface Corner extends Point {
  /** The cosine of the angle that solid walls fill on either side of that step. */
  wedge: number;
}

/** The end of one or more walls. A traced cave has thousands, so it holds no lists. */
export interface Joint extends Point {
  /** Two of the walls that end here, or one twice. */
  first: Segment;
  last: Segment;
  /** Just those two touch it. */
  plain: boolean;
}

/** A sector wider than this needs two waypoints: one alone, off a wall's tip, could not see down its sides. */
const SHARP = 1.6 * Math.PI;

const SHARP_COS = Math.cos(Math.PI - SHARP / 2);

/** Taken off a wedge, in radians, since a path is not quite parallel to the wall beside it. */
const SLACK = 0.01;

const UNREACHED: readonly Path[] = [];

export const waypointAt = (x: number, y: number, corner?: Corner): Waypoint => ({
  x,
  y,
  paths: UNREACHED,
  corner,
});

/** For a listener or a creature: a waypoint on each side of the walls that it stands on, or else the point itself. */
export function waypointsAround(point: Point, walls: readonly Segment[]): Waypoint[] {
  const waypoints: Waypoint[] = [];
  eachSector(point, wallsAt(point, walls), (from, angle) => {
    for (const share of angle > SHARP ? [3 / 8, 5 / 8] : [1 / 2])
      waypoints.push(beside(point, from + angle * share));
  });
  return waypoints.length > 0 ? waypoints : [waypointAt(point.x, point.y)];
}

/** Where a path may bend at a joint: on the outside of solid walls, and round the `solid` ones if any is `partial`. */
export function cornersAround(
  joint: Point,
  joined: readonly Segment[],
  partial: boolean,
  solid: readonly Segment[] = [],
): Waypoint[] {
  const corners: Waypoint[] = [];
  const shut = bearingsOf(joint, solid);
  eachSector(joint, joined, (from, angle) => {
    if (partial || angle > SHARP) {
      // One waypoint sees all of a sector up to a half turn, so only those next to a partial wall are needed.
      const isWide = angle > Math.PI + TOUCH;
      if (isWide || !isAmong(shut, from)) corners.push(beside(joint, from + (angle * 3) / 8, 1));
      if (isWide || !isAmong(shut, from + angle)) corners.push(beside(joint, from + (angle * 5) / 8, 1));
    } else if (angle > Math.PI + TOUCH) {
      corners.push(beside(joint, from + angle / 2, Math.cos(Math.PI - angle / 2 - SLACK)));
    }
  });
  return corners;
}

/** The same for a plain joint, without trigonometry. Undefined if the bend is very sharp or very slight. */
export function plainCorner(joint: Joint): Waypoint | undefined {
  const { x, y, first, last } = joint;
  const firstLength = Math.sqrt(armX(first, joint) ** 2 + armY(first, joint) ** 2);
  const lastLength = Math.sqrt(armX(last, joint) ** 2 + armY(last, joint) ** 2);
  const sumX = armX(first, joint) / firstLength + armX(last, joint) / lastLength;
  const sumY = armY(first, joint) / firstLength + armY(last, joint) / lastLength;
  // Of half the angle between the walls.
  const cos = Math.sqrt(sumX * sumX + sumY * sumY) / 2;
  if (cos < MARGIN || cos > SHARP_COS) return undefined;
  const corner = { x: sumX / 2 / cos, y: sumY / 2 / cos, wedge: cos + Math.sqrt(1 - cos * cos) * SLACK };
  return waypointAt(x - CLEARANCE * corner.x, y - CLEARANCE * corner.y, corner);
}

/** From a joint to the far end of a wall that ends there, along x or y. */
export const armX = (wall: Segment, joint: Joint): number => wall[0] + wall[2] - 2 * joint.x;
export const armY = (wall: Segment, joint: Joint): number => wall[1] + wall[3] - 2 * joint.y;

/** Whether a ray grazes a waypoint's corner. One that meets a corner head on has nowhere to bend. */
export function grazes(eye: Point, waypoint: Waypoint): boolean {
  const { x, y, corner } = waypoint;
  if (!corner) return false;
  const inwards = (x - eye.x) * corner.x + (y - eye.y) * corner.y;
  return inwards <= corner.wedge * quickDistance(eye, waypoint) + CLEARANCE;
}

/** Calls `visit` with each sector between the walls that meet at a point: its first bearing, and its angle. */
function eachSector(
  point: Point,
  joined: readonly Segment[],
  visit: (from: number, angle: number) => void,
): void {
  const bearings = bearingsOf(point, joined);
  let from = (bearings.at(-1) ?? 0) - 2 * Math.PI;
  for (const to of bearings) {
    // Walls that lie along each other have no room between them.
    if (to - from >= CLEARANCE) visit(from, to - from);
    from = to;
  }
}

/** The ways in which these walls leave a point that they touch, in order. */
function bearingsOf({ x, y }: Point, walls: readonly Segment[]): number[] {
  const bearings: number[] = [];
  for (const wall of walls) {
    addBearing(bearings, wall[0] - x, wall[1] - y);
    addBearing(bearings, wall[2] - x, wall[3] - y);
  }
  return bearings;
}

/** Bearings a full turn apart are the same. */
const isAmong = (bearings: readonly number[], bearing: number): boolean =>
  bearings.some((other) => Math.abs(Math.sin((other - bearing) / 2)) < TOUCH);

/** Keeps the bearings in order as it goes: there are seldom more than two, and `sort` is slow to start. */
function addBearing(bearings: number[], dx: number, dy: number): void {
  if (dx * dx + dy * dy <= TOUCH * TOUCH) return;
  const bearing = Math.atan2(dy, dx);
  let at = bearings.length;
  for (; at > 0 && (bearings[at - 1] ?? 0) > bearing; at--) bearings[at] = bearings[at - 1] ?? 0;
  bearings[at] = bearing;
}

function beside(point: Point, bearing: number, wedge?: number): Waypoint {
  const x = Math.cos(bearing);
  const y = Math.sin(bearing);
  const corner = wedge === undefined ? undefined : { x: -x, y: -y, wedge };
  return waypointAt(point.x + CLEARANCE * x, point.y + CLEARANCE * y, corner);
}
