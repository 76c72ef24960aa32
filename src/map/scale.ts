import type { Point } from "./geometry.js";
import { unitWords } from "./unit-words.js";

export interface Grid {
  /** Pixels a square. */
  size: number;
  distance: number;
  units: string;
  /** Foundry's number for the shape of its spaces. */
  type?: number;
}

const SQUARE_GRID = 1;

/** The rules measure in feet, a scene in pixels, and a GM in the scene's own unit. */
export interface Scale {
  square: number;
  pixelsPerFoot: number;
  unit: string;
  feetPerUnit: number;
  /** The unit is unknown, so a square counts as five feet. */
  assumed: boolean;
  /** Tokens stand in rows and columns: it is neither hexagonal nor gridless. */
  hasSquares?: boolean;
  /** The pixel to which 0,0 has gone, if the whole map has been moved since something was stored by place. */
  origin?: Point;
}

function feetIn(unit: string): number | undefined {
  const word = unit
    .trim()
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|\.$/gu, "");
  return unitWords.find(([spelling]) => spelling.test(word))?.[1];
}

export function scaleOf({ size, distance, units, type }: Grid): Scale {
  const feetPerUnit = feetIn(units);
  const grid = { square: size, ...(type === SQUARE_GRID && { hasSquares: true }) };
  return feetPerUnit && distance > 0
    ? {
        ...grid,
        pixelsPerFoot: size / distance / feetPerUnit,
        unit: units.trim(),
        feetPerUnit,
        assumed: false,
      }
    : { ...grid, pixelsPerFoot: size / 5, unit: "ft", feetPerUnit: 1, assumed: true };
}

/** A length in feet, from "5", "7½ ft" or "1,5 m". "1,500" could mean two things, so it is not read. */
export function readLength(text: string): number | undefined {
  const [, amount, unit] = /^(\d+(?:[.,]\d{1,2})?)(\D*)$/.exec(text.trim().replace(/ ?½/, ".5")) ?? [];
  const feet = unit ? feetIn(unit) : 1;
  return amount && feet ? Number(amount.replace(",", ".")) * feet : undefined;
}
