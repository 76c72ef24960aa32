import { samePlace } from "../history/places.js";
import { gatheringPlaceOf, kindOf } from "../kinds/catalogue.js";
import { withWrites } from "../kinds/writes.js";
import type { Card, RolledCheck } from "../storage/card.js";
import type { Place } from "../storage/history.js";
import { successesOf } from "../storage/outcomes.js";

const doorsOf = ({ spec }: RolledCheck): string[] =>
  spec.around ? [] : spec.participants.flatMap(({ door }) => door ?? []);

const whoIn = ({ spec }: RolledCheck): string => spec.participants.map(({ character }) => character).join();

const placesOf = ({ rows }: RolledCheck): Place[] => rows.flatMap(({ record }) => record?.place ?? []);

function isAtSameDoors(check: RolledCheck, old: RolledCheck): boolean {
  const doors = doorsOf(old);
  return doors.length > 0 && doors.every((door) => doorsOf(check).includes(door));
}

/** Whether the GM has repeated that very check, in the same place. */
function isRepeatOf(check: RolledCheck, old: RolledCheck): boolean {
  if (check.spec.repeats !== (old.spec.repeats ?? 0) + 1 || whoIn(check) !== whoIn(old)) return false;
  if (doorsOf(old).length) return isAtSameDoors(check, old);
  return placesOf(check).every((place) => placesOf(old).some((other) => samePlace(place, other)));
}

const hasUntoldSuccess = ({ spec, rows }: RolledCheck): boolean =>
  kindOf(spec.kind).players !== undefined && rows.some((row) => !row.told && successesOf(row).length > 0);

const isContinued = (earlier: Card, card: Card): boolean =>
  !earlier.undone &&
  !earlier.pending.writes.length &&
  earlier.checks.every((old) =>
    card.checks.some((check) => kindOf(check.spec.kind).card.continues?.(check, old)),
  );

/** The only check of a card that is finished and not undone. */
function soleCheck({ checks: [check, another], undone, pending }: Card): RolledCheck | undefined {
  return another || undone || pending.writes.length ? undefined : check;
}

/**
 * Whether a new card takes an earlier one's place, so that the earlier may fold. A success that is still to be told
 * gives way only to the GM's own repeat of it.
 */
export function followsUp(card: Card, earlier: Card): boolean {
  if (card.scene !== earlier.scene) return false;
  if (isContinued(earlier, card)) return true;
  const old = soleCheck(earlier);
  if (!old) return false;
  return card.checks.some(
    (check) =>
      check.spec.kind === old.spec.kind &&
      (isRepeatOf(check, old) || (isAtSameDoors(check, old) && !hasUntoldSuccess(old))),
  );
}

/** The earlier card with the latecomers on it, if they have come to the same place and it can still take them. */
export function withLatecomers(earlier: Card, late: Card): Card | undefined {
  const [old, [added]] = [soleCheck(earlier), late.checks];
  if (!old || !added || earlier.scene !== late.scene || earlier.rules !== late.rules) return undefined;
  const isOpen = kindOf(old.spec.kind).gathering?.isOpen(old);
  if (!isOpen || !gatheringPlaceOf(old.spec) || gatheringPlaceOf(old.spec) !== gatheringPlaceOf(added.spec))
    return undefined;
  const spec = { ...old.spec, participants: [...old.spec.participants, ...added.spec.participants] };
  return withWrites(
    { ...earlier, checks: [{ ...old, spec, rows: [...old.rows, ...added.rows] }] },
    ...late.pending.writes,
  );
}
