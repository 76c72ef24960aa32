/** Just enough SVG to draw a plan. Lengths are in feet. */
import { between, type Point, type Segment } from "../../src/map/geometry.js";

// Middle tones, which show on a light page and on a dark one.
export const [GREY, BLUE, ORANGE, GREEN, PURPLE] = ["#7d8590", "#2f81f7", "#e8730c", "#2da44e", "#b05ce6"];

export const frame = { left: -20, top: -20, right: 45, bottom: 20 };

const written = (numbers: readonly number[]): string => numbers.map((feet) => +feet.toFixed(2)).join(" ");

export function lines(segments: readonly Segment[], colour: string, width = 0.5, dashes = "none"): string {
  const path = segments.map((segment) => `M${written(segment)}`).join("");
  return `<path d="${path}" stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;
}

export function dots(points: readonly Point[], colour: string, width = 2): string {
  return lines(
    points.map((point) => between(point, point)),
    colour,
    width,
  );
}

/** Shades the squares with these middles, each run along a row as one rectangle. */
export function shade(middles: readonly Point[], side: number, colour: string): string {
  const runs: { first: Point; last: Point }[] = [];
  for (const middle of middles.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const run = runs.at(-1);
    if (run?.last.y === middle.y && middle.x - run.last.x < side * 1.5) run.last = middle;
    else runs.push({ first: middle, last: middle });
  }
  const path = runs.map(({ first, last }) => {
    const [left, top, right, bottom] = [
      first.x - side / 2,
      first.y - side / 2,
      last.x + side / 2,
      last.y + side / 2,
    ];
    return `M${written([left, top, right, top, right, bottom, left, bottom])}`;
  });
  return `<path d="${path.join("")}" fill="${colour}" fill-opacity="0.25"/>`;
}

export function picture(...layers: string[]): string {
  const box = written([frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top]);
  const tag = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" width="390" height="240" stroke-linecap="round">`;
  return [tag, ...layers, "</svg>", ""].join("\n");
}
