let last: Promise<unknown> = Promise.resolve();

/** Foundry has no transactions, so everything that reads, decides and writes takes its turn here. */
export function enqueue<T>(task: () => Promise<T>): Promise<T> {
  const result = last.then(task);
  last = result.catch(() => undefined);
  return result;
}
