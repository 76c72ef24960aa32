import type { Segment } from "../geometry.js";
import { cellOf, patchOf, type Cell, type Filters, type Patch } from "./cell.js";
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
  // A sweep may finish the row that it is in when earshot runs out, and a cell consults its neighbours.
  const edge = Math.ceil(radius) + 3;
  const width = 2 * edge + 1;
  // Both ends of a plug that touches a cell lie this near it.
  const bins = sortIntoBins(walls, hairline + 2 * MARGIN, edge);

  const patches = new Array<Patch | undefined>(bins.length);
  function patchAt(index: number): Patch | undefined {
    const nearby = bins[index];
    if (!nearby) return undefined;
    return (patches[index] ??= patchOf(
      { x: (index % width) - edge, y: Math.floor(index / width) - edge },
      nearby,
      hairline,
    ));
  }

  function survey(index: number): Cell {
    const patch = patchAt(index);
    if (!patch) return { walls: [], stops: [] };
    const plugs: Segment[] = [];
    for (let row = index - width; row <= index + width; row += width) {
      for (let beside = row - 1; beside <= row + 1; beside++) {
        const neighbour = patchAt(beside);
        if (neighbour) for (const plug of neighbour.plugs) plugs.push(plug);
      }
    }
    return cellOf(patch, plugs, filters);
  }

  const cells = new Array<Cell | undefined>(bins.length);
  function cellAt(x: number, y: number): Cell {
    const index = binOf(y, edge) * width + binOf(x, edge);
    return (cells[index] ??= survey(index));
  }
  return { cellAt, filters };
}

/** The row or column of a position, from 0. The outermost hold all that lies beyond. */
function binOf(position: number, edge: number): number {
  if (position < -edge) return 0;
  // Unlike `Math.round`, this gives an integer that indexes a list at full speed.
  return ((position > edge ? edge : position) + edge + 0.5) | 0;
}

/**
 * The walls of some length that come within `reach` of each cell, row by row.
 * Not an R-tree: building one with flatbush made earshot slower on all but the very largest maps.
 */
function sortIntoBins(walls: readonly Segment[], reach: number, edge: number): (Segment[] | undefined)[] {
  const width = 2 * edge + 1;
  const bins = new Array<Segment[] | undefined>(width * width);
  for (const wall of walls) {
    const halfX = Math.abs(wall[2] - wall[0]) / 2;
    const halfY = Math.abs(wall[3] - wall[1]) / 2;
    if (halfX + halfY < 2 * TOUCH) continue;
    const x = (wall[0] + wall[2]) / 2;
    const y = (wall[1] + wall[3]) / 2;
    const left = binOf(x - halfX - reach, edge);
    const right = binOf(x + halfX + reach, edge);
    const bottom = binOf(y + halfY + reach, edge);
    for (let row = binOf(y - halfY - reach, edge); row <= bottom; row++) {
      for (let column = left; column <= right; column++) (bins[row * width + column] ??= []).push(wall);
    }
  }
  return bins;
}
