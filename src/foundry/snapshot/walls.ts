import { partOnMap } from "../../checks/scene/limits.js";
import type { PartialBarrier } from "../../map/earshot/index.js";
import type { Wall } from "../../map/floor-plan.js";
import type { Segment } from "../../map/geometry.js";
import type { Scale } from "../../map/scale.js";
import { OPEN, ORDINARY_DOOR, SECRET_DOOR } from "../documents.js";
import type { Heights } from "./heights.js";

/** By Foundry's value for a wall's `sound`. */
const soundBlocking: Record<number, PartialBarrier["sound"]> = {
  10: "limited",
  30: "proximity",
  40: "reverse",
};

/** By Foundry's value for a wall's `dir`. */
const blockingSide = [undefined, "left", "right"] as const;

const NORMAL = 20;

export const isOpen = ({ door, ds }: WallDocument): boolean => Boolean(door) && ds === OPEN;

function partialOf(wall: WallDocument, { pixelsPerFoot, feetPerUnit }: Scale): Wall["partial"] {
  const { sound, dir } = wall;
  if (sound === NORMAL && !dir) return undefined;
  const units = wall.threshold.sound;
  return {
    sound: soundBlocking[sound ?? NORMAL] ?? "normal",
    threshold: units ? units * feetPerUnit * pixelsPerFoot : undefined,
    side: blockingSide[dir ?? 0],
  };
}

function wallOf(wall: WallDocument, line: Segment, scale: Scale, heights: Heights): Wall {
  const shut = !isOpen(wall);
  const blocks = Boolean(wall.move || wall.sight);
  // A secret door shapes a room as the wall that it passes for would.
  const plainDoor = wall.door === ORDINARY_DOOR;
  const soundproof = shut && Boolean(wall.sound);
  const { levels, span } = heights.of(wall);
  return {
    line,
    solid: shut && blocks,
    soundproof,
    partial: soundproof ? partialOf(wall, scale) : undefined,
    bounds: plainDoor || Boolean(wall.move) || wall.sight === NORMAL,
    furniture: !plainDoor && blocks && !wall.sight,
    secret: blocks && wall.door === SECRET_DOOR,
    levels,
    span,
  };
}

export function wallsOn(scene: Scene, scale: Scale, heights: Heights): Wall[] {
  const walls: Wall[] = [];
  for (const wall of scene.walls.contents) {
    const line = partOnMap(wall.c);
    if (line) walls.push(wallOf(wall, line, scale, heights));
  }
  return walls;
}
