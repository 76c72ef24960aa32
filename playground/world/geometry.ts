import type { Box, Grid, Point, SceneData, WallData } from "./types.js";

/** `grid.size` spans a hexagon's flats (types: HexagonalGrid). That further rows add 3/4 each is assumed. */
export function tokenSize({ width, height }: Box, { type, size }: Grid): { width: number; height: number } {
  const acrossPoints = (spaces: number): number =>
    ((0.75 * Math.floor(spaces) + 0.5 * (spaces % 1) + 0.25) * size * 2) / Math.sqrt(3);
  return {
    width: type === 4 || type === 5 ? acrossPoints(width) : width * size,
    height: type === 2 || type === 3 ? acrossPoints(height) : height * size,
  };
}

export function tokenCentre(token: Box, grid: Grid): Point {
  const { width, height } = tokenSize(token, grid);
  return { x: token.x + width / 2, y: token.y + height / 2 };
}

export const ends = ({ c }: WallData): [Point, Point] => [
  { x: c[0], y: c[1] },
  { x: c[2], y: c[3] },
];

export const along = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** 1 or -1 for the side of the line from `a` to `b` that `point` is on, and 0 on the line. */
export const side = (a: Point, b: Point, point: Point): number =>
  Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));

export function crosses(from: Point, to: Point, wall: WallData): boolean {
  const [a, b] = ends(wall);
  return side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
}

export const isBlocked = (from: Point, to: Point, walls: WallData[], sense: "sight" | "move"): boolean =>
  walls.some((wall) => wall[sense] > 0 && !(wall.door > 0 && wall.ds === 1) && crosses(from, to, wall));

/** The box around a scene's walls and tokens, since a real map can have wide empty margins. */
export function extent({ walls, tokens, grid, width, height }: SceneData): Box {
  const corners = tokens.flatMap(({ x, y }) =>
    [0, grid.size].map((offset) => ({ x: x + offset, y: y + offset })),
  );
  const points = [...walls.flatMap(ends), ...corners];
  if (walls.length < 4) points.push({ x: 0, y: 0 }, { x: width, y: height });
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b));
  const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b));
  return { x: least(xs), y: least(ys), width: most(xs) - least(xs), height: most(ys) - least(ys) };
}
