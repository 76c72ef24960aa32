import type { Point, Segment } from "../geometry.js";
import type { Arrival } from "./arrivals.js";
import { spokeX, spokeY, type Joint } from "./joints.js";
import { CLEARANCE, MARGIN, TOUCH } from "./tolerances.js";
import { apart, wallsAt } from "./walls.js";

/** The step of length 1 from a stop towards its corner. */
interface Corner extends Point {
  /** The cosine of the angle that solid walls fill on either side of that step. */
  wedge: number;
}

/** A place clear of every wall, where sound starts, turns or is listened for. */
export interface Stop extends Point {
  arrivals: readonly Arrival[];
  corner: Corner | undefined;
}

/** An opening wider than this needs two stops: one alone, off a wall's tip, could not see down its sides. */
const SHARP = 1.6 * Math.PI;

const SHARP_COS = Math.cos(Math.PI - SHARP / 2);

/** Taken off a wedge, in radians, since the way between two stops is not quite parallel to the wall beside it. */
const SLACK = 0.01;

const UNREACHED: readonly Arrival[] = [];

export const stopAt = (x: number, y: number, corner?: Corner): Stop => ({
  x,
  y,
  arrivals: UNREACHED,
  corner,
});

/** Calls `visit` with each opening between the walls that meet at a point: its first bearing, and its width. */
function eachOpening(
  { x, y }: Point,
  joined: readonly Segment[],
  visit: (from: number, opening: number) => void,
): void {
  const spokes: number[] = [];
  for (const wall of joined) {
    addSpoke(spokes, wall[0] - x, wall[1] - y);
    addSpoke(spokes, wall[2] - x, wall[3] - y);
  }
  let from = (spokes.at(-1) ?? 0) - 2 * Math.PI;
  for (const to of spokes) {
    // Walls that lie along each other have no room between them.
    if (to - from >= CLEARANCE) visit(from, to - from);
    from = to;
  }
}

/** Keeps the bearings in order as it goes: there are seldom more than two, and `sort` is slow to start. */
function addSpoke(spokes: number[], dx: number, dy: number): void {
  if (dx * dx + dy * dy <= TOUCH * TOUCH) return;
  const bearing = Math.atan2(dy, dx);
  let index = spokes.length;
  for (; index > 0 && (spokes[index - 1] ?? 0) > bearing; index--) spokes[index] = spokes[index - 1] ?? 0;
  spokes[index] = bearing;
}

function beside(point: Point, bearing: number, wedge?: number): Stop {
  const x = Math.cos(bearing);
  const y = Math.sin(bearing);
  const corner = wedge === undefined ? undefined : { x: -x, y: -y, wedge };
  return stopAt(point.x + CLEARANCE * x, point.y + CLEARANCE * y, corner);
}

/** A stop in each opening between the walls that meet at a point, or the point itself if it is on none. */
export function stopsAround(point: Point, walls: readonly Segment[]): Stop[] {
  const stops: Stop[] = [];
  eachOpening(point, wallsAt(point, walls), (from, opening) => {
    for (const share of opening > SHARP ? [3 / 8, 5 / 8] : [1 / 2])
      stops.push(beside(point, from + opening * share));
  });
  return stops.length > 0 ? stops : [stopAt(point.x, point.y)];
}

/** The stop outside a plain joint, found without trigonometry. Undefined if the bend is very sharp or very slight. */
export function bendAt(joint: Joint): Stop | undefined {
  const { x, y, first, last } = joint;
  const firstLength = Math.sqrt(spokeX(first, joint) ** 2 + spokeY(first, joint) ** 2);
  const lastLength = Math.sqrt(spokeX(last, joint) ** 2 + spokeY(last, joint) ** 2);
  const sumX = spokeX(first, joint) / firstLength + spokeX(last, joint) / lastLength;
  const sumY = spokeY(first, joint) / firstLength + spokeY(last, joint) / lastLength;
  // Of half the angle between the walls.
  const cos = Math.sqrt(sumX * sumX + sumY * sumY) / 2;
  if (cos < MARGIN || cos > SHARP_COS) return undefined;
  const corner = { x: sumX / 2 / cos, y: sumY / 2 / cos, wedge: cos + Math.sqrt(1 - cos * cos) * SLACK };
  return stopAt(x - CLEARANCE * corner.x, y - CLEARANCE * corner.y, corner);
}

/**
 * The stops where a shortest path may bend at a joint. Among solid walls, that is only on the outside. If some
 * sound passes one of them, the joint is `porous`, and a ring of stops leads all the way round.
 */
export function cornersAround(joint: Point, joined: readonly Segment[], porous: boolean): Stop[] {
  const stops: Stop[] = [];
  eachOpening(joint, joined, (from, opening) => {
    if (porous || opening > SHARP) {
      stops.push(beside(joint, from + (opening * 3) / 8, 1), beside(joint, from + (opening * 5) / 8, 1));
    } else if (opening > Math.PI + TOUCH) {
      stops.push(beside(joint, from + opening / 2, Math.cos(Math.PI - opening / 2 - SLACK)));
    }
  });
  return stops;
}

/** Whether a ray grazes the stop's corner. One that meets a corner head on has nowhere to bend. */
export function grazes(eye: Point, stop: Stop): boolean {
  const { x, y, corner } = stop;
  if (!corner) return false;
  return (x - eye.x) * corner.x + (y - eye.y) * corner.y <= corner.wedge * apart(eye, stop) + CLEARANCE;
}
