import { boxAround } from "../box.js";
import type { Point } from "../geometry.js";
import type { Scale } from "../scale.js";
import { evenOut, type Hand } from "./even-out.js";
import { centreOf, inFeet, inReadingOrder, type Cell, type Ground } from "./lattice.js";

/** Enough to place a cut through cells of no weight, and too little to unbalance the rest. */
const FEATHER = 1e-6;

/** Cuts across the longer way of the cells, with half of the searchers to each side, and so on down to one. */
function deal(cells: readonly Cell[], hands: readonly Hand[], weightOf: (cell: Cell) => number): void {
  if (hands.length <= 1) {
    for (const cell of cells) hands[0]?.cells.add(cell);
    return;
  }
  const extent = (points: Point[]): number => {
    const { left, top, right, bottom } = boxAround(points);
    return right - left - (bottom - top);
  };
  // The searchers' own spread settles it for ground that is about square.
  const wide =
    extent(cells.map((cell) => centreOf(cell))) * 2 + extent(hands.map(({ centre }) => centre)) >= 0;
  const inOrder = (a: Point, b: Point): number => (wide ? a.x - b.x || a.y - b.y : a.y - b.y || a.x - b.x);

  const sorted = hands.toSorted((a, b) => inOrder(a.centre, b.centre));
  const [first, second] = [sorted.slice(0, hands.length >> 1), sorted.slice(hands.length >> 1)];
  const isOpenTo = (half: Hand[], cell: Cell): boolean => half.some(({ open }) => open.has(cell));
  const weigh = (some: Iterable<Cell>): number =>
    [...some].reduce((sum, cell) => sum + weightOf(cell) + FEATHER, 0);

  const taken = new Set(cells.filter((cell) => !isOpenTo(second, cell)));
  let owed = (weigh(cells) * first.length) / hands.length - weigh(taken);
  const contested = cells.filter((cell) => !taken.has(cell) && isOpenTo(first, cell));
  for (const cell of contested.sort((a, b) => inOrder(centreOf(a), centreOf(b)))) {
    const weight = weightOf(cell) + FEATHER;
    if (owed < weight / 2) break;
    taken.add(cell);
    owed -= weight;
  }
  deal([...taken], first, weightOf);
  deal(
    cells.filter((cell) => !taken.has(cell)),
    second,
    weightOf,
  );
}

/** Gives each cell to one searcher to whom it is open, in compact shares of about the same weight. */
export function shareOut(
  scale: Scale,
  ground: Ground,
  weights: ReadonlyMap<Cell, number>,
  searchers: readonly { centre: Point; open: Ground }[],
): Ground[] {
  const hands = searchers.map(({ centre, open }) => ({
    centre: inFeet(scale, centre),
    open,
    cells: new Set<Cell>(),
  }));
  const cells = inReadingOrder(ground).filter((cell) => hands.some(({ open }) => open.has(cell)));
  const able = hands.filter(({ open }) => cells.some((cell) => open.has(cell)));
  const weightOf = (cell: Cell): number => weights.get(cell) ?? 0;
  deal(cells, able, weightOf);
  evenOut(able, weightOf);
  return hands.map((hand) => hand.cells);
}
