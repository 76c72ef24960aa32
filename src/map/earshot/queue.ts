import type { Stop } from "./stops.js";

interface Entry {
  stop: Stop;
  /** The least that the whole way can measure if it goes by this stop. */
  estimate: number;
}

/** A binary heap with the lowest estimate on top. */
export type Queue = Entry[];

/** Fills the hole at `index` with the entry, or with a parent that belongs below it. */
export function enqueue(queue: Queue, entry: Entry, index = queue.length): void {
  const above = (index - 1) >> 1;
  const parent = index > 0 ? queue[above] : undefined;
  if (parent && parent.estimate > entry.estimate) {
    queue[index] = parent;
    enqueue(queue, entry, above);
  } else queue[index] = entry;
}

export function dequeue(queue: Queue): Entry | undefined {
  const top = queue[0];
  const last = queue.pop();
  if (!last || last === top) return top;
  // The hole left on top sinks to the bottom, and the last entry rises from there.
  let hole = 0;
  for (let child = 1; ; child = 2 * hole + 1) {
    const left = queue[child];
    const right = queue[child + 1];
    if (!left) break;
    const goRight = right && right.estimate < left.estimate;
    queue[hole] = goRight ? right : left;
    hole = goRight ? child + 1 : child;
  }
  enqueue(queue, last, hole);
  return top;
}
