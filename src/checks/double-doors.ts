import { facing } from "../map/door.js";
import { along, distance, lengthOf, turn, type Point, type Segment } from "../map/geometry.js";
import { lineShape } from "../map/shape.js";
import type { DoorOrTrap } from "./snapshot.js";

/** In squares: how far apart two leaves' ends may be drawn. */
const SLACK = 0.1;

/** The sine of the widest angle between leaves that are still in line. */
const IN_LINE = 0.1;

/** More squares than any scene is tall, so that a square has one number. */
const KEY_ROWS = 10_000;

const endsOfDoor = ({ shape }: DoorOrTrap): [Point, Point] => [
  along(shape.edges[0], 0),
  along(shape.edges[0], 1),
];

/** The two leaves as one line, in the direction of the first, if they are of one kind and meet end to end, in line. */
function joinedLine(door: DoorOrTrap, leaf: DoorOrTrap, slack: number): Segment | undefined {
  const [[start, end], ends] = [endsOfDoor(door), endsOfDoor(leaf)];
  if (door.hidden !== leaf.hidden || String(door.levels) !== String(leaf.levels)) return undefined;
  const line = door.shape.edges[0];
  const [length, leafLength] = [lengthOf(line), distance(...ends)];
  for (const [near, far] of [ends, [ends[1], ends[0]]] as const) {
    if (Math.abs(turn(line, far) - turn(line, near)) > IN_LINE * length * leafLength) continue;
    if (distance(end, near) <= slack && distance(start, far) > length + slack)
      return [start.x, start.y, far.x, far.y];
    if (distance(start, near) <= slack && distance(end, far) > length + slack)
      return [far.x, far.y, end.x, end.y];
  }
  return undefined;
}

function joined(door: DoorOrTrap, leaf: DoorOrTrap, line: Segment): DoorOrTrap {
  const { front, back } = leaf.preparation;
  const sameWay = facing(leaf.shape.edges[0], "front") === facing(line, "front");
  return {
    ...door,
    shape: lineShape(line),
    open: door.open || leaf.open,
    leaves: [...(door.leaves ?? []), leaf.id],
    preparation: {
      ...leaf.preparation,
      ...door.preparation,
      front: door.preparation.front ?? (sameWay ? front : back),
      back: door.preparation.back ?? (sameWay ? back : front),
    },
  };
}

/** The first leaf of a double door becomes the whole of it, and the others stand for that one. */
export function joinDoubleDoors(doors: DoorOrTrap[], square: number): DoorOrTrap[] {
  const slack = SLACK * square;
  const cellOf = (pixels: number): number => Math.round(pixels / square);
  /** The squares that hold an end of the door, or might hold one that meets it. */
  function keysNear(door: DoorOrTrap): number[] {
    const keys: number[] = [];
    for (const { x, y } of endsOfDoor(door)) {
      for (let column = cellOf(x - slack); column <= cellOf(x + slack); column++)
        for (let row = cellOf(y - slack); row <= cellOf(y + slack); row++) keys.push(column * KEY_ROWS + row);
    }
    return keys;
  }
  const byEnd = new Map<number, DoorOrTrap[]>();
  for (const door of doors) {
    for (const key of keysNear(door)) if (!byEnd.get(key)?.push(door)) byEnd.set(key, [door]);
  }
  // Most doors have no other door anywhere near their ends.
  const crowded = new Set([...byEnd.values()].filter((near) => near.length > 1).flat());
  const taken = new Map<string, string>();

  function grown(door: DoorOrTrap): DoorOrTrap {
    for (const leaf of keysNear(door).flatMap((key) => byEnd.get(key) ?? [])) {
      const line = !taken.has(leaf.id) && joinedLine(door, leaf, slack);
      if (!line) continue;
      taken.set(leaf.id, door.id);
      return grown(joined(door, leaf, line));
    }
    return door;
  }

  return doors.map((door) => {
    const standsFor = taken.get(door.id);
    if (standsFor) return { ...door, standsFor, preparation: {} };
    taken.set(door.id, door.id);
    return crowded.has(door) ? grown(door) : door;
  });
}
