import type { Span } from "./floors.js";
import type { Point, Segment } from "./geometry.js";
import type { Scale } from "./scale.js";

export interface Wall extends Height {
  line: Segment;
  /** It stops a hand or an eye. An open door does not. */
  solid: boolean;
  /** It stops sound. An open door does not. */
  soundproof: boolean;
  /** How it does, if it lets some through. */
  partial?: Omit<PartialBarrier, "line">;
  /** It can end a room, as a door does even when it is open. Mist, which is walked and seen through, cannot. */
  bounds: boolean;
  /** It stops only walking, and so ends a room only where there is no way round it. */
  furniture?: boolean;
  /** It is a secret door that is solid when shut. */
  secret: boolean;
}

/** A wall that stops only some sound. */
export interface PartialBarrier {
  line: Segment;
  /**
   * Sound passes one limited wall, and stops at the next. It passes a proximity wall if its maker is within
   * the threshold, and a reverse one if beyond it.
   */
  sound: "normal" | "limited" | "proximity" | "reverse";
  /** In pixels. A proximity or reverse wall with none is taken for a normal one; Foundry's documentation does not say. */
  threshold?: number;
  /** A one-way wall acts only on sound that meets this side, as seen walking on screen from its first point. */
  side?: "left" | "right";
}

export interface FloorPlan {
  scale: Scale;
  walls: readonly Wall[];
}

/** Where a wall, door or trap is in the height of its scene. */
export interface Height {
  /** The levels, or floors, that it is on. None means all. */
  levels: readonly string[];
  /** A wall with a height counts only at the elevations that it spans. */
  span?: Span;
  /** The elevation at which it lies, if it has one of its own. */
  top?: number;
  /** The elevation of each level's floor. Any other is at 0. */
  floors?: Readonly<Record<string, number>>;
}

/** Where someone is in the height of their scene. */
export interface Standing {
  level?: string;
  elevation?: number;
}

/** Where a token stands. Its width and height are in squares. */
export interface TokenPosition extends Standing {
  centre: Point;
  width: number;
  height: number;
}

export const isOnLevel = ({ levels, span }: Height, { level, elevation }: Standing): boolean =>
  (level === undefined || levels.length === 0 || levels.includes(level)) &&
  (!span || elevation === undefined || (span[0] <= elevation && elevation <= span[1]));
