import { attemptsOf } from "./attempt.js";
import type { Plan, Setup } from "./parts/kind.js";
import { MAX_PARTICIPANTS } from "./storage/spec.js";
import { UserError } from "./user-error.js";

/** Only the party's time is kept. */
export function planOf(setup: Setup): Plan {
  const { spec, kind } = setup;
  if (spec.participants.length > MAX_PARTICIPANTS)
    throw new UserError("KEENEARS.UserError.tooMany", { limit: MAX_PARTICIPANTS });
  const attempts = attemptsOf(setup);
  const free = attempts.filter(({ barredReason }) => !barredReason);
  const timed =
    !spec.instant &&
    attempts.some(({ character, barredReason }) => character.party && (!barredReason || spec.seconds));
  return {
    setup,
    attempts,
    free,
    seconds: timed ? (spec.seconds ?? kind.seconds(setup, free)) : 0,
  };
}

/** One character's checks follow each other, and different characters act at the same time. */
export function longestOf(checks: { characters: string[]; seconds: number }[]): number {
  const busy = new Map<string, number>();
  for (const { characters, seconds } of checks) {
    for (const character of characters) busy.set(character, (busy.get(character) ?? 0) + seconds);
  }
  return Math.max(0, ...busy.values());
}

export const secondsTaken = (plans: Plan[]): number =>
  longestOf(
    plans.map(({ setup, attempts, free, seconds }) => ({
      characters: (setup.spec.partOf ? attempts : free).map(({ character }) => character.key),
      seconds,
    })),
  );
