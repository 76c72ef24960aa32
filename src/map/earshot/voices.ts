/**
 * The creatures whose sound can come by some way, as bits, so that one search serves them all. Each creature has
 * two. The upper says that its sound gets through; the lower, that it could pass a limited wall as well.
 */
export type Voices = bigint;

export const EVERYONE: Voices = -1n;
export const NOBODY: Voices = 0n;

/** Both bits of one creature among `count`. */
export const voiceOf = (index: number, count: number): Voices =>
  (1n << BigInt(index)) | (1n << BigInt(count + index));

export const pastLimited = (voices: Voices, count: number): Voices =>
  BigInt.asUintN(count, voices) << BigInt(count);

// The comparisons below spare a map of plain walls all arithmetic on big integers.

export const without = (voices: Voices, others: Voices): Voices =>
  voices === others ? NOBODY : voices & ~others;

export const overlap = (voices: Voices, others: Voices): boolean =>
  voices === EVERYONE || (voices & others) !== NOBODY;
