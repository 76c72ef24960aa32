import { gapTo, type Point } from "../geometry.js";
import { between } from "./lines.js";

/** Splits a path into stretches that each keep near a straight line, by Douglas and Peucker's method. */
export function straightStretches<Step extends { from: Point; to: Point }>(
  path: readonly Step[],
  slack: number,
): (readonly Step[])[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return [];
  const line = between(first.from, last.to);
  let furthest = 0;
  let most = slack;
  path.forEach(({ from }, place) => {
    const gap = gapTo(line, from.x, from.y);
    // Of a run of equals the first is a corner, and rounding must not prefer another.
    if (gap <= most + 1e-9) return;
    furthest = place;
    most = gap;
  });
  if (furthest === 0) return [path];
  return [path.slice(0, furthest), path.slice(furthest)].flatMap((part) => straightStretches(part, slack));
}
