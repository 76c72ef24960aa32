import type { Card, RolledCheck } from "../storage/card.js";
import type { CheckSpec } from "../storage/spec.js";
import { withPendingWrites } from "./job.js";

const doorsOf = ({ participants }: CheckSpec): string[] => participants.flatMap(({ door }) => door ?? []);

const whoIn = ({ participants }: CheckSpec): string => participants.map(({ character }) => character).join();

/** The only check of a card that is finished and not undone. */
function soleCheck({ checks: [check, another], undone, job }: Card): RolledCheck | undefined {
  return another || undone || job.steps.length ? undefined : check;
}

/** Whether a new card tries again what an earlier one tried: at the same door, or repeated from its card. */
export function followsUp(card: Card, earlier: Card): boolean {
  const old = soleCheck(earlier)?.spec;
  if (!old || card.scene !== earlier.scene) return false;
  return card.checks.some(
    ({ spec }) =>
      spec.kind === old.kind &&
      (doorsOf(spec).some((door) => doorsOf(old).includes(door)) ||
        (spec.repeats && whoIn(spec) === whoIn(old))),
  );
}

/** The earlier card with a region's latecomers on it, if it is that region's and can still take them. */
export function withLatecomers(earlier: Card, late: Card): Card | undefined {
  const [old, added] = [soleCheck(earlier), late.checks[0]];
  if (
    !old?.spec.region ||
    old.spec.region !== added?.spec.region ||
    earlier.scene !== late.scene ||
    earlier.rules !== late.rules
  )
    return undefined;
  const spec = { ...old.spec, participants: [...old.spec.participants, ...added.spec.participants] };
  return withPendingWrites(
    { ...earlier, checks: [{ ...old, spec, rows: [...old.rows, ...added.rows] }] },
    ...late.job.steps,
  );
}
