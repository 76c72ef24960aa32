/** Each user's computer has a clock of its own, and the server has another (Foundry #12718, #14664). */
import { LONGEST_PAUSE, type HeldTimer } from "../world/protocol.js";
import { isV14, session, setup } from "./link.js";

/** Shorter timers only let the page draw or an animation end, and keep real time under a manual clock too. */
const SHORTEST_HELD = 1000;

const realDate = Date.now;
const held = new Map<number, HeldTimer & { fire(): void }>();
let { skippedMs } = session;
// Below zero, where no id of a real timer is.
let lastId = 0;

const serverDate = (): number => realDate() + skippedMs;

export function installClock(): void {
  const skewMs = setup.skewMs?.[session.userId] ?? 0;
  if (skewMs || setup.clock === "manual") Date.now = () => serverDate() + skewMs;
  if (setup.clock === "manual") holdTimers();
}

function holdTimers(): void {
  const { setTimeout: start, clearTimeout: stop } = window;
  Object.assign(window, {
    setTimeout(callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) {
      if (delay < SHORTEST_HELD) return start(callback, delay, ...args);
      const fire = (): void => void start(callback, 0, ...args);
      held.set(--lastId, { due: skippedMs + delay, isPause: delay <= LONGEST_PAUSE, fire });
      return lastId;
    },
    clearTimeout(timer = 0) {
      if (!held.delete(timer)) stop(timer);
    },
  });
}

export const heldTimers = (): HeldTimer[] => [...held.values()];

/** Puts a manual clock so far ahead of the real one, and fires the timers that fall due. */
export function setClock(ms: number): void {
  skippedMs = ms;
  for (const [id, { due, fire }] of [...held].sort(([, a], [, b]) => a.due - b.due)) {
    if (due > skippedMs) break;
    held.delete(id);
    fire();
  }
}

/** In v13 it is from the author's clock. In v14 it starts as null (types); that the server fills it in is assumed. */
export const newTimestamp = (): number => (isV14 ? serverDate() : Date.now());
