import * as v from "valibot";
import { whole, type Format } from "./format.js";

/** A reset only merges new counts in, so it could never clear a damaged one. */
const countSchema = v.fallback(v.pipe(v.number(), v.safeInteger()), 0);

const resetsSchema = v.object({
  all: countSchema,
  /** By the key of a character's history. */
  each: v.fallback(v.record(v.string(), countSchema), () => ({})),
});

/**
 * The count of resets below which a history on a scene is out of date. No check writes it, so a reset wins over
 * another GM's write that was under way, whichever lands first.
 */
export type Resets = v.InferOutput<typeof resetsSchema>;

export const resetsFormat: Format<Resets> = { upgrades: [], read: whole(resetsSchema) };

export const resetsFor = (resets: Resets | undefined, key: string): number =>
  Math.max(resets?.all ?? 0, resets?.each[key] ?? 0);

/** More than any count so far. Those of the histories are taken as stored, since one may be damaged elsewhere. */
export function nextReset(resets: Resets | undefined, ofHistories: unknown[]): number {
  const counts = [resets?.all, ...Object.values(resets?.each ?? {}), ...ofHistories];
  return Math.max(...counts.map((count) => v.parse(countSchema, count))) + 1;
}
