import type { FloorPlan } from "../../../map/floor-plan.js";
import { along, between, type Point, type Segment } from "../../../map/geometry.js";
import { isBlocked, squaresUnder } from "../../../map/reach.js";
import type { Scale } from "../../../map/scale.js";
import { isWellInside, type Shape, sharesAtEdges } from "../../../map/shape.js";
import { type Leg, placeOfToken, stepAt, STEPS_KEPT, stepsIn, trailAt } from "../../scene/walk.js";
import type { Position } from "../../storage/position.js";
import type { Approach } from "../../storage/spec.js";

// Where a walk enters a trap, and where the walker could stand on it or short of it.

/** A moment at which the middle of one of a token's squares comes inside a shape. */
export interface Entrance {
  leg: Leg;
  /** Shares of the way along the leg: where it comes in, and where it next meets an edge or the leg ends. */
  from: number;
  to: number;
  /** None of its other squares was inside already. */
  isFirst: boolean;
}

/** Shares of a leg that differ by less are one moment. */
const INSTANT = 1e-9;

/** It is exact, so the same path gives the same entrances however it is cut into legs. */
export function entrancesOn({ square }: Scale, leg: Leg, shape: Shape): Entrance[] {
  const { line, end } = leg;
  const paths = squaresUnder({ ...end, centre: { x: 0, y: 0 } }, square).map(({ x, y }): Segment => [
    line[0] + x,
    line[1] + y,
    line[2] + x,
    line[3] + y,
  ]);
  const moments = [0, ...paths.flatMap((path) => sharesAtEdges(shape, path)), 1].sort((a, b) => a - b);

  // Between two moments no square crosses an edge, so the middle of that stretch stands for all of it.
  const all = moments.slice(1).map((to, index) => ({ from: moments[index] ?? 0, to }));
  const stretches = [
    { from: 0, to: 0 },
    ...all.filter(({ from, to }) => to - from > INSTANT),
    { from: 1, to: 1 },
  ];
  const inside = stretches.map(({ from, to }) =>
    paths.map((path) => isWellInside(shape, along(path, (from + to) / 2))),
  );
  return stretches.flatMap((stretch, index) => {
    const [before, now] = [inside[index - 1], inside[index]];
    const enters = before && now?.some((isIn, which) => isIn && !before[which]);
    return enters ? [{ leg, ...stretch, isFirst: !before.includes(true) }] : [];
  });
}

/** A short trail goes straight on backwards as far as a wall, so that there is a square for each of a file. */
function lengthened(plan: FloorPlan, leg: Leg, steps: Position[]): Position[] {
  const count = stepsIn(plan.scale, leg.line);
  const [last, next = stepAt(plan.scale, leg, 1 / count)] = steps.toReversed();
  if (!last) return steps;
  const more = Array.from({ length: STEPS_KEPT - steps.length }, (_, index) => ({
    ...last,
    ...along(between(next, last), index + 2),
  }));
  return [...steps, ...more.filter((step) => step.x > 0 && step.y > 0 && !isBlocked(plan, last, last, step))];
}

/** Whatever came before an earlier crossing is on the trap's far side. */
function sinceLastOn(steps: Position[], isOn: (step: Position) => boolean): Position[] {
  const crossing = steps.findIndex(
    (step, index) => isOn(step) && steps.slice(0, index).some((later) => !isOn(later)),
  );
  return crossing < 0 ? steps : steps.slice(0, crossing);
}

export function approachOf(plan: FloorPlan, shape: Shape, { leg, from, to }: Entrance): Approach {
  const { scale } = plan;
  const isOn = (centre: Point): boolean =>
    squaresUnder({ ...leg.end, centre }, scale.square).some((middle) => isWellInside(shape, middle));
  const { steps, pixels } = trailAt(scale, leg, from);

  // One of the next steps is on the trap, unless that is narrow or the path only cuts its corner.
  const count = stepsIn(scale, leg.line);
  const shares = [
    Math.min(1, (Math.floor(from * count) + 1) / count),
    (from + to) / 2,
    Math.min(1, (Math.floor(from * count) + 2) / count),
  ];
  const crossing = { ...placeOfToken(leg.end), ...along(leg.line, (from + to) / 2) };
  return {
    pixels,
    on: shares.map((share) => stepAt(scale, leg, share)).find(isOn) ?? crossing,
    before: sinceLastOn(lengthened(plan, leg, steps), isOn).filter((step) => !isOn(step)),
  };
}
