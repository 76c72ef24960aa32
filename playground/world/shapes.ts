/** The outlines of a region's shapes (types: common/data/data.d.mts). */
import type { Generation, Point, ShapeData } from "./types.js";

/** Assumed: Foundry's own count depends on the radius. */
const CORNERS_OF_ELLIPSE = 32;

const UNIT_SQUARE: Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** Turns an offset clockwise and adds it to `pivot`. Rounding keeps a quarter turn exact. */
function turned(pivot: Point, { x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const rounded = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;
  return { x: rounded(pivot.x + x * cos - y * sin), y: rounded(pivot.y + x * sin + y * cos) };
}

/**
 * Where a point of a rectangle lies, given as shares of its sides. In v14 (x, y) is its anchor, which it turns about
 * (types, v14 branch). Assumed: the anchor is by default the top left corner, and v13 turns it about its centre.
 */
export function pointOfRectangle(shape: ShapeData, share: Point, generation: Generation): Point {
  const { x = 0, y = 0, width = 0, height = 0, rotation = 0, anchorX = 0, anchorY = 0 } = shape;
  const anchor = generation === 14 ? { x: anchorX, y: anchorY } : { x: 0.5, y: 0.5 };
  const pivot = generation === 14 ? { x, y } : { x: x + width / 2, y: y + height / 2 };
  return turned(pivot, { x: (share.x - anchor.x) * width, y: (share.y - anchor.y) * height }, rotation);
}

function ellipse({ x = 0, y = 0, rotation = 0 }: ShapeData, radiusX = 0, radiusY = 0): Point[] {
  return Array.from({ length: CORNERS_OF_ELLIPSE }, (_, index) => {
    const angle = (2 * Math.PI * index) / CORNERS_OF_ELLIPSE;
    return turned({ x, y }, { x: radiusX * Math.cos(angle), y: radiusY * Math.sin(angle) }, rotation);
  });
}

/** Empty for the types that v14 adds, which are not imitated. */
export function outlineOf(shape: ShapeData, generation: Generation): Point[] {
  const { type, points = [] } = shape;
  if (type === "rectangle") return UNIT_SQUARE.map((corner) => pointOfRectangle(shape, corner, generation));
  if (type === "circle") return ellipse(shape, shape.radius, shape.radius);
  if (type === "ellipse") return ellipse(shape, shape.radiusX, shape.radiusY);
  if (type !== "polygon") return [];
  return points.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: points[index + 1] ?? 0 }] : []));
}

/**
 * A flat list of coordinates for each shape, holes included (types: RegionDocument#polygons). Foundry merges shapes that
 * overlap, and clips holes. This does neither, so an even-odd fill is right only if they are apart, and each hole is within one.
 */
export const polygonsOf = (shapes: ShapeData[], generation: Generation): number[][] =>
  shapes
    .map((shape) => outlineOf(shape, generation).flatMap(({ x, y }) => [x, y]))
    .filter((points) => points.length > 0);

function encloses(outline: Point[], { x, y }: Point): boolean {
  const crossed = outline.filter((a, index) => {
    const b = outline[(index + 1) % outline.length] ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

/** A hole cuts only the shapes before it (Foundry's article on regions), so the last shape at a point decides. */
export const covers = (shapes: ShapeData[], point: Point, generation: Generation): boolean =>
  shapes.reduce(
    (isCovered, shape) => (encloses(outlineOf(shape, generation), point) ? !shape.hole : isCovered),
    false,
  );
