import { readChoice, type Field } from "./field.js";
import { isBlank, isRecord, nest, readValues, valueAt } from "./values.js";

function describe(value: unknown): string {
  if (typeof value === "string") return `"${value.slice(0, 40)}"`;
  if (Array.isArray(value)) return "an array";
  return isRecord(value) ? "an object" : String(value);
}

/** An error for a programmer, which names the argument at fault. */
export function badArgument(name: string, message: string, value: unknown): TypeError {
  return new TypeError(`${name} ${message}, but is ${describe(value)}.`);
}

export function oneOf<Option extends string>(
  name: string,
  options: readonly Option[],
  value: unknown,
): Option {
  const option = readChoice(options, value);
  if (!option) throw badArgument(name, `must be one of ${options.join(", ")}`, value);
  return option;
}

export function objectArgument(name: string, value: unknown): Record<string, unknown> {
  if (value === undefined || value === null) return {};
  if (!isRecord(value)) throw badArgument(name, "must be an object", value);
  return value;
}

/** The clean values of the fields that an argument has. Its other properties are ignored. */
export function fieldsArgument(
  name: string,
  fields: readonly Field[],
  value: unknown,
): Record<string, unknown> {
  const data = objectArgument(name, value);
  for (const { path } of fields) {
    const keys = path.split(".");
    for (let depth = 1; depth < keys.length; depth++) {
      const group = keys.slice(0, depth).join(".");
      if (!isBlank(valueAt(data, group))) objectArgument(`${name}.${group}`, valueAt(data, group));
    }
  }
  const { accepted, rejected } = readValues(fields, data);
  const [fault] = rejected;
  if (fault)
    throw badArgument(`${name}.${fault.path}`, `must be ${fault.expects}`, valueAt(data, fault.path));
  return nest(accepted);
}
