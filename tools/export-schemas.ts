/** The parts of Foundry's exported scenes and actors that the playground uses, with Foundry's defaults. */
/* eslint-disable @typescript-eslint/explicit-function-return-type -- a schema's type is best inferred */
import * as v from "valibot";
import { newId } from "../playground/world/ids.js";

/** A file that has been through another tool may keep its numbers as text. */
const numeric = v.pipe(
  v.unknown(),
  v.transform((value) =>
    typeof value === "string" && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value,
  ),
  v.number(),
  v.finite(),
);
const number = (fallback: number) => v.nullish(numeric, fallback);
const positive = v.pipe(numeric, v.gtValue(0));
const doorState = v.nullish(v.pipe(numeric, v.picklist([0, 1, 2])), 0);
const flag = (fallback: boolean) => v.nullish(v.boolean(), fallback);
const text = (fallback: string) => v.nullish(v.string(), fallback);
const optional = <T extends v.GenericSchema>(schema: T) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
const list = <T extends v.GenericSchema>(entry: T) => v.nullish(v.array(entry), () => []);
const data = v.nullish(v.record(v.string(), v.unknown()), () => ({}));
const levels = v.optional(v.array(v.string()));

const id = v.pipe(v.string(), v.regex(/^[\w-]+$/, "Invalid id: Expected letters and digits"));
const source = {
  _id: v.nullish(id, newId),
  flags: data,
};
const stats = v.nullish(
  v.object({ systemId: v.nullish(v.string()), coreVersion: text("13"), exportSource: data }),
  {},
);
const point = { x: number(0), y: number(0) };
const box = { ...point, width: number(1), height: number(1) };

const bound = v.nullish(numeric, null);
const threshold = v.object({ light: bound, sight: bound, sound: bound, attenuation: flag(false) });
const wall = v.object({
  ...source,
  c: v.strictTuple([numeric, numeric, numeric, numeric]),
  door: doorState,
  ds: doorState,
  sound: number(20),
  move: number(20),
  sight: number(20),
  dir: number(0),
  threshold: v.nullish(threshold, {}),
  levels,
});

const token = v.object({
  ...source,
  ...box,
  name: text(""),
  hidden: flag(false),
  alpha: number(1),
  disposition: number(-1),
  actorId: v.nullish(v.string(), null),
  actorLink: flag(false),
  delta: v.nullish(v.object({ system: data, flags: data }), {}),
  elevation: number(0),
  texture: v.nullish(v.object({ src: v.nullish(v.string(), null) }), {}),
  level: v.optional(v.string()),
});

const texture = v.object({ src: v.nullish(v.string(), null), anchorX: number(0.5), anchorY: number(0.5) });
const tile = v.object({
  ...source,
  ...box,
  name: optional(v.string()),
  rotation: number(0),
  alpha: number(1),
  hidden: flag(false),
  texture: v.nullish(texture, {}),
  elevation: number(0),
  levels,
});

const sound = v.object({
  ...source,
  ...point,
  name: v.optional(v.string()),
  elevation: number(0),
  radius: number(0),
  path: v.nullish(v.string(), null),
  walls: flag(true),
  hidden: flag(false),
  volume: number(0.5),
  darkness: v.nullish(v.object({ min: number(0), max: number(1) }), {}),
  levels,
});

const behavior = v.object({
  ...source,
  name: text(""),
  type: v.string(),
  system: data,
  disabled: flag(false),
});
const measure = optional(numeric);
const shape = v.object({
  type: v.string(),
  hole: flag(false),
  x: measure,
  y: measure,
  width: measure,
  height: measure,
  anchorX: measure,
  anchorY: measure,
  rotation: measure,
  radius: measure,
  radiusX: measure,
  radiusY: measure,
  points: optional(v.array(numeric)),
});
const region = v.object({
  ...source,
  name: text("Region"),
  shapes: list(shape),
  behaviors: list(behavior),
  visibility: v.optional(numeric),
  elevation: v.nullish(v.object({ bottom: bound, top: bound, topInclusive: optional(v.boolean()) }), {}),
  levels,
  hidden: optional(v.boolean()),
  ownership: optional(v.record(v.string(), numeric)),
});

const level = v.object({ _id: id, elevation: v.nullish(v.object({ bottom: bound, top: bound }), {}) });

export const sceneSchema = v.object({
  ...source,
  _stats: stats,
  name: v.string(),
  width: v.nullish(positive, 4000),
  height: v.nullish(positive, 3000),
  padding: number(0.25),
  // Every distance rests on the scale, so it is never guessed.
  grid: v.object({ type: number(1), size: positive, distance: positive, units: text("") }),
  walls: v.array(wall),
  tokens: list(token),
  tiles: list(tile),
  sounds: list(sound),
  environment: v.nullish(v.object({ darknessLevel: number(0) }), {}),
  regions: list(region),
  levels: v.optional(v.array(level)),
  notes: list(v.object({ ...point, text: text("") })),
});

const change = v.object({
  key: v.string(),
  mode: number(2),
  value: v.pipe(v.unknown(), v.transform(String)),
});

export const actorSchema = v.object({
  ...source,
  _stats: stats,
  name: v.string(),
  type: v.string(),
  system: v.record(v.string(), v.unknown()),
  items: list(v.object({ _id: source._id, name: v.string(), type: v.string(), system: data })),
  effects: list(v.object({ disabled: flag(false), statuses: list(v.string()), changes: list(change) })),
  prototypeToken: v.nullish(v.object({ actorLink: flag(true), disposition: number(1) }), {}),
});
