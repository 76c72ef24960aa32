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

/** By Foundry's number for a grid's type. Hexagons lie in rows or in columns. */
const spacesByType = [undefined, "squares", "rows", "rows", "columns", "columns"] as const;

/** The rules measure in feet, a scene in pixels, and a GM in the scene's own unit. */
export interface Scale {
  square: number;
  pixelsPerFoot: number;
  unit: string;
  feetPerUnit: number;
  /** The unit is unknown, so a square counts as five feet. */
  assumed: boolean;
  /** How the spaces lie in which tokens stand. A gridless scene has none. */
  spaces?: (typeof spacesByType)[number];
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
  const grid = { square: size, ...(type && { spaces: spacesByType[type] }) };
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

const ROW = Math.sqrt(3) / 2;

/** An offset from the middle of one space, as the offset to the nearest middle and as the steps that lead there. */
export function inSpaces({ square, spaces }: Scale, offset: Point): Point & { steps: number } {
  const [x, y] = [offset.x / square, offset.y / square];
  if (!spaces) return { ...offset, steps: Math.round(Math.hypot(x, y)) };
  if (spaces === "squares")
    return {
      x: Math.round(x) * square,
      y: Math.round(y) * square,
      steps: Math.round(Math.max(Math.abs(x), Math.abs(y))),
    };

  // Each row of hexagons is half of one further along than the last. Columns are the same, turned over.
  const [along, across] = spaces === "rows" ? [x, y] : [y, x];
  const middleIn = (row: number): { row: number; along: number; gap: number } => {
    const nearest = Math.round(along - row / 2) + row / 2;
    return { row, along: nearest, gap: Math.hypot(nearest - along, row * ROW - across) };
  };
  const [above, below] = [middleIn(Math.floor(across / ROW)), middleIn(Math.ceil(across / ROW))];
  const middle = above.gap <= below.gap ? above : below;
  const steps = Math.max(Math.abs(middle.row), Math.abs(middle.along) + Math.abs(middle.row) / 2);
  const [one, other] = [middle.along * square, middle.row * ROW * square];
  return spaces === "rows" ? { x: one, y: other, steps } : { x: other, y: one, steps };
}
