import * as v from "valibot";
import { type Format, whole } from "./format.js";
import { specSchema } from "./spec.js";

const arrivalSchema = v.object({ scene: v.string(), spec: specSchema });

/** A token's move into a region or a trap, whose check has not been rolled yet. */
export type Arrival = v.InferOutput<typeof arrivalSchema>;

export const arrivalsFormat: Format<{ arrivals: Arrival[] }> = {
  upgrades: [],
  read: whole(v.object({ arrivals: v.optional(v.array(arrivalSchema), []) })),
};
