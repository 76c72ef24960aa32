/** Finds the waypoints in sight of a point, by casting shadows outwards over one row of buckets after another. */
import type { Point, Segment } from "../geometry.js";
import type { Bucket, Buckets } from "./buckets.js";
import { CLEARANCE, SILENCE, TOUCH, type Filter, type Filters, type Ray, type Sounds } from "./walls.js";
import type { Waypoint } from "./waypoints.js";

export interface Viewer {
  eye: Point;
  /** How far to look. A visit may cut it short. */
  reach: number;
  filters: Filters;
  /** Called with each waypoint within a beam, whether or not a wall in its own row hides it. */
  visit: (waypoint: Waypoint, row: Row) => void;
}

/** Looks from `eye` along `facing`, a step of length 1. */
export interface View {
  eye: Point;
  facing: Point;
}

/** A fan of rays in a view, by their slopes: distance aside over distance ahead. */
interface Fan {
  low: number;
  high: number;
}

/** A fan whose rays have all passed through the same. */
interface Beam extends Fan {
  ray: Ray;
}

/** The rays that touch a wall. */
interface Shadow extends Fan {
  wall: Segment;
}

/** One row of buckets, as one beam crosses it. */
export interface Row {
  view: View;
  beam: Beam;
  near: number;
  shadows: Shadow[];
  /** Whether any of those shadows is of a partial wall. */
  filtered: boolean;
  /** The parts of the beam that come out on the far side. */
  lit: Beam[];
}

export type Bearings = readonly [from: number, to: number];

export const FULL_TURN = 2 * Math.PI;
export const ALL_ROUND: Bearings = [0, FULL_TURN];
const QUARTER = Math.PI / 2;

/** A little over half a quarter turn, so that neighbouring views overlap on the diagonal. */
const HALF_VIEW = 0.786;

/** Casts these sounds' rays between two bearings, with one view along each axis that they come near. */
export function sweep(buckets: Buckets, viewer: Viewer, sounds: Sounds, [from, to]: Bearings): void {
  const ray = { sounds, limited: undefined };
  for (let quarter = Math.round(from / QUARTER); quarter <= Math.round(to / QUARTER); quarter++) {
    const axis = quarter * QUARTER;
    const facing = { x: Math.round(Math.cos(axis)), y: Math.round(Math.sin(axis)) };
    const low = Math.tan(Math.max(from - axis, -HALF_VIEW));
    const high = Math.tan(Math.min(to - axis, HALF_VIEW));
    crossRows(buckets, viewer, { eye: viewer.eye, facing }, { low, high, ray });
  }
}

/** Goes outwards a row at a time, through only the buckets that the earlier rows have left in sight. */
function crossRows(buckets: Buckets, viewer: Viewer, view: View, whole: Beam): void {
  const { x, y } = view.facing;
  const eyeRow = -ahead(view, 0, 0);
  const eyeColumn = -aside(view, 0, 0);
  const { reach } = viewer;
  let beams = [whole];
  for (let row = Math.round(eyeRow), near = TOUCH; near < viewer.reach && beams.length > 0; row++) {
    const far = Math.max(near, row + 0.5 - eyeRow);
    // Steeper rays have run out of earshot before this row.
    const steepest = Math.sqrt(reach * reach - near * near) / near;
    const next: Beam[] = [];
    for (const beam of beams) {
      const low = Math.max(beam.low, -steepest);
      const high = Math.min(beam.high, steepest);
      if (low > high) continue;
      const first = Math.round(eyeColumn + Math.min(low * near, low * far));
      const last = Math.round(eyeColumn + Math.max(high * near, high * far));
      const crossed: Bucket[] = [];
      for (let column = first; column <= last; column++) {
        const bucket = buckets.bucketAt(row * x - column * y, row * y + column * x);
        if (bucket.walls.length > 0 || bucket.waypoints.length > 0) crossed.push(bucket);
      }
      if (crossed.length === 0) next.push(beam);
      else for (const lit of crossRow(viewer, view, beam, crossed, near, far)) next.push(lit);
    }
    beams = next;
    near = far;
  }
}

/** Visits the waypoints that a beam finds in one row, and returns the parts of it worth following further. */
function crossRow(
  { filters, visit }: Viewer,
  view: View,
  beam: Beam,
  buckets: readonly Bucket[],
  near: number,
  far: number,
): Beam[] {
  const { low, high, ray } = beam;
  const row: Row = { view, beam, near, shadows: [], filtered: false, lit: [{ low, high, ray }] };
  for (const wall of wallsInFan(view, beam, buckets)) {
    const shadow = shadowOf(view, wall, near, far + 2 * TOUCH);
    if (!shadow || shadow.high < low || shadow.low > high) continue;
    row.shadows.push(shadow);
    const filter = filters.size > 0 && filters.get(wall);
    if (filter) {
      row.filtered = true;
      dim(row.lit, shadow, filter, view.eye);
    } else darken(row.lit, shadow);
  }
  for (const { waypoints } of buckets) {
    for (const waypoint of waypoints) {
      const depth = ahead(view, waypoint.x, waypoint.y);
      const offset = aside(view, waypoint.x, waypoint.y);
      if (depth >= TOUCH && offset >= low * depth && offset <= high * depth) visit(waypoint, row);
    }
  }
  return row.lit;
}

/** The walls that may reach into a fan. Most lie to one side, and this is quicker than casting their shadows. */
function wallsInFan({ eye, facing }: View, { low, high }: Fan, buckets: readonly Bucket[]): Segment[] {
  // Each edge of the fan is a line, with the outside where `a * x + b * y > c`.
  const [lowA, lowB] = [low * facing.x + facing.y, low * facing.y - facing.x];
  const [highA, highB] = [-high * facing.x - facing.y, facing.x - high * facing.y];
  const lowC = lowA * eye.x + lowB * eye.y + CLEARANCE;
  const highC = highA * eye.x + highB * eye.y + CLEARANCE;
  const inside: Segment[] = [];
  for (const { walls } of buckets) {
    for (const wall of walls) {
      if (lowA * wall[0] + lowB * wall[1] > lowC && lowA * wall[2] + lowB * wall[3] > lowC) continue;
      if (highA * wall[0] + highB * wall[1] > highC && highA * wall[2] + highB * wall[3] > highC) continue;
      inside.push(wall);
    }
  }
  return inside;
}

/** The shadow of the part of a wall between `near` and `far` ahead; erring wide, so that joints hold. */
export function shadowOf(view: View, wall: Segment, near: number, far: number): Shadow | undefined {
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

/** Takes a solid wall's shadow out of some beams, in place. */
export function darken(beams: Beam[], shadow: Fan): void {
  for (let index = beams.length - 1; index >= 0; index--) {
    const beam = beams[index];
    if (beam && beam.high >= shadow.low && beam.low <= shadow.high) cut(beams, index, beam, shadow);
  }
}

/** Splits off the rays in a partial wall's shadow, with what it leaves of their sound. */
function dim(beams: Beam[], shadow: Shadow, filter: Filter, eye: Point): void {
  // Backwards, so that the parts added at the end are not met again.
  for (let index = beams.length - 1; index >= 0; index--) {
    const beam = beams[index];
    if (!beam || beam.high < shadow.low || beam.low > shadow.high) continue;
    const ray = filter(beam.ray, eye, shadow.wall);
    if (ray === beam.ray) continue;
    const low = Math.max(beam.low, shadow.low);
    const high = Math.min(beam.high, shadow.high);
    cut(beams, index, beam, shadow);
    if (ray.sounds !== SILENCE) beams.push({ low, high, ray });
  }
}

/** Takes a fan out of the beam at `index`, which it overlaps. */
function cut(beams: Beam[], index: number, beam: Beam, { low, high }: Fan): void {
  if (beam.low < low && beam.high > high) beams.push({ low: high, high: beam.high, ray: beam.ray });
  if (beam.low < low) beam.high = low;
  else if (beam.high > high) beam.low = high;
  else {
    // Their order does not matter, and this is much faster than `splice`.
    const last = beams.pop();
    if (last && last !== beam) beams[index] = last;
  }
}

/** Gives up the rays that pass within `radius` of a waypoint, as far as the nearest shadow to each side. */
export function darkenAround({ view, lit }: Row, { x, y }: Waypoint, radius: number): void {
  const depth = ahead(view, x, y);
  const slope = aside(view, x, y) / depth;
  const spread = radius / depth;
  for (const beam of lit) {
    if (!covers(beam, slope)) continue;
    darken(lit, { low: Math.max(beam.low, slope - spread), high: Math.min(beam.high, slope + spread) });
    return;
  }
}

/** What is left of a beam at a waypoint within it; undefined if nothing is. */
export function rayTo(
  { x, y }: Waypoint,
  { view, beam, near, shadows }: Row,
  filters: Filters,
): Ray | undefined {
  const depth = ahead(view, x, y);
  const slope = aside(view, x, y) / depth;
  let ray = beam.ray;
  for (const shadow of shadows) {
    if (!covers(shadow, slope)) continue;
    // The shadow is that of the whole row, and the waypoint may stand in front of the wall.
    const before = shadowOf(view, shadow.wall, near, depth + 2 * TOUCH);
    if (!before || !covers(before, slope)) continue;
    const left = filters.get(shadow.wall)?.(ray, view.eye, shadow.wall);
    if (!left || left.sounds === SILENCE) return undefined;
    ray = left;
  }
  return ray;
}

export const covers = ({ low, high }: Fan, slope: number): boolean => low <= slope && slope <= high;

export const ahead = ({ eye, facing }: View, x: number, y: number): number =>
  (x - eye.x) * facing.x + (y - eye.y) * facing.y;

export const aside = ({ eye, facing }: View, x: number, y: number): number =>
  (y - eye.y) * facing.x - (x - eye.x) * facing.y;
