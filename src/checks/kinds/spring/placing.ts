import type { TokenPosition } from "../../../map/floor-plan.js";
import { distance } from "../../../map/geometry.js";
import { groupBy } from "../../lists.js";
import type { Crowd } from "../../parts/card.js";
import { tokenOf } from "../../scene/snapshot.js";
import { placeOfToken } from "../../scene/walk.js";
import type { Row, TokenMove } from "../../storage/card.js";
import type { Position } from "../../storage/position.js";
import type { SpringRow } from "./detail.js";

/** In squares. Neighbours on a hexagonal grid are nearer than a whole one in each direction. */
const OVERLAP = 0.2;

/** In the scene's unit: someone so far above or below is not in the way. */
const HEADROOM = 5;

function overlap(square: number, a: TokenPosition, b: TokenPosition): boolean {
  const meets = (gap: number, sizes: number): boolean => Math.abs(gap) / square < sizes / 2 - OVERLAP;
  return (
    a.level === b.level &&
    Math.abs((a.elevation ?? 0) - (b.elevation ?? 0)) < HEADROOM &&
    meets(a.centre.x - b.centre.x, a.width + b.width) &&
    meets(a.centre.y - b.centre.y, a.height + b.height)
  );
}

/** A token that is to be put back, and the steps that it may be put on. */
interface Mover {
  token: string;
  now: TokenPosition;
  steps: Position[];
}

const standingOn = ({ now }: Mover, { x, y, elevation, level }: Position): TokenPosition => ({
  ...now,
  centre: { x, y },
  level,
  elevation,
});

/** Whoever is short of the trap already, as another card may have left them, is not moved. */
function moversAmong({ tokens }: Crowd, caught: Row<SpringRow>[], isSprung: boolean): Mover[] {
  return groupBy(caught, ({ character }) => tokenOf(character)).flatMap(([{ character, detail }], rank) => {
    const [token, now] = [tokenOf(character), tokens.get(tokenOf(character))];
    if (!now || !detail?.approach) return [];
    const { on, before } = detail.approach;
    if (isSprung && !rank) return [{ token, now, steps: [on] }];
    // A step may not say what floor it is on, and then it is the trap's.
    const steps = before.map((step) => ({ ...step, level: step.level ?? on.level }));
    return steps.some((step) => distance(step, now.centre) < 1) ? [] : [{ token, now, steps }];
  });
}

/**
 * Puts each who was caught on the nearest free step of their own path, or the first of them on the trap. They are
 * taken in the order in which they came, and those who were following make way, so a file keeps its order. With no
 * step free, someone shares the last.
 */
export function placed(crowd: Crowd, caught: Row<SpringRow>[], isSprung: boolean): Required<TokenMove>[] {
  const movers = moversAmong(crowd, caught, isSprung);
  const standing = new Map([...crowd.tokens].filter(([id]) => !movers.some(({ token }) => token === id)));
  const moves: Required<TokenMove>[] = [];
  for (const mover of movers) {
    const inTheWay = (step: Position): [string, TokenPosition & { follows?: boolean }][] =>
      [...standing].filter(([, other]) => overlap(crowd.square, standingOn(mover, step), other));
    const to =
      mover.steps.find((step) => inTheWay(step).every(([, { follows }]) => follows)) ?? mover.steps.at(-1);
    if (!to) continue;
    const behind = mover.steps.slice(mover.steps.indexOf(to) + 1);
    for (const [token, now] of inTheWay(to).filter(([, { follows }]) => follows && behind.length)) {
      standing.delete(token);
      movers.push({ token, now, steps: behind });
    }
    standing.set(mover.token, { ...standingOn(mover, to), follows: false });
    moves.push({ token: mover.token, from: placeOfToken(mover.now), to });
  }
  return moves;
}
