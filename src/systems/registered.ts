import { isBlank } from "../rules/values.js";
import { at, unlessItThrows } from "./data.js";
import type { Found } from "./reader.js";
import { validValues } from "./sheet-data.js";
import { isUnfilled, sheetField, sheetFields } from "./sheet-fields.js";

/** By its tag, since a record made in another window has another prototype. */
const isPlainRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]" && !at(value, "then");

const isGroup = (path: string): boolean => sheetFields.some((field) => field.path.startsWith(`${path}.`));

/** What cannot be read is NaN, which no field accepts. */
function entriesOf(value: unknown, prefix = ""): [string, unknown][] | undefined {
  if (!isPlainRecord(value)) return undefined;
  return Object.keys(value).flatMap((key) => {
    const path = prefix + key;
    const entries = unlessItThrows((): [string, unknown][] => {
      const child = value[key];
      return (isGroup(path) ? entriesOf(child, `${path}.`) : undefined) ?? [[path, child]];
    });
    return entries ?? [[path, NaN]];
  });
}

/** What another module's reader returned, by path. Its keys may be nested, dotted or both. */
export const registeredValues = (registered: unknown): Found =>
  Object.fromEntries(unlessItThrows(() => entriesOf(registered)) ?? []);

/** The fields that are unknown or make no sense, or `[""]` for what is no record at all. Never throws. */
export function faultsIn(registered: unknown): string[] {
  const entries = unlessItThrows(() => entriesOf(registered));
  if (!entries) return [""];
  const valid = validValues(Object.fromEntries(entries));
  return entries.flatMap(([path, value]) => {
    const field = sheetField(path);
    const isSound = field ? valid.has(path) || isUnfilled(field, value) : isGroup(path) && isBlank(value);
    return isSound ? [] : [path];
  });
}
