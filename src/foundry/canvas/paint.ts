import type { MapFigure } from "../../checks/scene/figures.js";
import { clip } from "../../map/box.js";
import type { Segment } from "../../map/geometry.js";

/** The legend in the styles has the same colours. */
const colours = {
  outline: 0xffd54a,
  pointer: 0xffd54a,
  doors: 0x3d9bff,
  traps: 0xff7a33,
  found: 0x35c95b,
  trap: 0xff7a33,
  missed: 0xff4d4d,
  untried: 0xffffff,
};

type Mark = Extract<MapFigure, { x: number }>;

/** Each differs in shape as well as colour, and is edged in black to show on any map. */
function paintMark(graphics: PIXI.Graphics, { style, x, y }: Mark, square: number): void {
  const radius = square * (style === "pointer" ? 0.6 : 0.3);
  for (const [width, colour] of [
    [square / 9, 0x000000],
    [square / 18, colours[style]],
  ] as const) {
    graphics.lineStyle(width, colour);
    if (style === "found") graphics.beginFill(colour, 0.35).drawCircle(x, y, radius).endFill();
    else if (style === "trap")
      graphics
        .moveTo(x, y - radius)
        .lineTo(x + radius, y + radius)
        .lineTo(x - radius, y + radius)
        .lineTo(x, y - radius);
    else if (style !== "missed") graphics.drawCircle(x, y, radius);
    else
      graphics
        .moveTo(x - radius, y - radius)
        .lineTo(x + radius, y + radius)
        .moveTo(x + radius, y - radius)
        .lineTo(x - radius, y + radius);
  }
}

type Shade = Exclude<MapFigure, Mark>;

/** Lines at 45 degrees across some rectangles. They lie on one pattern over the whole map, so that they meet. */
function stripesOver(rectangles: Shade["rectangles"], slope: number, gap: number): Segment[] {
  return rectangles.flatMap(({ x, y, width, height }) => {
    const box = { left: x, top: y, right: x + width, bottom: y + height };
    // Each stripe is known by where it would cross the top of the scene.
    const first = Math.ceil(Math.min(x - slope * y, x - slope * box.bottom) / gap);
    return Array.from(
      { length: Math.ceil((width + height) / gap) },
      (_, index) => (first + index) * gap,
    ).flatMap((start) => {
      const stripe = clip([start + slope * y, y, start + slope * box.bottom, box.bottom], box);
      return stripe ? [stripe] : [];
    });
  });
}

/** The stripes of doors and of traps lean opposite ways, so ground that has been searched for both is crossed. */
function paintGround(graphics: PIXI.Graphics, { style, rectangles, boundary }: Shade, square: number): void {
  const stroke = (lines: Segment[]): void =>
    lines.forEach(([x0, y0, x1, y1]) => graphics.moveTo(x0, y0).lineTo(x1, y1));
  graphics.lineStyle(0).beginFill(colours[style], style === "outline" ? 0.22 : 0.12);
  for (const { x, y, width, height } of rectangles) graphics.drawRect(x, y, width, height);
  graphics.endFill().lineStyle(square / 25, colours[style], 0.6);
  if (style !== "outline") stroke(stripesOver(rectangles, style === "doors" ? -1 : 1, square));
  // The line for doors is the wider, so that both show where they coincide.
  graphics.lineStyle(square / (style === "doors" ? 8 : 20), colours[style], 0.9);
  stroke(boundary);
}

export function painted(figures: MapFigure[], square: number): PIXI.Graphics {
  const graphics = Object.assign(new PIXI.Graphics(), { eventMode: "none" as const });
  for (const figure of figures) {
    if ("x" in figure) paintMark(graphics, figure, square);
    else paintGround(graphics, figure, square);
  }
  return graphics;
}
