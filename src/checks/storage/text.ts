import { UserError } from "../user-error.js";

export const MAX_TEXT = 500;

/** A hint may join several texts. */
export const MAX_HINT = 2000;

export function withinLimit(text: string, limit = MAX_TEXT): string {
  if (text.length > limit) throw new UserError("KEENEARS.UserError.tooLong", { limit, length: text.length });
  return text.trim();
}

/** For what we did not take in and so cannot refuse, such as a token's name. */
export const shortened = (text: string, limit = MAX_TEXT): string =>
  text.length > limit ? `${text.slice(0, limit - 1).trimEnd()}…` : text;
