import { UserError } from "../checks/user-error.js";
import { asHtml, localize } from "./language.js";

export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](asHtml(text));
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What to tell the user. Anything but a refusal is a fault, so its stack goes to the console too. */
export function explain(error: unknown): string {
  if (error instanceof UserError) return localize(error.key, error.data);
  console.error(error);
  return localize("KEENEARS.Error.unexpected", { message: messageOf(error) });
}

/** Runs something that a user or Foundry set off. Whatever goes wrong is shown, and never reaches the caller. */
export function safely(action: () => unknown): void {
  const run = async (): Promise<unknown> => action();
  run().catch((error: unknown) => notify(error instanceof UserError ? "warn" : "error", explain(error)));
}
