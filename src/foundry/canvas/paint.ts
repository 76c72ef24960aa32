import type { MapFigure } from "../../checks/scene/figures.js";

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

function paintGround(
  graphics: PIXI.Graphics,
  { style, rectangles, boundary }: Exclude<MapFigure, Mark>,
  square: number,
): void {
  graphics.lineStyle(0).beginFill(colours[style], 0.22);
  for (const { x, y, width, height } of rectangles) graphics.drawRect(x, y, width, height);
  // The line for doors is the wider, so that both show where they coincide.
  graphics.endFill().lineStyle(square / (style === "doors" ? 8 : 20), colours[style], 0.9);
  for (const [x0, y0, x1, y1] of boundary) graphics.moveTo(x0, y0).lineTo(x1, y1);
}

export function paint(graphics: PIXI.Graphics, figures: MapFigure[], square: number): void {
  graphics.clear();
  for (const figure of figures) if (!("x" in figure)) paintGround(graphics, figure, square);
  for (const figure of figures) if ("x" in figure) paintMark(graphics, figure, square);
}
