import { boxAround } from "../box.js";
import { besideOf } from "../door.js";
import { along, lengthOf, turn, type Point, type Segment } from "../geometry.js";
import { isLine, type Shape } from "../shape.js";
import { isOn, spotsIn } from "./floor.js";
import { CELL_FEET, cellUnder, centreOf, inFeet, type Cell } from "./lattice.js";
import { endsOf, norm } from "./lines.js";
import type { Face, Room } from "./room.js";

/** How far to each side of a door the floor is looked for, since it may lie inside a doubled wall. */
const DOOR_DEPTHS = [0.4, 0.8, 1.2, 1.6].flatMap((feet) => [feet, -feet]);

const IN_WALL_FEET = 2;

/** Along a door, from its middle outwards. Its ends are left out, since they touch the rooms next door. */
const DOOR_SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

/** A tile of the next room that was placed by hand may poke through the wall by this much. */
const OVERLAP_FEET = 0.4;

const ON_WALL_FEET = 1;

function nearest<Item>(
  items: Iterable<Item>,
  pointOf: (item: Item) => Point,
  to: Point,
  within: number,
): Item | undefined {
  let found: Item | undefined;
  for (const item of items) {
    const { x, y } = pointOf(item);
    const gap = norm(x - to.x, y - to.y);
    if (gap >= within) continue;
    found = item;
    within = gap;
  }
  return found;
}

const faceNear = (room: Room, point: Point, feet: number): Face | undefined =>
  nearest(room.whole.faces, ({ wall }) => wall, point, feet);

const cellBelow = (room: Room, face: Face | undefined): Cell | undefined =>
  face && room.sides.includes(face.side) ? cellUnder(face.spot) : undefined;

function cellForDoor(room: Room, door: Segment): Cell | undefined {
  for (const share of DOOR_SHARES) {
    const point = along(door, share);
    const step = DOOR_DEPTHS.map((feet) => besideOf(door, point, feet)).find((at) =>
      isOn(room.whole.floor, at),
    );
    if (!step) continue;
    const face = faceNear(room, point, IN_WALL_FEET);
    if (face) return cellBelow(room, face);
    // It is in a pillar.
    if (isOn(room.floor, step)) return cellUnder(step);
  }
  return undefined;
}

function cellForTile(room: Room, centre: Point, edges: readonly Segment[]): Cell | undefined {
  if (isOn(room.floor, centre)) return cellUnder(centre);
  const { left, top, right, bottom } = boxAround(edges.flatMap(endsOf), CELL_FEET);
  const covers = (spot: Point): boolean =>
    edges.every((edge) => turn(edge, spot) * Math.sign(turn(edge, centre)) > OVERLAP_FEET * lengthOf(edge));
  const covered = [...room.ground]
    .filter((cell) => {
      const { x, y } = centreOf(cell);
      return x > left && x < right && y > top && y < bottom;
    })
    .flatMap((cell) => spotsIn(room.floor, cell).filter(covers));
  const spot = nearest(covered, (point) => point, centre, Infinity);
  return spot ? cellUnder(spot) : cellBelow(room, faceNear(room, centre, ON_WALL_FEET));
}

/** The cell from which a hidden thing is found, if it is on this floor or in its walls. */
export function cellFor(room: Room, shape: Shape): Cell | undefined {
  const { foot } = room;
  const scaled = ([x0, y0, x1, y1]: Segment): Segment => [x0 / foot, y0 / foot, x1 / foot, y1 / foot];
  return isLine(shape)
    ? cellForDoor(room, scaled(shape.edges[0]))
    : cellForTile(room, inFeet(shape.centre, foot), shape.edges.map(scaled));
}
