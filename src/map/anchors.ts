/** Nothing in a scene says that its map has been moved. A few remembered walls show whether it has, and how far. */
import { leftToRight, type Point, type Segment } from "./geometry.js";

/** A wall, where it was when it was remembered. */
export interface Anchor {
  id: string;
  line: Segment;
}

/** The walls as they are now. Nearly always one look by id settles it, so they are listed only on demand. */
export interface WallLookup {
  get(id: string): Segment | undefined;
  all(): Segment[];
}

const MOST_ANCHORS = 12;

const UNMOVED: Point = { x: 0, y: 0 };

/** From one edge of the map to the other, so that no shift of a repeating pattern can match them all. */
export function anchorsAmong(walls: readonly Anchor[]): Anchor[] {
  const inOrder = walls
    .map(({ id, line }) => ({ id, line: leftToRight(line) }))
    .sort((a, b) => a.line[0] - b.line[0] || a.line[1] - b.line[1]);
  if (inOrder.length <= MOST_ANCHORS) return inOrder;
  const step = (inOrder.length - 1) / (MOST_ANCHORS - 1);
  return Array.from({ length: MOST_ANCHORS }, (_, place) => inOrder[Math.round(place * step)] ?? []).flat();
}

/** The shift, in whole pixels, that lays an anchor on a wall, if any does. It is text, so that equal ones can be counted. */
function shiftOnto({ line: from }: Anchor, wall: Segment): string | undefined {
  const to = leftToRight(wall);
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  const fits = Math.abs(to[2] - from[2] - x) < 1 && Math.abs(to[3] - from[3] - y) < 1;
  return fits ? `${Math.round(x)} ${Math.round(y)}` : undefined;
}

const NO_SHIFT = "0 0";

/** How far all the walls have moved together since the anchors were taken. Some may have been edited or drawn again. */
export function shiftSince(anchors: readonly Anchor[], walls: WallLookup): Point {
  const hasStayed = (anchor: Anchor): boolean => {
    const wall = walls.get(anchor.id);
    return wall !== undefined && shiftOnto(anchor, wall) === NO_SHIFT;
  };
  if (anchors.length < 2 || anchors.some(hasStayed)) return UNMOVED;

  // An anchor whose id is gone could be any wall of its length and direction.
  const matches = new Map<string, number>();
  for (const anchor of anchors) {
    const own = walls.get(anchor.id);
    for (const shift of new Set((own ? [own] : walls.all()).map((wall) => shiftOnto(anchor, wall)))) {
      if (shift) matches.set(shift, (matches.get(shift) ?? 0) + 1);
    }
  }

  // To be believed, a shift must leave less than half as many anchors unmatched as staying put does.
  const unmatched = (shift: string): number => anchors.length - (matches.get(shift) ?? 0);
  const best = [...matches.keys()].reduce((a, b) => (unmatched(b) < unmatched(a) ? b : a), NO_SHIFT);
  if (unmatched(best) * 2 >= unmatched(NO_SHIFT)) return UNMOVED;
  const [x = 0, y = 0] = best.split(" ").map(Number);
  return { x, y };
}
