/** Keeps count of the work that this frame is waiting for, so that a test can wait until there is none. */
import { LONGEST_PAUSE } from "../world/protocol.js";

const pending = new Set<unknown>();

export const isBusy = (): boolean => pending.size > 0;

export function track<T>(work: Promise<T>): Promise<T> {
  pending.add(work);
  return work.finally(() => pending.delete(work));
}

export function trackTimers(): void {
  const { setTimeout: start, clearTimeout: stop } = window;
  Object.assign(window, {
    setTimeout(callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) {
      const timer = start(() => {
        pending.delete(timer);
        callback(...args);
      }, delay);
      if (delay <= LONGEST_PAUSE) pending.add(timer);
      return timer;
    },
    clearTimeout(timer?: number) {
      pending.delete(timer);
      stop(timer);
    },
  });
}

/** A response is handed over only once its body has come, so that reading it leaves no gap in the count. */
export function trackFetches(): void {
  const { fetch: start } = window;
  const fetchWhole: typeof fetch = async (...request) => {
    const response = await start(...request);
    await response.clone().arrayBuffer();
    return response;
  };
  window.fetch = (...request) => track(fetchWhole(...request));
}

export function fetchText(path: string): Promise<string> {
  return track(
    fetch(path).then((response) => {
      if (!response.ok) throw new Error(`${path} could not be loaded.`);
      return response.text();
    }),
  );
}
