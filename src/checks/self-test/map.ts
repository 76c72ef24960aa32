import type { Box } from "../../map/box.js";
import { earshot } from "../../map/earshot/index.js";
import type { Wall } from "../../map/floor-plan.js";
import { along, distance, type Point, type Segment } from "../../map/geometry.js";
import { boxOfShape, contains, outlineShape } from "../../map/shape.js";
import { GRID, HOLE, LARGE_TOKEN, middleOf, NOTE, RECTANGLE, SIZE } from "./layout.js";
import { equal, matching, type Mismatch, samePlace } from "./mismatch.js";

// Judgements of where things are on the map, and of what Foundry itself makes of them.

const sameBox = (what: string, seen: Box, { left, top, right, bottom }: Box): Mismatch[] => [
  ...samePlace(`${what}.topLeft`, { x: seen.left, y: seen.top }, { x: left, y: top }),
  ...samePlace(`${what}.bottomRight`, { x: seen.right, y: seen.bottom }, { x: right, y: bottom }),
];

const centreOf = ({ left, top, right, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/** Of a token that is two squares across. */
export const tokenCentre = ({ centre }: { centre: Point }): Mismatch[] =>
  samePlace("centre", centre, middleOf(LARGE_TOKEN, 2));

export const mapNote = ({
  notes,
  text,
}: {
  notes: { name: string; centre: Point }[];
  text: string;
}): Mismatch[] => [
  ...equal(
    "names",
    notes.map(({ name }) => name),
    [text],
  ),
  ...samePlace("centre", notes[0]?.centre, NOTE),
];

/** A hidden, transparent tile is revealed. */
export const tileReveal = (seen: { before: string[]; after: string[]; anchor: unknown[] }): Mismatch[] =>
  matching(seen, { before: ["hidden", "transparent"], after: [], anchor: [0.5, 0.5] });

/** The types do not say whether the bounds of a turned tile turn with it, so only its middle is compared. */
export const tileCorners = ({
  upright,
  turned,
}: Record<"upright" | "turned", Record<"ours" | "foundrys", Box>>): Mismatch[] => [
  ...sameBox("upright", upright.foundrys, upright.ours),
  ...samePlace("turned.centre", centreOf(turned.foundrys), centreOf(turned.ours)),
];

/** Of a rectangle with a hole in it. */
export function regionOutline({ outlines }: { outlines: number[][] }): Mismatch[] {
  const shape = outlineShape(outlines);
  if (!shape) return equal("outlines", outlines.length, 2);
  const { x, y, width, height } = RECTANGLE;
  return [
    ...sameBox("bounds", boxOfShape(shape), { left: x, top: y, right: x + width, bottom: y + height }),
    ...equal("holdsHole", contains(shape, middleOf(HOLE)), false),
    ...equal("holdsCorner", contains(shape, { x: x + 10, y: y + 10 }), true),
  ];
}

/** Whether its behavior is disabled: at first, disarmed, and armed again. */
export const regionBehavior = (seen: { disabled: unknown[] }): Mismatch[] =>
  matching(seen, { disabled: [false, true, false] });

/** Straight ways across the middle of a level wall: from either side, and from 5 and 15 feet off. */
export function crossingsOf(line: Segment): { name: string; source: Point; listener: Point }[] {
  const { x, y } = along(line, 0.5);
  return [-3, -1, 1, 3].map((squares) => ({
    name: `${Math.abs(squares) * GRID.distance} ft ${squares < 0 ? "north" : "south"}`,
    source: { x, y: y + squares * GRID.size },
    listener: { x, y: y - Math.sign(squares) * GRID.size },
  }));
}

/** Whether earshot has a sound go round a wall, and not through it. */
export function stopsSound({ line, soundproof, partial }: Wall, source: Point, listener: Point): boolean {
  if (!soundproof || !partial) return soundproof;
  const walls = { barriers: [], partial: [{ line, ...partial }], square: GRID.size, range: SIZE.width };
  const [pixels = Infinity] = earshot(walls, { listener }, [source]);
  return pixels > distance(source, listener) + 1;
}
