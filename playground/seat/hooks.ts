import { strict } from "./strict.js";

type Callback = (...args: unknown[]) => unknown;

const listeners = new Map<string, { id: number; callback: Callback; once: boolean }[]>();
let lastId = 0;

function register(hook: string, callback: Callback, once: boolean): number {
  listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, callback, once }]);
  return lastId;
}

/** Callbacks are not awaited, and one's error is logged and stops no other (types: Hooks.onError). */
export function callAll(hook: string, ...args: unknown[]): true {
  const current = listeners.get(hook) ?? [];
  const lasting = current.filter(({ once }) => !once);
  listeners.set(hook, lasting);
  for (const { callback } of current) {
    try {
      callback(...args);
    } catch (error) {
      console.error(`Error thrown in hooked function for ${hook}:`, error);
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on: (hook: string, callback: Callback) => register(hook, callback, false),
  once: (hook: string, callback: Callback) => register(hook, callback, true),
  // Types: Hooks.off takes the id that `on` gave.
  off: (hook: string, id: number) =>
    void listeners.set(
      hook,
      (listeners.get(hook) ?? []).filter((one) => one.id !== id),
    ),
  callAll,
});
