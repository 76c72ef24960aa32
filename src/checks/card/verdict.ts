import type { PlayerLine } from "../kinds/kind.js";
import type { Language } from "../language.js";
import type { RolledCheck, Row } from "../storage/card.js";

/** "Sylvara and Pip hear something", from a key that has a `one` and an `other`. */
export const about = (
  rows: Row[],
  key: string,
  { plural, list }: Language,
  data: Record<string, string> = {},
): string => plural(key, rows.length, { ...data, names: list(rows.map(({ name }) => name)) });

export const rolledIn = ({ rows }: RolledCheck): Row[] => rows.filter(({ blockedReason }) => !blockedReason);

export const blockedLine = (reason: string): PlayerLine => ({
  key: "KEENEARS.Tell.blocked",
  data: { reason: { key: reason } },
});
