import * as v from "valibot";
import { whole, type Format } from "./format.js";
import { MAX_PIXELS } from "./position.js";

const pixels = v.pipe(v.number(), v.minValue(-MAX_PIXELS), v.maxValue(MAX_PIXELS));

const anchorsSchema = v.object({
  origin: v.object({ x: pixels, y: pixels }),
  walls: v.array(v.object({ id: v.string(), line: v.tuple([pixels, pixels, pixels, pixels]) })),
});

/** Where the map's origin was on its scene, and where a few of its walls were at that time. */
export type Anchors = v.InferOutput<typeof anchorsSchema>;

export const anchorsFormat: Format<Anchors> = { upgrades: [], read: whole(anchorsSchema) };
