import { boxAround, comesNear } from "./box.js";
import { besideOf } from "./door.js";
import { type FloorPlan, type Height, isOnLevel, type Standing, type TokenPosition } from "./floor-plan.js";
import {
  along,
  between,
  distance,
  endOf,
  type Point,
  quickDistance,
  type Segment,
  startOf,
  towards,
  turn,
} from "./geometry.js";
import { deepIn, isSetInWall, REACHES_IN_FEET } from "./overhang.js";
import type { Scale } from "./scale.js";
import { isLine, nearestIn, type Shape } from "./shape.js";

export const REACH_FEET = 10;

/** Along each side of a token, so that a vast one costs no more. */
const MOST_SQUARES = 10;

/** Tokens snap to whole pixels, so "exactly ten feet" needs a little give. */
const GIVE_FEET = 0.1;

/** A shape is touched this share of a square in from its rim, which it may share with a wall of the next room. */
const INSIDE_RIM = 0.15;

/** A door is touched this share of a square in front, since doors are often drawn on top of a wall. */
const BEFORE_DOOR = 0.1;

export const withinReach = (feet: number): boolean => feet <= REACH_FEET + GIVE_FEET;

/** What has no elevation of its own stands on the floor. Someone with none is taken to be level with it. */
export const feetAbove = (
  scale: Scale,
  { level = "", elevation }: Standing,
  { top, floors }: Height,
): number => (elevation === undefined ? 0 : (elevation - (top ?? floors?.[level] ?? 0)) * scale.feetPerUnit);

export const isFarAbove = (scale: Scale, standing: Standing, height: Height): boolean =>
  !withinReach(feetAbove(scale, standing, height));

/** The middle of each square that a token covers. A large one reaches from the nearest. */
export function squaresUnder({ centre, width, height }: TokenPosition, square: number): Point[] {
  const offsets = (squares: number): number[] => {
    if (squares <= 1) return [0];
    const count = Math.min(Math.ceil(squares), MOST_SQUARES);
    const span = (squares - 1) * square;
    return Array.from({ length: count }, (_, index) => span * (index / (count - 1) - 0.5));
  };
  return offsets(width).flatMap((dx) =>
    offsets(height).map((dy) => ({ x: centre.x + dx, y: centre.y + dy })),
  );
}

export function feetTo(scale: Scale, position: TokenPosition, shape: Shape): number {
  const gaps = squaresUnder(position, scale.square).map((from) => distance(from, nearestIn(shape, from)));
  return Math.min(...gaps) / scale.pixelsPerFoot;
}

/** A wall's very end counts, or a ray could slip through the joint of two walls. */
function blocks(wall: Segment, from: Point, to: Point): boolean {
  if (turn(wall, from) * turn(wall, to) >= 0) return false;
  const ray = between(from, to);
  return turn(ray, startOf(wall)) * turn(ray, endOf(wall)) <= 0;
}

/** Where a searcher would touch the shape. */
function touchPoint(shape: Shape, rim: Point, from: Point, square: number): Point {
  const inward = towards(rim, shape.centre, square * INSIDE_RIM);
  const [line] = shape.edges;
  return isLine(shape) ? besideOf(line, inward, Math.sign(turn(line, from)) * square * BEFORE_DOOR) : inward;
}

/** The same plan with only the walls that could be in the way of these tokens' reach. */
export function planAround({ scale, walls }: FloorPlan, positions: TokenPosition[]): FloorPlan {
  const squares = Math.max(...positions.flatMap(({ width, height }) => [width, height])) + 1;
  const box = boxAround(
    positions.map(({ centre }) => centre),
    (REACH_FEET + 1) * scale.pixelsPerFoot + squares * scale.square,
  );
  return { scale, walls: walls.filter(({ line }) => comesNear(line, box)) };
}

export const isBlocked = ({ walls }: FloorPlan, standing: Standing, from: Point, to: Point): boolean =>
  walls.some((wall) => wall.solid && blocks(wall.line, from, to) && isOnLevel(wall, standing));

export const reachesPoint = (plan: FloorPlan, position: TokenPosition, point: Point): boolean =>
  squaresUnder(position, plan.scale.square).some(
    (from) =>
      withinReach(distance(from, point) / plan.scale.pixelsPerFoot) &&
      !isBlocked(plan, position, from, point),
  );

/** Whether the part of a tile or token that a hand touches only pokes through a wall from the next room. */
function overhangs(plan: FloorPlan, standing: Standing, shape: Shape, touched: Point): boolean {
  const { pixelsPerFoot } = plan.scale;
  if (isLine(shape)) return false;
  if (!isBlocked(plan, standing, touched, deepIn(shape, touched, REACHES_IN_FEET * pixelsPerFoot)))
    return false;
  const lines = plan.walls.flatMap((wall) => (wall.solid && isOnLevel(wall, standing) ? [wall.line] : []));
  return !isSetInWall(shape, lines, pixelsPerFoot);
}

/** Within ten feet, and not behind a wall. */
export function canReach(plan: FloorPlan, position: TokenPosition, shape: Shape): boolean {
  const { scale } = plan;
  const radius = shape.edges.reduce(
    (most, edge) => Math.max(most, quickDistance(shape.centre, startOf(edge))),
    0,
  );
  const halfSizes = radius + (position.width + position.height) * scale.square;
  if (!withinReach((distance(position.centre, shape.centre) - halfSizes) / scale.pixelsPerFoot)) return false;

  const samples = shape.edges.flatMap((edge) => [0, 0.25, 0.5, 0.75, 1].map((share) => along(edge, share)));
  return squaresUnder(position, scale.square).some((from) =>
    [nearestIn(shape, from), ...samples].some((rim) => {
      if (!withinReach(distance(from, rim) / scale.pixelsPerFoot)) return false;
      const touched = touchPoint(shape, rim, from, scale.square);
      return !isBlocked(plan, position, from, touched) && !overhangs(plan, position, shape, touched);
    }),
  );
}
