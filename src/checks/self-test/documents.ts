import { GRID, idFor } from "./layout.js";
import { isOneSecond } from "./mark.js";
import { allTrue, equal, matching, type Mismatch, mismatchUnless } from "./mismatch.js";

// Judgements of how documents, the clock and dice behave.

export const scene = (seen: { grid: object; missing: string[]; tokensWithActors: boolean }): Mismatch[] =>
  matching(seen, { grid: GRID, missing: [], tokensWithActors: true });

/** After `{ kept: 1, list: [1, 2] }`, and then `{ list: [3], "inner.key": 2 }`. */
export const flagsMerge = ({ stored }: { stored: unknown }): Mismatch[] =>
  equal("stored", stored, { kept: 1, list: [3], inner: { key: 2 } });

/** Null may be stored, or may delete its key. Either reads as missing. */
export const flagsCleared = (seen: { before: unknown; after: unknown }): Mismatch[] => [
  ...equal("before", seen.before, 1),
  ...equal("after", seen.after ?? null, null),
];

/** The first of two claims wins, though its key sorts last. */
export const flagOrder = (seen: { written: string[]; stored: string[] }): Mismatch[] =>
  equal("stored", seen.stored, seen.written);

interface SeenUpdate {
  /** How many had fired by the time that it resolved. */
  hooks: number;
  wrote: boolean;
}

export const updates = ({ changed, unchanged }: Record<"changed" | "unchanged", SeenUpdate>): Mismatch[] => [
  ...equal("changed", changed, { hooks: 1, wrote: true }),
  ...equal("unchanged", unchanged, { hooks: 0, wrote: false }),
];

export const unlinkedActor = (
  seen: Record<"sharesId" | "hasOwnUuid" | "isFoundByUuid" | "keepsOwnFlags", boolean>,
): Mismatch[] => allTrue(seen);

/** An effect adds 10 to a typed 30. */
export const effects = (seen: { inPlay?: number; atSource?: number }): Mismatch[] =>
  matching(seen, { inPlay: 40, atSource: 30 });

/** A calendar may tick meanwhile, so only the changes that have our option count. */
export function clock({ changes }: { changes: { delta: number; hasOption: boolean }[] }): Mismatch[] {
  const [ahead, back, ...more] = changes.filter(({ hasOption }) => hasOption).map(({ delta }) => delta);
  const isRight = isOneSecond(ahead ?? 0) && isOneSecond(-(back ?? 0)) && !more.length;
  return mismatchUnless(isRight, "changes", changes, "+1, -1, hasOption");
}

export const dice = (seen: { faces: number[]; rolls: number[]; messages: number }): Mismatch[] => [
  ...seen.faces.flatMap((faces, index) => {
    const roll = seen.rolls[index] ?? NaN;
    return mismatchUnless(
      Number.isInteger(roll) && roll >= 1 && roll <= faces,
      `d${faces}`,
      roll,
      `1–${faces}`,
    );
  }),
  ...matching(seen, { messages: 0 }),
];

/** Of `30 + @level.value` at level 3, of a reference that leads nowhere, and of `1d4`. */
export const formulas = (seen: { sum?: number; unknown: string; dieIsDeterministic: boolean }): Mismatch[] =>
  matching(seen, { sum: 33, unknown: "@nowhere", dieIsDeterministic: false });

export const door = (seen: {
  user: string;
  heard: { ds: unknown; user: string }[];
  /** Shut, and then open. */
  stopsSound: (boolean | undefined)[];
}): Mismatch[] => matching(seen, { heard: [{ ds: 1, user: seen.user }], stopsSound: [true, false] });

export const search = (seen: { found: string[]; room?: string; note: string; state?: string }): Mismatch[] =>
  matching(seen, { found: [idFor("secretDoor")], room: seen.note, state: "found" });

/** A secret door is revealed by us, and then made secret again as if by hand. */
export const reveal = (seen: { door: unknown; revealed?: string; hiddenByHand?: string }): Mismatch[] => [
  ...matching(seen, { door: 1, revealed: "shown" }),
  ...mismatchUnless(
    seen.hiddenByHand === "hidden" || seen.hiddenByHand === "found",
    "hiddenByHand",
    seen.hiddenByHand,
    '"hidden" | "found"',
  ),
];
