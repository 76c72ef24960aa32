import { facing } from "../../map/door.js";
import { HAIRLINE } from "../../map/earshot/gaps.js";
import type { Height, Wall } from "../../map/floor-plan.js";
import { along, distance, gapTo, lengthOf, type Point, type Segment, turn } from "../../map/geometry.js";
import { lineShape } from "../../map/shape.js";
import { isShapeOnMap } from "./limits.js";
import { lineIndex, type LineIndex } from "./line-index.js";
import type { DoorOrTrap } from "./snapshot.js";

/** In squares: how far apart two leaves' ends may be drawn. */
const SLACK = 0.1;

/** The sine of the widest angle between lines that are still in line. */
const IN_LINE = 0.1;

export const lineOfDoor = ({ shape }: DoorOrTrap): Segment => shape.edges[0];

const endsOf = (line: Segment): [Point, Point] => [along(line, 0), along(line, 1)];

/** A line of no length is parallel to any other. */
function areParallel(a: Segment, b: Segment): boolean {
  const [start, end] = endsOf(b);
  return Math.abs(turn(a, end) - turn(a, start)) <= IN_LINE * lengthOf(a) * lengthOf(b);
}

const areOfOneKind = (a: DoorOrTrap, b: DoorOrTrap): boolean =>
  a.hidden === b.hidden &&
  a.levels.length === b.levels.length &&
  a.levels.every((level) => b.levels.includes(level));

/** A wall that ends where a door begins is on the floor below it. */
const shareFloor = (a: Height, b: Height): boolean =>
  (!a.levels.length || !b.levels.length || a.levels.some((level) => b.levels.includes(level))) &&
  (!a.span || !b.span || (a.span[0] < b.span[1] && b.span[0] < a.span[1]));

/** Where two lines meet end to end, in line, and the whole that they make in the direction of the first. */
function meetingOf(
  line: Segment,
  other: Segment,
  slack: number,
): { joint: Point; whole: Segment } | undefined {
  if (!areParallel(line, other)) return undefined;
  const [[start, end], ends] = [endsOf(line), endsOf(other)];
  const length = lengthOf(line);
  for (const [near, far] of [ends, [ends[1], ends[0]]] as const) {
    if (distance(end, near) <= slack && distance(start, far) > length + slack)
      return { joint: end, whole: [start.x, start.y, far.x, far.y] };
    if (distance(start, near) <= slack && distance(end, far) > length + slack)
      return { joint: start, whole: [far.x, far.y, end.x, end.y] };
  }
  return undefined;
}

/**
 * The one place that decides whether two walls are one door, and gives its line if they are. They must be of one
 * kind and meet end to end, in line, with no other wall leaving their joint.
 */
function asOneDoor(
  door: DoorOrTrap,
  leaf: DoorOrTrap,
  square: number,
  wallsNear: LineIndex<Wall>,
): Segment | undefined {
  const lines = [lineOfDoor(door), lineOfDoor(leaf)] as const;
  const meeting = areOfOneKind(door, leaf) && meetingOf(...lines, SLACK * square);
  if (!meeting) return undefined;
  const { joint, whole } = meeting;
  // A wall that stops a hairline short still shuts out sound, but a narrow leaf's own jamb is at no joint.
  const gap = Math.min(HAIRLINE * square, ...lines.map((line) => lengthOf(line) / 2));
  // The leaves are among the walls, and so is any wall that they are drawn on top of.
  const leavesJoint = (wall: Wall): boolean =>
    gapTo(wall.line, joint.x, joint.y) <= gap &&
    !lines.some((line) => areParallel(line, wall.line)) &&
    shareFloor(wall, leaf);
  return wallsNear(joint, gap).some(leavesJoint) ? undefined : whole;
}

function joined(door: DoorOrTrap, leaf: DoorOrTrap, line: Segment): DoorOrTrap {
  const { front, back } = leaf.preparation;
  const sameWay = facing(lineOfDoor(leaf), "front") === facing(line, "front");
  return {
    ...door,
    shape: lineShape(line),
    open: door.open || leaf.open,
    firesItself: door.firesItself || leaf.firesItself,
    preparation: {
      ...leaf.preparation,
      ...door.preparation,
      front: door.preparation.front ?? (sameWay ? front : back),
      back: door.preparation.back ?? (sameWay ? back : front),
    },
  };
}

/** The first leaf of a double door becomes the whole of it, and the others stand for that one. */
export function joinDoubleDoors(
  doors: DoorOrTrap[],
  square: number,
  wallsNear: LineIndex<Wall>,
): DoorOrTrap[] {
  const onMap = doors.filter(({ shape }) => isShapeOnMap(shape));
  const doorsNear = lineIndex(onMap, lineOfDoor);
  const taken = new Map<string, string>();

  function nextLeaf(door: DoorOrTrap): { leaf: DoorOrTrap; line: Segment } | undefined {
    for (const end of endsOf(lineOfDoor(door))) {
      for (const leaf of doorsNear(end, SLACK * square)) {
        const line = !taken.has(leaf.id) && asOneDoor(door, leaf, square, wallsNear);
        if (line) return { leaf, line };
      }
    }
    return undefined;
  }

  function withItsLeaves(first: DoorOrTrap): DoorOrTrap {
    let door = first;
    const leaves: string[] = [];
    for (let next = nextLeaf(door); next; next = nextLeaf(door)) {
      taken.set(next.leaf.id, first.id);
      leaves.push(next.leaf.id);
      door = joined(door, next.leaf, next.line);
    }
    return leaves.length ? { ...door, leaves } : door;
  }

  return doors.map((door) => {
    const standsFor = taken.get(door.id);
    if (standsFor) return { ...door, standsFor, preparation: {} };
    taken.set(door.id, door.id);
    return isShapeOnMap(door.shape) ? withItsLeaves(door) : door;
  });
}
