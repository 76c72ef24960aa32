import type { Point, Segment } from "../geometry.js";
import { boxAround, boxOf } from "./box.js";
import { endsOf, HAIRLINE, norm, spanOf, touch } from "./lines.js";
import type { WallIndex } from "./wall-index.js";

/** Ten feet, with some give for walls that were drawn by hand. */
const PILLAR_FEET = 10.5;

const PILLAR_DIAGONAL = PILLAR_FEET * Math.SQRT2;

/** A searcher who is within something this wide has walked into a closet, not brushed against a pillar. */
const CLOSET_FEET = 4.5;

/** Every third degree of a quarter turn. */
const turns = Array.from({ length: 30 }, (_, step) => ({
  cos: Math.cos((step * Math.PI) / 60),
  sin: Math.sin((step * Math.PI) / 60),
}));

function isPillar(group: readonly Segment[], starts: readonly Point[]): boolean {
  const corners = group.flatMap(endsOf);
  const fits = (
    { cos, sin }: (typeof turns)[number],
    test: (width: number, height: number) => boolean,
  ): boolean => {
    const box = boxAround(corners.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin })));
    return test(box.right - box.left, box.bottom - box.top);
  };
  if (!turns.some((turn) => fits(turn, (width, height) => Math.max(width, height) <= PILLAR_FEET)))
    return false;
  if (!starts.some((start) => isAmong(start, corners))) return true;
  return turns.some((turn) => fits(turn, (width, height) => Math.min(width, height) < CLOSET_FEET));
}

/** Whether there are corners on every side of a point. */
function isAmong(point: Point, corners: readonly Point[]): boolean {
  const straddled = (dx: number, dy: number): boolean =>
    corners.some(({ x, y }) => (x - point.x) * dx + (y - point.y) * dy > 0) &&
    corners.some(({ x, y }) => (x - point.x) * dx + (y - point.y) * dy < 0);
  return turns.every(({ cos, sin }) => straddled(cos, sin) && straddled(-sin, cos));
}

/** Leaves out the free-standing groups of walls that fit in a 10-foot square, however it is turned. */
export function withoutPillars(index: WallIndex, starts: readonly Point[]): Segment[] {
  const stays = new Map<Segment, boolean>();

  /** Gathers the walls that touch, and stops as soon as they are known to be too many for a pillar. */
  function standsFree(first: Segment, group: Set<Segment>): boolean {
    for (const line of group) {
      if (spanOf(line) > PILLAR_DIAGONAL) return false;
      if (norm(line[0] - first[0], line[1] - first[1]) > PILLAR_DIAGONAL) return false;
      for (const other of index.within(boxOf(line, HAIRLINE))) {
        if (group.has(other) || !touch(line, other, HAIRLINE)) continue;
        if (stays.has(other)) return false;
        group.add(other);
      }
    }
    return true;
  }

  for (const first of index.lines) {
    if (stays.has(first)) continue;
    const group = new Set([first]);
    const pillar = standsFree(first, group) && isPillar([...group], starts);
    for (const line of group) stays.set(line, !pillar);
  }
  return index.lines.filter((line) => stays.get(line));
}
