import { shortened } from "../../checks/storage/text.js";
import { badArgument } from "../../rules/arguments.js";
import { faultsIn } from "../../systems/index.js";
import { language, localize } from "../language.js";
import { messageOf, notify } from "../report.js";

type Read = (actor: Actor) => unknown;

/** By game system, the readers that systems and macros have brought. */
const readers = new Map<string, { read: Read; reported?: boolean }>();

export function registerReader(systemId: unknown, read: unknown): void {
  if (typeof systemId !== "string" || !systemId.trim())
    throw badArgument("systemId", "must be the id of a game system", systemId);
  if (typeof read !== "function") throw badArgument("read", "must be a function", read);
  readers.set(systemId.trim(), { read: read as Read });
}

export const hasRegisteredReader = (): boolean => readers.has(game.system.id);

/** What the registered reader gives. Undefined if there is none or it fails outright, and then ours is used. */
export function registeredValuesOf(actor: Actor): unknown {
  const reader = readers.get(game.system.id);
  if (!reader) return undefined;
  const report = (fault: "threw" | "noRecord" | "fields", detail = ""): undefined => {
    if (reader.reported || !game.user.isGM) return;
    reader.reported = true;
    const data = { system: game.system.id, name: shortened(actor.name), detail: shortened(detail) };
    notify("warn", localize(`KEENEARS.Reader.${fault}`, data));
  };
  try {
    const values = reader.read(actor);
    const fields = faultsIn(values);
    if (fields.includes("")) return report("noRecord");
    if (fields.length) report("fields", language().list(fields));
    return values;
  } catch (error) {
    return report("threw", messageOf(error));
  }
}
