import { sum } from "../rules/roll-spec.js";
import { attemptsOf } from "./attempt.js";
import { groupBy } from "./lists.js";
import type { Attempt, Plan, Setup } from "./parts/kind.js";
import { MAX_PARTICIPANTS } from "./storage/spec.js";
import { UserError } from "./user-error.js";

/** Only the party's time is kept. */
function planOf(setup: Setup): Plan {
  const { spec, kind } = setup;
  if (spec.participants.length > MAX_PARTICIPANTS)
    throw new UserError("KEENEARS.UserError.tooMany", { limit: MAX_PARTICIPANTS });
  const all = attemptsOf(setup);
  const free = all.filter(({ barredReason, idle }) => !barredReason && !idle);
  // A check whose turn has not come needs no lines for those who are barred from it.
  const isWaiting = !free.length && all.some(({ idle }) => idle);
  const attempts = isWaiting ? [] : all.filter(({ idle }) => !idle);
  const timed =
    !spec.instant &&
    attempts.some(({ character, barredReason }) => character.party && (!barredReason || spec.seconds));
  return { setup, attempts, free, seconds: timed ? (spec.seconds ?? kind.seconds(setup, free)) : 0 };
}

/** One that nobody has a part in is left out, and the next of its combination takes over a time that the GM has set. */
export function plansOf([first, ...others]: Setup[]): Plan[] {
  if (!first) return [];
  const plan = planOf(first);
  const [next, ...later] = others;
  const isIdle = !plan.attempts.length && first.spec.participants.length > 0 && first.spec.partOf;
  if (!isIdle) return [plan, ...plansOf(others)];
  const takesOver = next && first.spec.seconds && next.spec.seconds === 0;
  return plansOf(
    takesOver ? [{ ...next, spec: { ...next.spec, seconds: first.spec.seconds } }, ...later] : others,
  );
}

export function secondsFor({ setup, seconds }: Plan, attempt: Attempt): number {
  if (attempt.barredReason && attempt.seconds === undefined) return 0;
  return setup.spec.seconds === undefined ? Math.min(seconds, attempt.seconds ?? seconds) : seconds;
}

/** One character's checks follow each other, and different characters act at the same time. */
export const longestOf = (times: { character: string; seconds: number }[]): number =>
  Math.max(
    0,
    ...groupBy(times, ({ character }) => character).map((own) => sum(own.map(({ seconds }) => seconds))),
  );

export const secondsTaken = (plans: Plan[]): number =>
  longestOf(
    plans.flatMap((plan) =>
      plan.attempts.map((attempt) => ({
        character: attempt.character.key,
        seconds: secondsFor(plan, attempt),
      })),
    ),
  );
