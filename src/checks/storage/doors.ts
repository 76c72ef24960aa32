import * as v from "valibot";
import { flag, type Format, texts, whole } from "./format.js";

const doorSchema = v.object({
  /** The id that its wall had when the door was first noted, under which everything about it is stored. */
  id: v.string(),
  /** The id that its wall had when it was last seen. */
  wall: v.string(),
  /** From the map's origin, and from the same end as at first. */
  line: v.tuple([v.number(), v.number(), v.number(), v.number()]),
  /** Doors may stand one above another. */
  levels: texts,
  /** That wall runs the other way. */
  turned: flag,
});

/** Where a door stands, so that it is known again after a map tool has drawn its wall anew. */
export type NotedDoor = v.InferOutput<typeof doorSchema>;

export const doorsFormat: Format<{ doors: NotedDoor[] }> = {
  upgrades: [],
  read: whole(v.object({ doors: v.nullish(v.array(doorSchema), []) })),
};
