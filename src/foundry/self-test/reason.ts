import { UserError } from "../../checks/user-error.js";
import { localize } from "../language.js";
import { messageOf } from "../report.js";

/** What the report says of an error. Its stack goes to the console, as a warning since the test goes on. */
export function reasonOf(error: unknown): string {
  if (error instanceof UserError) return localize(error.key, error.data);
  console.warn(error);
  return messageOf(error);
}
