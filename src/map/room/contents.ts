/** Which hidden things are in a room, and from which cell each is found. */
import { boxAround, comesNear, holds } from "../box.js";
import { besideOf, type Side } from "../door.js";
import { along, between, endOf, type Point, quickDistance, type Segment, startOf } from "../geometry.js";
import { type Cell, CELL_FEET, cellUnder, centreOf, inFeet } from "../ground/cells.js";
import { isSetInWall, REACHES_IN_FEET, STONE_FEET } from "../overhang.js";
import type { Scale } from "../scale.js";
import { boxOfShape, isLine, liesIn, type Shape } from "../shape.js";
import { type Face, isOn, type Room, samplesIn } from "./measure.js";
import { SAMPLE_FEET } from "./raster.js";

/** How far to each side of a door the floor is looked for, since it may lie inside a doubled wall. */
const DOOR_DEPTHS = [0.4, 0.8, 1.2, 1.6];

const eitherSide = DOOR_DEPTHS.flatMap((feet) => [feet, -feet]);

/** A door this near to the outline is in it. */
const IN_WALL_FEET = 2;

/** Along a door, from its middle outwards. Its ends are left out, since they touch the rooms next door. */
const DOOR_SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

/** A tile that was placed by hand may stray by this much onto floor that it was not meant for. */
const OVERLAP_FEET = 0.4;

/** Half of a sample's diagonal. A middle this near to an opening lies in it, and so in the rooms on both sides. */
const ON_OUTLINE_FEET = SAMPLE_FEET * Math.SQRT1_2;

const lineInFeet = (scale: Scale, line: Segment): Segment =>
  between(inFeet(scale, startOf(line)), inFeet(scale, endOf(line)));

/** A quick test that rules out most of a map's things, and none for which `cellFor` gives a cell of the room. */
export function nearTo({ scale, ground }: Room): (shape: Shape) => boolean {
  const room = boxAround([...ground].map(centreOf), 2 * CELL_FEET + IN_WALL_FEET);
  return (shape) => {
    const { left, top, right, bottom } = boxOfShape(shape);
    return comesNear(lineInFeet(scale, [left, top, right, bottom]), room);
  };
}

/** The cell from which a hidden thing is found, if it is on this floor or in its walls. */
export function cellFor(room: Room, shape: Shape): Cell | undefined {
  const { scale } = room;
  const scaled = (line: Segment): Segment => lineInFeet(scale, line);
  const [first, ...others] = shape.edges;
  return isLine(shape)
    ? cellForDoor(room, scaled(first))
    : cellForTile(room, {
        centre: inFeet(scale, shape.centre),
        edges: [scaled(first), ...others.map(scaled)],
      });
}

/** The side of a door that has the room's floor, if only one has. */
export function sideInRoom({ scale, whole }: Room, line: Segment): Side | undefined {
  const door = lineInFeet(scale, line);
  const [front, back] = [1, -1].map((way) =>
    DOOR_DEPTHS.some((feet) => isOn(whole.floor, besideOf(door, along(door, 0.5), feet * way))),
  );
  return front === back ? undefined : front ? "front" : "back";
}

/** The cell at the foot of a door that has the room's floor to one side. */
function cellForDoor(room: Room, door: Segment): Cell | undefined {
  for (const share of DOOR_SHARES) {
    const point = along(door, share);
    const beside = eitherSide
      .map((feet) => besideOf(door, point, feet))
      .find((at) => isOn(room.whole.floor, at));
    if (!beside) continue;
    const face = faceNear(room, point, IN_WALL_FEET);
    if (face) return cellBelow(room, face);
    // It is in a pillar.
    if (isOn(room.floor, beside)) return cellUnder(beside);
  }
  return undefined;
}

/** The cell under a tile's middle, or else the nearest that it covers, or else the one below the wall that it is in. */
function cellForTile(room: Room, tile: Shape): Cell | undefined {
  const { centre } = tile;
  if (isOn(room.floor, centre)) return cellUnder(centre);
  const box = boxOfShape(tile, CELL_FEET);
  const near = [...room.ground].filter((cell) => holds(box, centreOf(cell)));
  if (!near.length || onlyOverhangs(room, tile)) return undefined;
  const covered = near
    .flatMap((cell) => samplesIn(room.floor, cell))
    .filter((sample) => liesIn(tile, sample, OVERLAP_FEET));
  const sample = nearest(covered, (point) => point, centre, Infinity);
  return sample ? cellUnder(sample) : cellBelow(room, faceNear(room, centre, STONE_FEET));
}

/** Whether a tile comes through the room's outline from behind, and not far. */
function onlyOverhangs(room: Room, tile: Shape): boolean {
  const { floor, faces, walls } = room.whole;
  const { centre } = tile;
  if (isOn(floor, centre) || faceNear(room, centre, ON_OUTLINE_FEET) || isSetInWall(tile, walls, 1))
    return false;
  const crossed = faces.filter(
    ({ wall, sample, inward }) =>
      liesIn(tile, sample) && (centre.x - wall.x) * inward.x + (centre.y - wall.y) * inward.y <= 0,
  );
  // The outline follows the samples, so it may be half of one away from the wall.
  const depth = REACHES_IN_FEET - SAMPLE_FEET / 2;
  const reachesIn = ({ wall, inward }: Face): boolean =>
    liesIn(tile, { x: wall.x + inward.x * depth, y: wall.y + inward.y * depth });
  return crossed.length > 0 && !crossed.some(reachesIn);
}

const faceNear = (room: Room, point: Point, feet: number): Face | undefined =>
  nearest(room.whole.faces, ({ wall }) => wall, point, feet);

const cellBelow = (room: Room, face: Face | undefined): Cell | undefined =>
  face && room.sides.includes(face.side) ? cellUnder(face.sample) : undefined;

function nearest<Item>(
  items: Iterable<Item>,
  pointOf: (item: Item) => Point,
  to: Point,
  within: number,
): Item | undefined {
  let found: Item | undefined;
  for (const item of items) {
    const gap = quickDistance(pointOf(item), to);
    if (gap >= within) continue;
    found = item;
    within = gap;
  }
  return found;
}
