import { boxAround, boxOf, type Box } from "../box.js";
import type { Point, Segment } from "../geometry.js";
import { endsOf, HAIRLINE, norm, spanOf, touch } from "./lines.js";
import { WallIndex } from "./wall-index.js";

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

type Turn = (typeof turns)[number];

const turned = ({ x, y }: Point, { cos, sin }: Turn): Point => ({
  x: x * cos + y * sin,
  y: y * cos - x * sin,
});

const boxAt = (turn: Turn, corners: readonly Point[]): Box =>
  boxAround(corners.map((corner) => turned(corner, turn)));

const sidesOf = (box: Box): number[] => [box.right - box.left, box.bottom - box.top];

const holds = (box: Box, { x, y }: Point): boolean =>
  x > box.left && x < box.right && y > box.top && y < box.bottom;

function isClosetOf(start: Point, corners: readonly Point[]): boolean {
  return turns.every((turn) => {
    const box = boxAt(turn, corners);
    return holds(box, turned(start, turn)) && Math.min(...sidesOf(box)) >= CLOSET_FEET;
  });
}

function isPillar(group: readonly Segment[], starts: readonly Point[]): boolean {
  const corners = group.flatMap(endsOf);
  const isSmall = turns.some((turn) => Math.max(...sidesOf(boxAt(turn, corners))) <= PILLAR_FEET);
  return isSmall && !starts.some((start) => isClosetOf(start, corners));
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
