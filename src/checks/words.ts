/** Translates a key, and fills in its `{blanks}`. */
export type Words = (key: string, data?: Record<string, string | number>) => string;

/** A reason, meant for the user, why something cannot be done. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly data: Record<string, string | number> = {},
  ) {
    super(key);
  }
}
