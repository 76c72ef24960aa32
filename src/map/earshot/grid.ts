import { lengthOf, type Point, type Segment } from "../geometry.js";
import { plugsAt } from "./gaps.js";
import { stopsAround, type Stop } from "./stops.js";
import { MARGIN, TOUCH } from "./tolerances.js";
import { apart, endsOf, overlaps } from "./walls.js";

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
  const edge = Math.ceil(radius) + 1;
  const rows = new Map<number, Segment[]>();
  for (let y = -edge; y <= edge; y++) rows.set(y, []);
  for (const wall of walls) {
    if (lengthOf(wall) < 2 * TOUCH) continue;
    const top = Math.max(-edge, Math.ceil(Math.min(wall[1], wall[3]) - reach));
    const bottom = Math.min(edge, Math.max(wall[1], wall[3]) + reach);
    for (let y = top; y <= bottom; y++) rows.get(y)?.push(wall);
  }

  function survey(centre: Point): Cell {
    const within = ({ x, y }: Point, half: number): boolean =>
      Math.abs(x - centre.x) <= half && Math.abs(y - centre.y) <= half;
    const nearby = rows.get(centre.y)?.filter((wall) => overlaps(wall, centre, reach)) ?? [];
    const ends: Point[] = [];
    const sealed = [...nearby];
    for (const wall of nearby) {
      for (const end of endsOf(wall)) {
        if (!within(end, reach) || ends.some((other) => apart(end, other) < TOUCH)) continue;
        ends.push(end);
        sealed.push(...plugsAt(end, nearby, hairline));
      }
    }
    const cell: Cell = { walls: sealed.filter((wall) => overlaps(wall, centre, HALF_CELL)), stops: [] };
    for (const end of ends) {
      if (!within(end, HALF_CELL)) continue;
      for (const stop of stopsAround(end, cell.walls)) {
        if (stop.corner !== undefined && within(stop, 0.5)) cell.stops.push(stop);
      }
    }
    return cell;
  }

  const cells = new Map<number, Cell>();
  return (x, y) => {
    const key = Math.round(y) * 4 * edge + Math.round(x);
    let cell = cells.get(key);
    if (!cell) cells.set(key, (cell = survey({ x: Math.round(x), y: Math.round(y) })));
    return cell;
  };
}
