import { attemptsOf, type Attempt } from "./attempt.js";
import { kinds, setupOf } from "./kinds/index.js";
import type { Setup } from "./kinds/kind.js";
import type { Snapshot } from "./snapshot.js";
import { MAX_PARTICIPANTS } from "./spec.js";
import type { CheckSpec } from "./storage/spec.js";
import { UserError } from "./user-error.js";

/** A check, with who takes part and for how long. */
export interface Plan {
  setup: Setup;
  attempts: Attempt[];
  /** Those whom nothing blocks. */
  free: Attempt[];
  seconds: number;
}

/** Only the party's time is kept. */
export function planOf(snapshot: Snapshot, spec: CheckSpec): Plan {
  if (spec.participants.length > MAX_PARTICIPANTS)
    throw new UserError("KEENEARS.UserError.tooMany", { limit: MAX_PARTICIPANTS });
  const setup = setupOf(snapshot, spec);
  const attempts = attemptsOf(setup);
  const free = attempts.filter(({ blockedReason }) => !blockedReason);
  const timed =
    !spec.instant &&
    attempts.some(({ character, blockedReason }) => character.party && (!blockedReason || spec.seconds));
  return {
    setup,
    attempts,
    free,
    seconds: timed ? (spec.seconds ?? kinds[spec.kind].seconds(setup, free)) : 0,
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
