import type { Point, Segment } from "./geometry.js";
import type { Scale } from "./scale.js";

export interface Wall {
  line: Segment;
  /** It stops a hand or an eye. An open door does not. */
  solid: boolean;
  /** It stops sound. An open door does not. */
  soundproof: boolean;
  /** It ends a room, as a door does even when it is open. */
  bounds: boolean;
  /** It is a secret door. */
  secret: boolean;
  levels: Levels;
}

export interface FloorPlan {
  scale: Scale;
  walls: readonly Wall[];
}

/** The levels that something is on. None means all, as on every scene before v14. */
export type Levels = readonly string[];

/** Where a token stands. Its width and height are in squares. */
export interface TokenPosition {
  centre: Point;
  width: number;
  height: number;
  level?: string;
}

export const isOnLevel = (levels: Levels, level: string | undefined): boolean =>
  level === undefined || levels.length === 0 || levels.includes(level);
