/** Drops the items that do not apply. */
export const present = <T>(...items: (T | false | 0 | "" | undefined)[]): T[] =>
  items.filter((item): item is T => Boolean(item));

export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** The groups are in the order of their first members. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
