import { distance, endOf, type Segment, startOf } from "../../map/geometry.js";
import { lineFromOrigin, onScene } from "../../map/origin.js";
import type { Scale } from "../../map/scale.js";
import { unique } from "../lists.js";
import type { NotedDoor } from "../storage/doors.js";
import { lineOfDoor } from "./double-doors.js";
import { isShapeOnMap } from "./limits.js";
import { lineIndex } from "./line-index.js";
import { documentIdOf, type DoorOrTrap } from "./snapshot.js";

// Map tools delete walls and draw them again, with new ids. So the scene notes where each door stands that anything is
// stored about, and a new door in the place of one that has gone is taken for it.

/** In squares: how far from its old ends a door may be drawn again. */
const SLACK = 0.1;

const reversed = ([x0, y0, x1, y1]: Segment): NotedDoor["line"] => [x1, y1, x0, y0];

const isSameLine = (a: Segment, b: Segment, slack: number): boolean =>
  distance(startOf(a), startOf(b)) <= slack && distance(endOf(a), endOf(b)) <= slack;

/** Noted doors come first, so that a double door goes by the same leaf in whatever order it is drawn. */
export function withLastingIds(doors: DoorOrTrap[], noted: NotedDoor[], scale: Scale): DoorOrTrap[] {
  const byWall = new Map(doors.map((door) => [door.id, door]));
  if (noted.every(({ id }) => byWall.has(id))) return doors;

  const taken = new Set(noted.map(({ wall }) => wall));
  const slack = SLACK * scale.square;
  const doorsNear = lineIndex(
    doors.filter(({ shape }) => isShapeOnMap(shape)),
    lineOfDoor,
  );

  function successorOf({ line, levels }: NotedDoor): [DoorOrTrap, turned: boolean] | undefined {
    for (const door of doorsNear(onScene(scale, startOf(line)), slack)) {
      if (taken.has(door.id) || String(door.levels) !== String(levels)) continue;
      const now = lineFromOrigin(scale, lineOfDoor(door));
      if (isSameLine(line, now, slack)) return [door, false];
      if (isSameLine(line, reversed(now), slack)) return [door, true];
    }
    return undefined;
  }

  const known = noted.flatMap((one) => {
    const same = byWall.get(one.wall);
    const [door, turned] = same ? [same, one.turned] : (successorOf(one) ?? []);
    if (!door) return [];
    taken.add(door.id);
    return [door.id === one.id ? door : { ...door, id: one.id, redrawnAs: door.id, turned }];
  });
  return [...known, ...doors.filter(({ id }) => !taken.has(id))];
}

/** Brings the noted doors up to date, and adds those of these ids. One that has gone stays, since it may come back. */
export function notedAnew(noted: NotedDoor[], doors: DoorOrTrap[], ids: string[], scale: Scale): NotedDoor[] {
  const byId = new Map(doors.map((door) => [door.id, door]));
  const old = new Map(noted.map((one) => [one.id, one]));
  return unique([...old.keys(), ...ids]).flatMap((id) => {
    const door = byId.get(id);
    if (!door) return old.get(id) ?? [];
    const line = lineFromOrigin(scale, lineOfDoor(door));
    return {
      id,
      wall: documentIdOf(door),
      line: door.turned ? reversed(line) : [...line],
      levels: [...door.levels],
      turned: door.turned || undefined,
    };
  });
}
