import { answerTo } from "../storage/queue.js";

const PATIENCE_MS = 4000;

const POLL_MS = 20;

/** Asks until the answer is truthy. When time runs out it gives the last answer, for the judgement to find wrong. */
export async function until<T>(look: () => T | Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const answer = await look();
    if (answer || Date.now() > deadline) return answer;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** The types list each hook by name, and give some of them too few arguments. */
interface AnyHooks {
  on(name: string, callback: (...given: never[]) => void): number;
  off(name: string, id: number): void;
}

/** What `note` makes of each call of a hook while an action runs. It gives an empty list for a call that is of no interest. */
export async function heardDuring<T>(
  notes: Record<string, (...given: never[]) => T[]>,
  action: (heard: T[]) => Promise<unknown>,
): Promise<T[]> {
  const hooks = Hooks as unknown as AnyHooks;
  const heard: T[] = [];
  const ids = Object.entries(notes).map(
    ([name, note]) => [name, hooks.on(name, (...given) => void heard.push(...note(...given)))] as const,
  );
  try {
    await answerTo(action(heard));
    return heard;
  } finally {
    for (const [name, id] of ids) hooks.off(name, id);
  }
}
