import { clip, type Box } from "../../map/box.js";
import type { TokenPosition } from "../../map/floor-plan.js";
import type { Point, Segment } from "../../map/geometry.js";
import type { Scale } from "../../map/scale.js";
import type { Shape } from "../../map/shape.js";
import { MAX_PIXELS } from "../storage/position.js";
import { UserError } from "../user-error.js";

// What a map can be. Each limit is far beyond real use, and past it the geometry would be slow or never end.
// docs/performance.md states them.

/** A token's width or height. */
export const MAX_TOKEN_SQUARES = 1000;

export const SQUARE_PIXELS = { min: 10, max: 2000 };

export const SQUARE_FEET = { min: 0.1, max: 100_000 };

const MAP: Box = { left: -MAX_PIXELS, top: -MAX_PIXELS, right: MAX_PIXELS, bottom: MAX_PIXELS };

// Each test says what is allowed, so that NaN fails it.

const isAllowed = (pixels: number): boolean => Math.abs(pixels) <= MAX_PIXELS;

export const isOnMap = ({ x, y }: Point): boolean => isAllowed(x) && isAllowed(y);

export const isLineOnMap = (line: Segment): boolean =>
  isAllowed(line[0]) && isAllowed(line[1]) && isAllowed(line[2]) && isAllowed(line[3]);

export const isShapeOnMap = ({ edges }: Shape): boolean => edges.every(isLineOnMap);

const reversed = ([x0, y0, x1, y1]: Segment): Segment => [x1, y1, x0, y0];

/** A wall that runs off the map still stands where it crosses it. */
export function partOnMap(line: Segment): Segment | undefined {
  if (isLineOnMap(line)) return line;
  if (!line.every(Number.isFinite)) return undefined;
  if (!isOnMap({ x: line[2], y: line[3] })) return clip(line, MAP);
  // Measuring from the far end would round the near one away.
  const part = clip(reversed(line), MAP);
  return part && reversed(part);
}

/** Why no check can be made on a grid, if none can. */
export function gridRefusal({ square, pixelsPerFoot }: Scale): UserError | undefined {
  if (!(square >= SQUARE_PIXELS.min && square <= SQUARE_PIXELS.max))
    return new UserError("KEENEARS.UserError.limit.gridSize", SQUARE_PIXELS);
  if (!(pixelsPerFoot <= square / SQUARE_FEET.min && pixelsPerFoot >= square / SQUARE_FEET.max))
    return new UserError("KEENEARS.UserError.limit.gridDistance", SQUARE_FEET);
  return undefined;
}

/** Why someone cannot make a check from a position, if they cannot. */
export function positionRefusal(
  name: string,
  { centre, width, height }: TokenPosition,
): UserError | undefined {
  if (!(Math.max(Math.abs(width), Math.abs(height)) <= MAX_TOKEN_SQUARES))
    return new UserError("KEENEARS.UserError.limit.tokenSize", { name, limit: MAX_TOKEN_SQUARES });
  return isOnMap(centre)
    ? undefined
    : new UserError("KEENEARS.UserError.limit.offMap", { name, limit: MAX_PIXELS });
}

/** Why a door cannot be listened at, or an object searched, if it cannot. */
export const objectRefusal = (shape: Shape): UserError | undefined =>
  isShapeOnMap(shape)
    ? undefined
    : new UserError("KEENEARS.UserError.limit.objectOffMap", { limit: MAX_PIXELS });
