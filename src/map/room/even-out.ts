import type { Point } from "../geometry.js";
import { centreOf, type Cell, type Ground } from "./lattice.js";
import { norm } from "./lines.js";

/** A searcher, and the cells dealt to them so far. */
export interface Hand {
  centre: Point;
  open: Ground;
  cells: Set<Cell>;
}

type Weigh = (cell: Cell) => number;

interface Pass {
  cell: Cell;
  from: Hand;
  to: Hand;
}

function heartOf({ centre, cells }: Hand): Point {
  const points = cells.size > 0 ? [...cells].map((cell) => centreOf(cell)) : [centre];
  const mean = (axis: "x" | "y"): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** The cell of some weight that lies best for another searcher to take over. */
function offer(from: Hand, to: Hand, weightOf: Weigh): Pass | undefined {
  const cells = [...from.cells].filter((cell) => to.open.has(cell) && weightOf(cell) > 0);
  if (cells.length === 0) return undefined;
  const heart = heartOf(to);
  const gap = (cell: Cell): number => norm(centreOf(cell).x - heart.x, centreOf(cell).y - heart.y);
  return { cell: cells.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best)), from, to };
}

/**
 * Brings a searcher one more cell, if `helps` agrees. Whoever can spare one may have none that is open to them,
 * so it may come by a chain of searchers who each give one and take one.
 */
function topUp(
  needy: Hand,
  hands: readonly Hand[],
  weightOf: Weigh,
  helps: (chain: Pass[], giver: Hand) => boolean,
): boolean {
  const chains = new Map<Hand, Pass[]>([[needy, []]]);
  for (const [to, rest] of chains) {
    for (const from of hands) {
      const pass = chains.has(from) ? undefined : offer(from, to, weightOf);
      if (!pass) continue;
      const chain = [pass, ...rest];
      chains.set(from, chain);
      if (!helps(chain, from)) continue;
      for (const step of chain) {
        step.from.cells.delete(step.cell);
        step.to.cells.add(step.cell);
      }
      return true;
    }
  }
  return false;
}

/** Mends what closed ground has made uneven, until shares are within a cell or so, and leaves nobody idle. */
export function evenOut(hands: readonly Hand[], weightOf: Weigh): void {
  const heaviest = hands
    .flatMap(({ cells }) => [...cells])
    .reduce((most, cell) => Math.max(most, weightOf(cell)), 0);

  function improve(): boolean {
    const loads = new Map(
      hands.map((hand) => [hand, [...hand.cells].reduce((sum, cell) => sum + weightOf(cell), 0)]),
    );
    const loadOf = (hand: Hand): number => loads.get(hand) ?? 0;
    // The sum of the squares of the loads falls with every chain, so this ends.
    function evens(chain: Pass[]): boolean {
      const after = new Map(loads);
      for (const { cell, from, to } of chain) {
        after.set(from, (after.get(from) ?? 0) - weightOf(cell));
        after.set(to, (after.get(to) ?? 0) + weightOf(cell));
      }
      return [...after].reduce((sum, [hand, load]) => sum + load ** 2 - loadOf(hand) ** 2, 0) < -1e-6;
    }
    const heavyFirst = hands.toSorted((a, b) => loadOf(b) - loadOf(a));
    return heavyFirst.toReversed().some((needy) => {
      const canSpare = (giver: Hand): boolean => loadOf(giver) - loadOf(needy) > heaviest + 1e-6;
      return (
        hands.some(canSpare) &&
        topUp(needy, heavyFirst, weightOf, (chain, giver) => canSpare(giver) && evens(chain))
      );
    });
  }
  while (improve());

  for (const hand of hands) {
    if (hand.cells.size === 0)
      topUp(
        hand,
        hands,
        () => 1,
        (_, giver) => giver.cells.size > 1,
      );
  }
}
