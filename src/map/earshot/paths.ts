/** An A* search from waypoint to waypoint. Which of them see each other is worked out only as it goes. */
import FlatQueue from "flatqueue";
import { quickDistance, type Point } from "../geometry.js";
import type { Buckets } from "./buckets.js";
import {
  ALL_ROUND,
  darkenAround,
  FULL_TURN,
  rayTo,
  sweep,
  type Bearings,
  type Row,
  type Viewer,
} from "./sweep.js";
import {
  ALL_SOUNDS,
  CENTRE,
  CLEARANCE,
  MARGIN,
  overlap,
  pastLimited,
  SILENCE,
  soundOf,
  TOUCH,
  without,
  type Filter,
  type Filters,
  type Sounds,
} from "./walls.js";
import { grazes, waypointsAround, type Path, type Waypoint } from "./waypoints.js";

/** With more paths than this waiting to be tried, it pays to check that the goal is not walled in. */
const LONG_QUEUE = 10;

/** A room with more corners than this may cost more to explore than the search that it would save. */
const MOST_CORNERS = 24;

/** The paths that may go on from their ends. */
interface OpenPaths {
  paths: Path[];
  /** The x, y and length of each. Every goal scans them all, which is several times faster in one list of numbers. */
  ends: number[];
}

/** The length of the shortest path to each creature by which its own sound can come back; `limit` if none is shorter. */
export function shortestPaths(
  buckets: Buckets,
  starts: readonly Point[],
  creatures: readonly Point[],
  limit: number,
): number[] {
  // A point exactly on a wall is on both sides of it. It passes no sound on, since it is not a corner.
  function addWaypoints(point: Point): Waypoint[] {
    const waypoints = waypointsAround(point, buckets.bucketAt(point.x, point.y).walls);
    for (const waypoint of waypoints) buckets.bucketAt(waypoint.x, waypoint.y).waypoints.push(waypoint);
    return waypoints;
  }
  const origins = starts.flatMap(addWaypoints);
  const goalsByCreature = creatures.map(addWaypoints);

  // A sweep cannot see what is at its own eye, so a goal there is reached from the first.
  const begin = (at: Waypoint): Path => addPath(at, undefined, quickDistance(CENTRE, at), ALL_SOUNDS);
  for (const goal of goalsByCreature.flat()) {
    if (origins.some((origin) => quickDistance(origin, goal) < CLEARANCE / 2)) begin(goal);
  }

  // The searches share their progress: a corner settled on the way to one goal is settled for all.
  const open: OpenPaths = { paths: [], ends: [] };
  for (const origin of origins) keepOpen(open, begin(origin));

  /** Ends as soon as no corner could shorten the path. */
  function search(goal: Waypoint, sound: Sounds): number {
    // The sound need not have a limited wall to spare when it gets here.
    const heard = pastLimited(sound, creatures.length);
    let best = Math.min(limit, lengthTo(goal, heard));
    // Ordered by the least that each path can measure by the time it reaches the goal.
    const queue = new FlatQueue<Path>();
    const consider = (path: Path): void => {
      const estimate = path.length + quickDistance(path.end, goal);
      if (estimate < best && overlap(path.sounds, sound)) queue.push(path, estimate);
    };
    openWithin(open, goal, best).forEach(consider);
    let busySweeps = 0;
    while ((queue.peekValue() ?? Infinity) < best) {
      const path = queue.pop();
      // A shorter path may have taken the sound since this one was queued.
      if (!path || !overlap(path.sounds, sound)) continue;
      // A goal just round a corner is found sooner than it is checked.
      if (queue.length > LONG_QUEUE && ++busySweeps === 2 && isWalledIn(buckets, goal, limit)) break;
      path.done = true;
      for (const next of extend(buckets, path, limit)) {
        if (next.end === goal) best = Math.min(best, lengthTo(goal, heard));
        if (!grazes(path.end, next.end)) continue;
        keepOpen(open, next);
        consider(next);
      }
    }
    return best;
  }
  return goalsByCreature.map((goals, index) =>
    Math.min(...goals.map((goal) => search(goal, soundOf(index, creatures.length)))),
  );
}

function keepOpen({ paths, ends }: OpenPaths, path: Path): void {
  paths.push(path);
  ends.push(path.end.x, path.end.y, path.length);
}

/** Those not yet done that would be shorter than `best` if they could go straight on to a goal. */
function openWithin({ paths, ends }: OpenPaths, { x, y }: Point, best: number): Path[] {
  const within: Path[] = [];
  for (let at = 0; at < ends.length; at += 3) {
    const dx = (ends[at] ?? 0) - x;
    const dy = (ends[at + 1] ?? 0) - y;
    const path = (ends[at + 2] ?? 0) + Math.sqrt(dx * dx + dy * dy) < best && paths[at / 3];
    if (path && !path.done) within.push(path);
  }
  return within;
}

/** Extends a path to each waypoint in its sight for which that is the shortest yet, within `limit`. */
export function extend(buckets: Buckets, path: Path, limit: number): Path[] {
  const { filters } = buckets;
  const eye = path.end;
  const found: Path[] = [];
  function visit(waypoint: Waypoint, row: Row): void {
    const length = path.length + quickDistance(eye, waypoint);
    const detour = length - lengthTo(waypoint, row.beam.ray.sounds);
    // Rays that pass within half the detour of a waypoint cannot be shortest either, if no wall stands between.
    // Without this, a field of small obstacles is swept whole from each of them.
    if (detour > MARGIN && !row.filtered) darkenAround(row, waypoint, (detour - MARGIN) / 2);
    if (detour >= -TOUCH || length >= limit) return;
    const ray = rayTo(waypoint, row, filters);
    if (ray && (ray === row.beam.ray || length < lengthTo(waypoint, ray.sounds) - TOUCH)) {
      found.push(addPath(waypoint, eye, length, ray.sounds));
    }
  }
  sweep(buckets, { eye, reach: limit - path.length, filters, visit }, path.sounds, bearingsAfter(path));
  return found;
}

/** A shortest path is taut: past a corner it can only bend into that corner's shadow, as far as the wall. */
function bearingsAfter({ previous, end }: Path): Bearings {
  if (!previous || !end.corner) return ALL_ROUND;
  const heading = Math.atan2(end.y - previous.y, end.x - previous.x);
  const bearing = Math.atan2(end.corner.y, end.corner.x);
  const bend = bearing - heading - FULL_TURN * Math.round((bearing - heading) / FULL_TURN);
  const wall = heading + bend - Math.sign(bend) * Math.acos(end.corner.wedge);
  return [Math.min(heading, wall) - MARGIN, Math.max(heading, wall) + MARGIN];
}

/** Records a path to a waypoint, and leaves each sound with only its shortest. */
export function addPath(end: Waypoint, previous: Waypoint | undefined, length: number, sounds: Sounds): Path {
  const path = { end, previous, length, sounds, done: false };
  const kept = [path];
  for (const other of end.paths) {
    if (other.length <= length) path.sounds = without(path.sounds, other.sounds);
    else other.sounds = without(other.sounds, sounds);
    if (other.sounds === SILENCE) other.done = true;
    else kept.push(other);
  }
  end.paths = kept;
  return path;
}

/** The length within which all these sounds have a path to a waypoint. */
function lengthTo({ paths }: Waypoint, sounds: Sounds): number {
  let length = 0;
  let missing = sounds;
  for (const path of paths) {
    const rest = without(missing, path.sounds);
    if (rest !== missing) length = Math.max(length, path.length);
    if (rest === SILENCE) return length;
    missing = rest;
  }
  return Infinity;
}

const letThrough: Filter = (ray) => ray;

/**
 * Whether a goal is in a plain room with no way out, which the search from the listener could learn only by trying
 * every path there is. Partial walls count as open, and so does a room too intricate to be sure of.
 */
export function isWalledIn(buckets: Buckets, goal: Waypoint, limit: number): boolean {
  if (goal.paths.length > 0) return false;
  const filters: Filters = {
    size: buckets.filters.size,
    get: (wall) => buckets.filters.get(wall) && letThrough,
  };
  const inRoom = new Set([goal]);
  const viewer: Viewer = {
    eye: goal,
    reach: limit,
    filters,
    visit(waypoint, row) {
      if (inRoom.has(waypoint) || !rayTo(waypoint, row, filters)) return;
      if (waypoint.corner) inRoom.add(waypoint);
      if (waypoint.paths.length > 0 || inRoom.size > MOST_CORNERS) viewer.reach = 0;
    },
  };
  for (const eye of inRoom) {
    viewer.eye = eye;
    sweep(buckets, viewer, ALL_SOUNDS, ALL_ROUND);
    if (viewer.reach === 0) return false;
  }
  return true;
}
