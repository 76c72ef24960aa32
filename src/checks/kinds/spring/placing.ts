import type { TokenPosition } from "../../../map/floor-plan.js";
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

/**
 * Puts each who was caught on the nearest free step of their own path, or the first of them on the trap. They are
 * taken in the order in which they came, so a file keeps its order. With no step free, someone shares the last.
 */
export function placed(
  { square, tokens }: Crowd,
  caught: Row<SpringRow>[],
  isSprung: boolean,
): Required<TokenMove>[] {
  const walkers = groupBy(caught, ({ character }) => tokenOf(character)).flatMap(
    ([{ character, detail }]) => {
      const [token, now] = [tokenOf(character), tokens.get(tokenOf(character))];
      return now && detail?.approach
        ? [{ token, now, falls: isSprung && character === caught[0]?.character, ...detail.approach }]
        : [];
    },
  );
  const taken = [...tokens].flatMap(([id, position]) =>
    walkers.some(({ token }) => token === id) ? [] : [position],
  );
  return walkers.flatMap(({ token, now, falls, on, before }) => {
    // A step may not say what floor it is on, and then it is the trap's.
    const at = ({ x, y, elevation, level = on.level }: Position): TokenPosition => ({
      ...now,
      centre: { x, y },
      level,
      elevation,
    });
    const isFree = (step: Position): boolean => !taken.some((other) => overlap(square, at(step), other));
    const to = falls ? on : (before.find(isFree) ?? before.at(-1));
    taken.push(to ? at(to) : now);
    return to ? [{ token, from: placeOfToken(now), to }] : [];
  });
}
