import { isLocked, stamped, type Format, type Stored } from "../../checks/storage/format.js";
import { UserError } from "../../checks/user-error.js";
import { nest, valueAt } from "../../rules/values.js";
import { answerTo } from "./queue.js";

export const MODULE_ID = "keen-ears";

export interface Flagged {
  flags?: object;
}

interface Writable {
  update(changes: { flags: { [MODULE_ID]: Record<string, unknown> } }): Promise<unknown>;
}

/** Unvalidated: anyone may have written anything. */
export function flagOf({ flags }: Flagged, key: string): unknown {
  const ours: unknown = flags && Reflect.get(flags, MODULE_ID);
  return ours ? valueAt(ours, key) : undefined;
}

/** Merges into our flags in one update. Resolves to false if nothing was written. */
export async function writeFlags(document: Writable, flags: Record<string, unknown>): Promise<boolean> {
  return Boolean(await answerTo(document.update({ flags: { [MODULE_ID]: flags } })));
}

export function refuseIfLocked(stored: Stored<unknown>, name: string): void {
  if (stored.fault && isLocked(stored))
    throw new UserError(`KEENEARS.Fault.${stored.fault.reason}`, { name });
}

/** Clears the damaged fields of a flag, or all of it if nothing can be read. */
export async function resetDamaged(
  document: Writable,
  key: string,
  format: Format<unknown>,
  { fault }: Stored<unknown>,
): Promise<void> {
  if (fault?.reason !== "damaged") return;
  await writeFlags(document, { [key]: stamped(format, nest(fault.fields.map((path) => [path, null]))) });
}
