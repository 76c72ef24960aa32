import type { Segment } from "../geometry.js";
import { cellOf, HALF_CELL, patchOf, type Cell, type Filters, type Patch } from "./cell.js";
import { MARGIN, TOUCH } from "./tolerances.js";

export interface Grid {
  /** Finds the cell that holds a position. Cells are centred on whole numbers. */
  cellAt: (x: number, y: number) => Cell;
  filters: Filters;
}

/** An index of the walls within `radius`. A cell is worked out on first use, so rooms out of earshot cost little. */
export function createGrid(
  walls: readonly Segment[],
  hairline: number,
  radius: number,
  filters: Filters = new Map(),
): Grid {
  // Both ends of a plug that touches a cell lie this near its centre.
  const reach = HALF_CELL + hairline + MARGIN;
  // A sweep may finish the row that it is in when earshot runs out, and a cell consults its neighbours.
  const edge = Math.ceil(radius) + 3;
  const width = 2 * edge + 1;
  const indexOf = (x: number, y: number): number => (y + edge) * width + x + edge;

  // Not an R-tree: building one with flatbush made earshot slower on all but the very largest maps.
  const rows = sortInto(walls, 1, reach, edge);
  const columnsByRow = new Array<Bins | undefined>(width);
  function wallsAround(x: number, y: number): Segment[] | undefined {
    return (columnsByRow[y + edge] ??= sortInto(rows[y + edge] ?? [], 0, reach, edge))[x + edge];
  }

  const patches = new Array<Patch | undefined>(width * width);
  function patchAt(x: number, y: number): Patch | undefined {
    const nearby = wallsAround(x, y);
    return nearby && (patches[indexOf(x, y)] ??= patchOf({ x, y }, nearby, hairline));
  }

  function survey(x: number, y: number): Cell {
    const patch = patchAt(x, y);
    if (!patch) return { walls: [], stops: [] };
    const plugs: Segment[] = [];
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) {
        const neighbour = patchAt(column, row);
        if (neighbour) for (const plug of neighbour.plugs) plugs.push(plug);
      }
    }
    return cellOf(patch, plugs, filters);
  }

  const cells = new Array<Cell | undefined>(width * width);
  function cellAt(x: number, y: number): Cell {
    const column = Math.round(x);
    const row = Math.round(y);
    if (Math.abs(column) >= edge || Math.abs(row) >= edge) return { walls: [], stops: [] };
    return (cells[indexOf(column, row)] ??= survey(column, row));
  }
  return { cellAt, filters };
}

type Bins = (Segment[] | undefined)[];

/** For each whole number from `-edge` to `edge` along x (0) or y (1), the walls of some length within `reach` of it. */
function sortInto(walls: readonly Segment[], axis: 0 | 1, reach: number, edge: number): Bins {
  const bins: Bins = new Array<undefined>(2 * edge + 1);
  for (const wall of walls) {
    if (Math.abs(wall[2] - wall[0]) + Math.abs(wall[3] - wall[1]) < 4 * TOUCH) continue;
    const start = wall[axis];
    const end = wall[axis === 0 ? 2 : 3];
    const first = Math.max(-edge, Math.ceil(Math.min(start, end) - reach));
    const last = Math.min(edge, Math.max(start, end) + reach);
    for (let bin = first; bin <= last; bin++) (bins[bin + edge] ??= []).push(wall);
  }
  return bins;
}
