import type { Point, Segment } from "../geometry.js";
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

/** The rays that touch the part of a wall between `near` and `far` ahead; erring wide, so that joints hold. */
export function shadow(view: View, wall: Segment, near: number, far: number): Fan | undefined {
  const ahead0 = ahead(view, wall[0], wall[1]);
  const ahead1 = ahead(view, wall[2], wall[3]);
  if (Math.max(ahead0, ahead1) < near || Math.min(ahead0, ahead1) > far) return undefined;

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
  };
}

/** Whether a wall lies wholly to one side of a fan. Most do, and this is quicker than casting their shadows. */
export function misses(view: View, wall: Segment, { low, high }: Fan): boolean {
  const ahead0 = ahead(view, wall[0], wall[1]);
  const ahead1 = ahead(view, wall[2], wall[3]);
  const aside0 = aside(view, wall[0], wall[1]);
  const aside1 = aside(view, wall[2], wall[3]);
  return (
    (aside0 > high * ahead0 + CLEARANCE && aside1 > high * ahead1 + CLEARANCE) ||
    (aside0 < low * ahead0 - CLEARANCE && aside1 < low * ahead1 - CLEARANCE)
  );
}

/** Whether one ray touches any of the walls between `near` and `far` ahead. */
export function hides(
  view: View,
  walls: readonly Segment[],
  slope: number,
  near: number,
  far: number,
): boolean {
  for (const wall of walls) {
    const dark = shadow(view, wall, near, far);
    if (dark && dark.low <= slope && slope <= dark.high) return true;
  }
  return false;
}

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
