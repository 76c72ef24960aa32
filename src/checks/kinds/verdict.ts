import type { Language } from "../language.js";
import type { PlayerLine } from "../parts/card.js";
import type { Row } from "../storage/card.js";

/** "Sylvara and Pip hear something", from a key that has a `one` and an `other`. */
export const about = (
  rows: Row[],
  key: string,
  { plural, list }: Language,
  data: Record<string, string> = {},
): string => plural(key, rows.length, { ...data, names: list(rows.map(({ name }) => name)) });

export const barredLine = (reason: string): PlayerLine => ({
  key: "KEENEARS.Tell.barred",
  data: { reason: { key: reason } },
});
