import { strict } from "./strict.js";

type Test<T> = (entry: T) => unknown;

/** Unlike a Map, it iterates over its values (types: foundry.utils.Collection). */
export class Collection<T extends { id: string }> {
  constructor(
    name: string,
    private readonly read: () => T[],
  ) {
    return strict(name, this);
  }

  get contents(): T[] {
    return this.read();
  }
  get size(): number {
    return this.contents.length;
  }
  get(id: unknown): T | undefined {
    return this.find((entry) => entry.id === id);
  }
  has(id: unknown): boolean {
    return this.get(id) !== undefined;
  }
  find(test: Test<T>): T | undefined {
    return this.contents.find(test);
  }
  filter(test: Test<T>): T[] {
    return this.contents.filter(test);
  }
  some(test: Test<T>): boolean {
    return this.contents.some(test);
  }
  map<U>(transform: (entry: T) => U): U[] {
    return this.contents.map(transform);
  }
  [Symbol.iterator](): Iterator<T> {
    return this.contents.values();
  }
}

/** A live view of stored data, in which each entry is always the same document. */
export function documents<S extends object, T extends { id: string }>(
  name: string,
  sources: S[],
  create: (source: S) => T,
): Collection<T> {
  const made = new WeakMap<S, T>();
  return new Collection(name, () =>
    sources.map((source) => {
      const document = made.get(source) ?? create(source);
      made.set(source, document);
      return document;
    }),
  );
}
