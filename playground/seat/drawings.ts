/** Reads what has been drawn with PIXI as plain data. */
import type { Container, FillStyle, GraphicsData, IShape, Matrix } from "pixi.js";
import type { Box, Point } from "../world/types.js";
import { pixi } from "./pixi.js";

export type Shape =
  | ({ type: "rectangle" } & Box)
  | ({ type: "circle"; radius: number } & Point)
  | { type: "polygon"; points: number[]; closed: boolean };

/** `color` is "#rrggbb", and `alpha` includes that of the containers. */
type Ink = { color: string; alpha: number };

export type Drawing = Shape & {
  fill: Ink | null;
  line: (Ink & { width: number }) | null;
  holes?: Shape[];
  /** As in SVG's `matrix()`. Absent if the shape is in the scene's own coordinates. */
  transform?: number[];
};

function shapeOf(shape: IShape): Shape {
  const { SHAPES } = pixi();
  if (shape.type === SHAPES.POLY)
    return { type: "polygon", points: [...shape.points], closed: shape.closeStroke };
  const { x, y } = shape;
  if (shape.type === SHAPES.CIRC) return { type: "circle", x, y, radius: shape.radius };
  if (shape.type === SHAPES.RECT)
    return { type: "rectangle", x, y, width: shape.width, height: shape.height };
  throw new Error("The playground shows only rectangles, circles and polygons.");
}

function drawingOf(data: GraphicsData, placement: Matrix, opacity: number): Drawing {
  const { shape, fillStyle, lineStyle, holes, matrix } = data;
  const ink = ({ color, alpha }: FillStyle): Ink => ({
    color: new (pixi().Color)(color).toHex(),
    alpha: alpha * opacity,
  });
  const { a, b, c, d, tx, ty } = matrix ? placement.clone().append(matrix) : placement;
  const transform = [a, b, c, d, tx, ty];
  return {
    ...shapeOf(shape),
    fill: fillStyle.visible ? ink(fillStyle) : null,
    line: lineStyle.visible ? { ...ink(lineStyle), width: lineStyle.width } : null,
    ...(holes.length > 0 && { holes: holes.map((hole) => shapeOf(hole.shape)) }),
    ...(transform.join() !== "1,0,0,1,0,0" && { transform }),
  };
}

/** The visible shapes in and under a container, from the bottom up. */
export function drawingsIn(node: Container, outer = pixi().Matrix.IDENTITY, outerOpacity = 1): Drawing[] {
  const { Graphics, Sprite, Mesh } = pixi();
  if (!node.visible || !node.renderable || node.alpha <= 0) return [];
  if (node instanceof Sprite || node instanceof Mesh)
    throw new Error("The playground shows only PIXI.Graphics.");
  node.transform.updateLocalTransform();
  const placement = outer.clone().append(node.localTransform);
  const opacity = outerOpacity * node.alpha;
  // As PIXI does before it renders: a path of lineTo calls is no shape until it is finished.
  if (node instanceof Graphics) node.finishPoly();
  if (node.sortableChildren) node.sortChildren();
  const own = node instanceof Graphics ? node.geometry.graphicsData : [];
  return [
    ...own.map((data) => drawingOf(data, placement, opacity)),
    ...node.children.flatMap((child) => drawingsIn(child as Container, placement, opacity)),
  ];
}
