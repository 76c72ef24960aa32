import type { Point, Segment } from "../geometry.js";
import { plugsAt } from "./gaps.js";
import { stopsAround, type Stop } from "./stops.js";
import { MARGIN, TOUCH } from "./tolerances.js";
import { apart, endsOf, wallsNear } from "./walls.js";

export interface Cell {
  /** Walls and plugs that may touch the cell. */
  walls: Segment[];
  stops: Stop[];
}

/** Finds the cell that holds a position. Cells are centred on whole numbers. */
export type Grid = (x: number, y: number) => Cell;

const HALF_CELL = 0.5 + MARGIN;

/** An index of the walls within `radius`. A cell is worked out on first use, so rooms out of earshot cost little. */
export function createGrid(walls: readonly Segment[], hairline: number, radius: number): Grid {
  // Both ends of a plug that touches a cell lie this near its centre.
  const reach = HALF_CELL + hairline + MARGIN;
  // A sweep may finish the row that it is in when earshot runs out.
  const edge = Math.ceil(radius) + 2;
  const width = 2 * edge + 1;
  // Not an R-tree: building one with flatbush made earshot slower on all but the very largest maps.
  const rows = Array.from({ length: width }, (): Segment[] => []);
  for (const wall of walls) {
    if (Math.abs(wall[2] - wall[0]) + Math.abs(wall[3] - wall[1]) < 4 * TOUCH) continue;
    const top = Math.max(-edge, Math.ceil(Math.min(wall[1], wall[3]) - reach));
    const bottom = Math.min(edge, Math.max(wall[1], wall[3]) + reach);
    for (let y = top; y <= bottom; y++) rows[y + edge]?.push(wall);
  }

  function survey(centre: Point): Cell {
    const within = ({ x, y }: Point, half: number): boolean =>
      Math.abs(x - centre.x) <= half && Math.abs(y - centre.y) <= half;
    const nearby = wallsNear(centre, reach, rows[centre.y + edge] ?? []);
    const ends: Point[] = [];
    const sealed = [...nearby];
    for (const wall of nearby) {
      for (const end of endsOf(wall)) {
        if (!within(end, reach) || ends.some((other) => apart(end, other) < TOUCH)) continue;
        ends.push(end);
        for (const plug of plugsAt(end, nearby, hairline)) sealed.push(plug);
      }
    }
    const cell: Cell = { walls: wallsNear(centre, HALF_CELL, sealed), stops: [] };
    for (const end of ends) {
      if (!within(end, HALF_CELL)) continue;
      for (const stop of stopsAround(end, cell.walls)) {
        if (stop.corner !== undefined && within(stop, 0.5)) cell.stops.push(stop);
      }
    }
    return cell;
  }

  const cells = new Array<Cell | undefined>(width * width);
  return (x, y) => {
    const column = Math.round(x);
    const row = Math.round(y);
    return (cells[(row + edge) * width + column + edge] ??= survey({ x: column, y: row }));
  };
}
