import { along, distance, nearestOn, turn, type Point, type Segment } from "./geometry.js";

/** What a door or a trap takes up on the map: a wall's one edge, or the four of a token or tile. */
export interface Shape {
  centre: Point;
  edges: readonly [Segment, ...Segment[]];
}

export const lineShape = (line: Segment): Shape => ({ centre: along(line, 0.5), edges: [line] });

export const isLine = ({ edges }: Shape): boolean => edges.length === 1;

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

export function nearestIn(shape: Shape, point: Point): Point {
  const inside =
    !isLine(shape) && shape.edges.every((edge) => turn(edge, point) * turn(edge, shape.centre) > 0);
  if (inside) return point;
  return shape.edges
    .map((edge) => nearestOn(edge, point))
    .reduce((best, next) => (distance(next, point) < distance(best, point) ? next : best));
}
