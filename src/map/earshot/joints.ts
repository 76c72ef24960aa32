import { gapTo, type Point, type Segment } from "../geometry.js";
import { MARGIN, TOUCH } from "./tolerances.js";
import { isNear } from "./walls.js";

/** The end of one or more walls. A traced cave has thousands, so it holds no lists. */
export interface Joint extends Point {
  /** Two of the walls that end here, or one twice. */
  first: Segment;
  last: Segment;
  /** Just those two touch it. */
  plain: boolean;
}

export const within = (centre: Point, half: number, x: number, y: number): boolean =>
  Math.abs(x - centre.x) <= half && Math.abs(y - centre.y) <= half;

/** Walls that meet were mostly drawn one after the other, so the latest joint is tried first. */
export function addEnd(joints: Joint[], wall: Segment, x: number, y: number): void {
  for (let index = joints.length - 1; index >= 0; index--) {
    const joint = joints[index];
    if (!joint || Math.abs(joint.x - x) > TOUCH || Math.abs(joint.y - y) > TOUCH) continue;
    joint.plain = joint.first === joint.last;
    joint.last = wall;
    return;
  }
  joints.push({ x, y, first: wall, last: wall, plain: false });
}

/** From a joint to the far end of a wall that ends there, along x or y. */
export const spokeX = (wall: Segment, joint: Joint): number => wall[0] + wall[2] - 2 * joint.x;
export const spokeY = (wall: Segment, joint: Joint): number => wall[1] + wall[3] - 2 * joint.y;

/**
 * The other walls within `reach` of a joint, if any, leaving out what lies wholly ahead along one of its own two.
 * That is nearer to those than to the joint, and in a traced cave it is nearly everything.
 */
export function wallsFacing(joint: Joint, walls: readonly Segment[], reach: number): Segment[] | undefined {
  const { x, y, first, last } = joint;
  const ux = spokeX(first, joint);
  const uy = spokeY(first, joint);
  const vx = spokeX(last, joint);
  const vy = spokeY(last, joint);
  const pastU = x * ux + y * uy + MARGIN * (1 + Math.abs(ux) + Math.abs(uy));
  const pastV = x * vx + y * vy + MARGIN * (1 + Math.abs(vx) + Math.abs(vy));
  let facing: Segment[] | undefined;
  for (const wall of walls) {
    if (wall[0] * ux + wall[1] * uy > pastU && wall[2] * ux + wall[3] * uy > pastU) continue;
    if (wall[0] * vx + wall[1] * vy > pastV && wall[2] * vx + wall[3] * vy > pastV) continue;
    if (wall !== first && wall !== last && isNear(wall, x, y, reach) && gapTo(wall, x, y) <= reach)
      (facing ??= []).push(wall);
  }
  return facing;
}
