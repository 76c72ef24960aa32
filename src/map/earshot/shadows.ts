import type { Point, Segment } from "../geometry.js";
import type { Cell } from "./cell.js";
import type { Passage } from "./partial.js";
import { CLEARANCE, TOUCH } from "./tolerances.js";

/** Looks from `eye` along `facing`, a step of length 1. */
export interface View {
  eye: Point;
  facing: Point;
}

/** A fan of rays in a view, by their slopes: distance aside over distance ahead. */
export interface Fan {
  low: number;
  high: number;
}

/** A fan whose rays have all passed through the same. */
export interface Beam extends Fan {
  passage: Passage;
}

export const ahead = ({ eye, facing }: View, x: number, y: number): number =>
  (x - eye.x) * facing.x + (y - eye.y) * facing.y;

export const aside = ({ eye, facing }: View, x: number, y: number): number =>
  (y - eye.y) * facing.x - (x - eye.x) * facing.y;

/** The rays that touch a wall. */
export interface Shadow extends Fan {
  wall: Segment;
}

/** The shadow of the part of a wall between `near` and `far` ahead; erring wide, so that joints hold. */
export function shadow(view: View, wall: Segment, near: number, far: number): Shadow | undefined {
  const ahead0 = ahead(view, wall[0], wall[1]);
  const ahead1 = ahead(view, wall[2], wall[3]);
  if ((ahead0 < near && ahead1 < near) || (ahead0 > far && ahead1 > far)) return undefined;

  const clipped0 = Math.min(far, Math.max(near, ahead0));
  const clipped1 = Math.min(far, Math.max(near, ahead1));
  const aside0 = aside(view, wall[0], wall[1]);
  const aside1 = aside(view, wall[2], wall[3]);
  // A wall square to the view is never clipped, so it needs no slant.
  const slant = ahead0 === ahead1 ? 0 : (aside1 - aside0) / (ahead1 - ahead0);
  const edge0 = aside0 + slant * (clipped0 - ahead0);
  const edge1 = aside1 + slant * (clipped1 - ahead1);
  return {
    low: Math.min((edge0 - 2 * TOUCH) / clipped0, (edge1 - 2 * TOUCH) / clipped1),
    high: Math.max((edge0 + 2 * TOUCH) / clipped0, (edge1 + 2 * TOUCH) / clipped1),
    wall,
  };
}

/** The walls that may reach into a fan. Most lie to one side, and this is quicker than casting their shadows. */
export function wallsInFan({ eye, facing }: View, { low, high }: Fan, cells: readonly Cell[]): Segment[] {
  // Each edge of the fan is a line, with the outside where `a * x + b * y > c`.
  const [lowA, lowB] = [low * facing.x + facing.y, low * facing.y - facing.x];
  const [highA, highB] = [-high * facing.x - facing.y, facing.x - high * facing.y];
  const lowC = lowA * eye.x + lowB * eye.y + CLEARANCE;
  const highC = highA * eye.x + highB * eye.y + CLEARANCE;
  const inside: Segment[] = [];
  for (const { walls } of cells) {
    for (const wall of walls) {
      if (lowA * wall[0] + lowB * wall[1] > lowC && lowA * wall[2] + lowB * wall[3] > lowC) continue;
      if (highA * wall[0] + highB * wall[1] > highC && highA * wall[2] + highB * wall[3] > highC) continue;
      inside.push(wall);
    }
  }
  return inside;
}

export const covers = ({ low, high }: Fan, slope: number): boolean => low <= slope && slope <= high;

/** Takes a shadow out of a list of fans, in place. */
export function darken(fans: Beam[], { low, high }: Fan): void {
  for (let index = fans.length - 1; index >= 0; index--) {
    const fan = fans[index];
    if (!fan || fan.high < low || fan.low > high) continue;
    if (fan.low < low && fan.high > high) fans.push({ low: high, high: fan.high, passage: fan.passage });
    if (fan.low < low) fan.high = low;
    else if (fan.high > high) fan.low = high;
    else {
      // Their order does not matter, and this is much faster than `splice`.
      const last = fans.pop();
      if (last && last !== fan) fans[index] = last;
    }
  }
}
