/** Divides ground among searchers, so that each has a compact share and about the same work. */
import { boxAround } from "../box.js";
import { centroidOf, quickDistance, type Point } from "../geometry.js";
import type { Scale } from "../scale.js";
import { centreOf, inFeet, inReadingOrder, type Cell, type Ground } from "./cells.js";

interface Searcher {
  centre: Point;
  /** The cells that they may search. */
  open: Ground;
}

/** A searcher, and the cells that they have so far. */
interface Share extends Searcher {
  cells: Set<Cell>;
}

interface Transfer {
  cell: Cell;
  from: Share;
  to: Share;
}

type Weigh = (cell: Cell) => number;

/** Enough to place a cut through cells of no weight, and too little to unbalance the rest. */
const NEGLIGIBLE = 1e-6;

/** Gives each cell to one searcher to whom it is open. */
export function shareOut(
  scale: Scale,
  ground: Ground,
  weights: ReadonlyMap<Cell, number>,
  searchers: readonly Searcher[],
): Ground[] {
  const shares = searchers.map(({ centre, open }) => ({
    centre: inFeet(scale, centre),
    open,
    cells: new Set<Cell>(),
  }));
  const cells = inReadingOrder(ground).filter((cell) => isOpenTo(shares, cell));
  const able = shares.filter(({ open }) => cells.some((cell) => open.has(cell)));
  const weightOf: Weigh = (cell) => weights.get(cell) ?? 0;
  bisect(cells, able, weightOf);
  evenOut(able, weightOf);
  return shares.map((share) => share.cells);
}

const isOpenTo = (shares: readonly Share[], cell: Cell): boolean => shares.some(({ open }) => open.has(cell));

/** Cuts across the longer way of the cells, with half of the searchers to each side, and so on down to one. */
function bisect(cells: readonly Cell[], shares: readonly Share[], weightOf: Weigh): void {
  if (shares.length <= 1) {
    for (const cell of cells) shares[0]?.cells.add(cell);
    return;
  }
  // The searchers' own spread settles it for ground that is about square.
  const wide = widerBy(cells.map(centreOf)) * 2 + widerBy(shares.map(({ centre }) => centre)) >= 0;
  const inOrder = (a: Point, b: Point): number => (wide ? a.x - b.x || a.y - b.y : a.y - b.y || a.x - b.x);

  const sorted = shares.toSorted((a, b) => inOrder(a.centre, b.centre));
  const [first, second] = [sorted.slice(0, shares.length >> 1), sorted.slice(shares.length >> 1)];
  const weigh = (some: Iterable<Cell>): number =>
    [...some].reduce((sum, cell) => sum + weightOf(cell) + NEGLIGIBLE, 0);

  const taken = new Set(cells.filter((cell) => !isOpenTo(second, cell)));
  let owed = (weigh(cells) * first.length) / shares.length - weigh(taken);
  const contested = cells.filter((cell) => !taken.has(cell) && isOpenTo(first, cell));
  for (const cell of contested.sort((a, b) => inOrder(centreOf(a), centreOf(b)))) {
    const weight = weightOf(cell) + NEGLIGIBLE;
    if (owed < weight / 2) break;
    taken.add(cell);
    owed -= weight;
  }
  const rest = cells.filter((cell) => !taken.has(cell));
  bisect([...taken], first, weightOf);
  bisect(rest, second, weightOf);
}

/** How much wider than tall some points lie. */
function widerBy(points: readonly Point[]): number {
  const { left, top, right, bottom } = boxAround(points);
  return right - left - (bottom - top);
}

/** Mends what closed ground has made uneven, until shares are within a cell or so, and leaves nobody idle. */
export function evenOut(shares: readonly Share[], weightOf: Weigh): void {
  const heaviest = shares
    .flatMap(({ cells }) => [...cells])
    .reduce((most, cell) => Math.max(most, weightOf(cell)), 0);
  while (moveToLightest(shares, weightOf, heaviest));

  const hasSpare = (giver: Share): boolean => giver.cells.size > 1;
  for (const share of shares) if (share.cells.size === 0) topUp(share, shares, () => 1, hasSpare);
}

/** Brings a cell to the lightest share that can have one from a share more than `tolerance` heavier. */
function moveToLightest(shares: readonly Share[], weightOf: Weigh, tolerance: number): boolean {
  const loads = new Map(
    shares.map((share) => [share, [...share.cells].reduce((sum, cell) => sum + weightOf(cell), 0)]),
  );
  const loadOf = (share: Share): number => loads.get(share) ?? 0;
  // The sum of the squares of the loads falls with every chain, so evening out comes to an end.
  function evens(chain: Transfer[]): boolean {
    const after = new Map(loads);
    for (const { cell, from, to } of chain) {
      after.set(from, (after.get(from) ?? 0) - weightOf(cell));
      after.set(to, (after.get(to) ?? 0) + weightOf(cell));
    }
    return [...after].reduce((sum, [share, load]) => sum + load ** 2 - loadOf(share) ** 2, 0) < -NEGLIGIBLE;
  }
  const heavyFirst = shares.toSorted((a, b) => loadOf(b) - loadOf(a));
  return heavyFirst.toReversed().some((taker) => {
    const canSpare = (giver: Share): boolean => loadOf(giver) - loadOf(taker) > tolerance + NEGLIGIBLE;
    return (
      shares.some(canSpare) &&
      topUp(taker, heavyFirst, weightOf, (giver, chain) => canSpare(giver) && evens(chain))
    );
  });
}

/**
 * Brings a searcher one more cell, if `helps` agrees. Whoever can spare one may have none that is open to them,
 * so it may come by a chain of searchers who each give one and take one.
 */
function topUp(
  taker: Share,
  shares: readonly Share[],
  weightOf: Weigh,
  helps: (giver: Share, chain: Transfer[]) => boolean,
): boolean {
  const chains = new Map<Share, Transfer[]>([[taker, []]]);
  for (const [to, rest] of chains) {
    for (const from of shares) {
      const transfer = chains.has(from) ? undefined : bestTransfer(from, to, weightOf);
      if (!transfer) continue;
      const chain = [transfer, ...rest];
      chains.set(from, chain);
      if (!helps(from, chain)) continue;
      for (const move of chain) {
        move.from.cells.delete(move.cell);
        move.to.cells.add(move.cell);
      }
      return true;
    }
  }
  return false;
}

/** The cell of some weight that lies nearest to the middle of the other's share. */
function bestTransfer(from: Share, to: Share, weightOf: Weigh): Transfer | undefined {
  const cells = [...from.cells].filter((cell) => to.open.has(cell) && weightOf(cell) > 0);
  if (cells.length === 0) return undefined;
  const middle = to.cells.size > 0 ? centroidOf([...to.cells].map(centreOf)) : to.centre;
  const gap = (cell: Cell): number => quickDistance(centreOf(cell), middle);
  return { cell: cells.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best)), from, to };
}
