import { UserError } from "../../checks/user-error.js";

const PATIENCE_SECONDS = 10;

let last: Promise<unknown> = Promise.resolve();

/** Foundry has no transactions, so everything that reads, decides and writes takes its turn here. */
export function enqueue<T>(task: () => Promise<T>): Promise<T> {
  const result = last.then(task);
  last = result.catch(() => undefined);
  return result;
}

/** What was asked of Foundry may yet happen, or may have happened. */
export class NoAnswer extends UserError {}

/** Whatever the queue waits for goes through here, or one lost answer would stop every later check. */
export function answerTo<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new NoAnswer("KEENEARS.Error.noAnswer", { seconds: PATIENCE_SECONDS }));
    const timer = setTimeout(giveUp, PATIENCE_SECONDS * 1000);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
