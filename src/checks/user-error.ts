/** A reason, meant for the user, why something cannot be done. */
export class UserError extends Error {
  constructor(
    readonly key: string,
    readonly data: Record<string, string | number> = {},
  ) {
    super(key);
  }
}
