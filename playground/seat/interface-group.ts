/** `canvas.interface`: a container in scene coordinates, above the rest of the map (types: InterfaceCanvasGroup). */
import type { Container } from "pixi.js";
import { board } from "./camera.js";
import { drawingsIn, type Drawing, type Shape } from "./drawings.js";
import { onPixiChange, pixi } from "./pixi.js";

let group: Container | undefined;
let isStale = false;

export const drawings = (): Drawing[] => (group ? drawingsIn(group) : []);

function pathOf(shape: Shape): string {
  if (shape.type === "polygon") return `M${shape.points.join(" ")}${shape.closed ? "Z" : ""}`;
  const { x, y } = shape;
  if (shape.type === "rectangle") return `M${x} ${y}h${shape.width}v${shape.height}h${-shape.width}Z`;
  const halfCircleTo = (endX: number): string => `A${shape.radius} ${shape.radius} 0 0 0 ${endX} ${y}`;
  return `M${x - shape.radius} ${y}${halfCircleTo(x + shape.radius)}${halfCircleTo(x - shape.radius)}Z`;
}

function markupOf(drawing: Drawing): string {
  const { fill, line, holes = [], transform } = drawing;
  const attributes = [
    `d="${[drawing, ...holes].map(pathOf).join("")}"`,
    fill ? `fill="${fill.color}" fill-opacity="${fill.alpha}"` : 'fill="none"',
    line && `stroke="${line.color}" stroke-opacity="${line.alpha}" stroke-width="${line.width}"`,
    transform && `transform="matrix(${transform.join(" ")})"`,
  ];
  return `<path ${attributes.filter(Boolean).join(" ")}/>`;
}

function paint(): void {
  try {
    const layer = board.querySelector(".drawings");
    if (layer) layer.innerHTML = drawings().map(markupOf).join("");
  } finally {
    isStale = false;
  }
}

export function interfaceGroup(): Container {
  if (group) return group;
  onPixiChange(() => {
    if (!isStale) queueMicrotask(paint);
    isStale = true;
  });
  return (group = new (pixi().Container)());
}

/** Assumed: what a module has left in the group is destroyed with the scene's canvas. */
export function tearDownInterface(): void {
  for (const child of group?.removeChildren() ?? []) child.destroy({ children: true });
}
