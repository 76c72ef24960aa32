import { characterFields } from "../../rules/catalogue.js";
import type { Field } from "../../rules/field.js";

/** How a sheet's number is to be read: the die, and how its roll must compare with the number. */
export const scales = {
  percent: [100, "<="],
  inSix: [6, "<="],
  inTwelve: [12, "<="],
  inTwenty: [20, "<="],
  highD6: [6, ">="],
  highD12: [12, ">="],
  highD20: [20, ">="],
  highD100: [100, ">="],
} as const;

export type PathScale = keyof typeof scales;

/** By field, the paths that the GM typed. A scale is a further entry, such as "hearNoise:scale". */
export type Paths = Record<string, string>;

export interface PathRow {
  path: string;
  /** Only a chance has one. */
  scale?: PathScale;
}

const allScales = Object.keys(scales) as PathScale[];

/** The scale of an unmarked path. */
export function ownScale(field: string): PathScale | undefined {
  if (field.startsWith("inSix.")) return "inSix";
  return ["hearNoise", "findTraps", "removeTraps"].includes(field) ? "percent" : undefined;
}

/** The rows to offer for these fields. `onDie` has none, since a row for `inSix` can be marked with any die. */
export function pathFields(
  fields: readonly Field[] = characterFields,
): { field: string; scales: PathScale[] }[] {
  const offered = fields.filter(
    ({ path, access, rolled }) => !access && !rolled && !path.startsWith("onDie"),
  );
  return [...offered.map(({ path }) => path), "stealth", "creatureType"].map((field) => ({
    field,
    scales: ownScale(field) ? allScales : [],
  }));
}

export function pathRow(paths: Paths, field: string): PathRow {
  const own = ownScale(field);
  const marked = allScales.find((scale) => scale === paths[`${field}:scale`]);
  return { path: paths[field] ?? "", scale: own && (marked ?? own) };
}

/** Changes a row's path, its scale or both. A blank path and a field's own scale are not stored. */
export function withPathRow(paths: Paths, field: string, change: { path?: string; scale?: string }): Paths {
  const row = pathRow(paths, field);
  const { path = row.path, scale = row.scale ?? "" } = change;
  const changed = {
    ...paths,
    [field]: path.trim(),
    [`${field}:scale`]: scale === ownScale(field) ? "" : scale,
  };
  return Object.fromEntries(Object.entries(changed).filter(([, value]) => value));
}
