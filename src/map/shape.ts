import { type Box, boxAround } from "./box.js";
import {
  along,
  distance,
  endOf,
  endsOf,
  gapTo,
  nearestOn,
  type Point,
  type Segment,
  startOf,
  turn,
} from "./geometry.js";

/** What a door or a trap takes up on the map: a wall's one edge, the four of a token or tile, or a region's outlines. */
export interface Shape {
  centre: Point;
  edges: readonly [Segment, ...Segment[]];
  /** A point inside each of its separate parts, if it has several. */
  parts?: Point[];
}

export const lineShape = (line: Segment): Shape => ({ centre: along(line, 0.5), edges: [line] });

export const isLine = ({ edges }: Shape): boolean => edges.length === 1;

export const boxOfShape = ({ edges }: Shape, margin = 0): Box => boxAround(edges.flatMap(endsOf), margin);

/** An offset from a pivot, turned clockwise. */
export function turnedAbout(pivot: Point, dx: number, dy: number, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return { x: pivot.x + dx * cos - dy * sin, y: pivot.y + dx * sin + dy * cos };
}

export function boxShape(centre: Point, width: number, height: number, degrees = 0): Shape {
  const corner = (across: number, down: number): [number, number] => {
    const { x, y } = turnedAbout(centre, (across * width) / 2, (down * height) / 2, degrees);
    return [x, y];
  };
  const [a, b, c, d] = [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
  return {
    centre,
    edges: [
      [...a, ...b],
      [...b, ...c],
      [...c, ...d],
      [...d, ...a],
    ],
  };
}

/** Where the edges cross a level line, from left to right. Between each pair of these lies the inside. */
const crossingsAt = (edges: readonly Segment[], y: number): number[] =>
  edges
    .filter((edge) => edge[1] > y !== edge[3] > y)
    .map((edge) => along(edge, (y - edge[1]) / (edge[3] - edge[1])).x)
    .sort((a, b) => a - b);

/** From flat lists of points, of which some may be holes. Its centre is inside it, though it is a ring or an L. */
export function outlineShape(outlines: readonly (readonly number[])[]): Shape | undefined {
  const [first, ...others] = outlines.flatMap((points) =>
    Array.from({ length: points.length >> 1 }, (_, index): Segment => {
      const at = (offset: number): number => points[(2 * index + offset) % points.length] ?? 0;
      return [at(0), at(1), at(2), at(3)];
    }),
  );
  if (!first || others.length < 2) return undefined;
  const edges = [first, ...others] as const;
  return { centre: centreOf(edges), edges, ...(outlines.length > 1 && { parts: partsOf(outlines) }) };
}

function centreOf(edges: readonly Segment[]): Point {
  const { left, top, bottom } = boxAround(edges.map(startOf));
  // Separate parts may leave the middle empty, but never the level of one of their own upright edges.
  const levels = [
    (top + bottom) / 2,
    ...edges.flatMap((edge) => (edge[1] === edge[3] ? [] : [along(edge, 0.5).y])),
  ];
  const y = levels.find((level) => crossingsAt(edges, level).length) ?? top;
  const [from = left, to = from] = crossingsAt(edges, y);
  return { x: (from + to) / 2, y };
}

/** An outline that begins well inside another is a hole in that. */
function partsOf(outlines: readonly (readonly number[])[]): Point[] {
  const each = outlines.flatMap((points) => outlineShape([points]) ?? []);
  const isIn = (inner: Shape, outer: Shape): boolean => isWellInside(outer, startOf(inner.edges[0]));
  return each
    .filter((one) => !each.some((other) => isIn(one, other)))
    .map((part) =>
      centreOf([...part.edges, ...each.filter((one) => isIn(one, part)).flatMap(({ edges }) => edges)]),
    );
}

export const contains = ({ edges }: Shape, { x, y }: Point): boolean =>
  crossingsAt(edges, y).filter((crossing) => crossing <= x).length % 2 === 1;

/** Whether a point lies in a shape, and more than a margin from each edge. */
export const liesIn = (shape: Shape, point: Point, margin = 0): boolean =>
  contains(shape, point) && shape.edges.every((edge) => gapTo(edge, point.x, point.y) > margin);

/** In pixels. What only runs along an edge, or cuts a corner exactly, is outside. */
const RIM = 0.01;

export const isWellInside = (shape: Shape, point: Point): boolean => liesIn(shape, point, RIM);

/** The shares of the way along a line at which it meets the edges, in no order. */
export const sharesAtEdges = ({ edges }: Shape, line: Segment): number[] =>
  edges.flatMap((edge) => {
    const [before, after] = [turn(edge, startOf(line)), turn(edge, endOf(line))];
    const meets = before * after < 0 && turn(line, startOf(edge)) * turn(line, endOf(edge)) <= 0;
    return meets ? [before / (before - after)] : [];
  });

export function nearestIn(shape: Shape, point: Point): Point {
  if (!isLine(shape) && contains(shape, point)) return point;
  return shape.edges
    .map((edge) => nearestOn(edge, point))
    .reduce((best, next) => (distance(next, point) < distance(best, point) ? next : best));
}
