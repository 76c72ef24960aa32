import * as v from "valibot";

/** What a message of version 1 says is only in its content. */
export const toldFromV1: v.GenericSchema = v.pipe(
  v.object({ check: v.string() }),
  v.transform(({ check }) => ({ check, lines: [] })),
);

/** Up to version 2 of cards and messages, what the API calls barred was blocked. */
export const keyFromV2 = (key: string): string =>
  key.replace(".Blocked.", ".Barred.").replace(".Tell.blocked", ".Tell.barred");

/** A phrase has keys at any depth, beside words that people wrote. */
const linesFromV2 = (lines: unknown[]): unknown =>
  JSON.parse(JSON.stringify(lines), (name, value: unknown) =>
    name === "key" && typeof value === "string" ? keyFromV2(value) : value,
  );

/** A mark of version 2 named an object, and not which secret on it. */
export const toldFromV2: v.GenericSchema = v.pipe(
  v.looseObject({
    lines: v.pipe(v.array(v.unknown()), v.transform(linesFromV2)),
    marks: v.optional(v.array(v.looseObject({}))),
  }),
  v.transform(({ marks, ...told }) => ({
    ...told,
    finds: marks?.map(({ scene, find, direction }) => ({ scene, object: find, direction })),
  })),
);
