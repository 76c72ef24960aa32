import * as v from "valibot";
import { roomSides } from "../../map/room/measure.js";
import { flag, text } from "./format.js";

export const MAX_ROOM_FEET = 150;

export const areas = ["reach", "room"] as const;

/** What a check covers. With nothing given, a search covers what is in reach. */
export const scopeSchema = v.object({
  area: v.optional(v.picklist(areas)),
  /** Only these sides of the room. */
  sides: v.optional(v.pipe(v.array(v.picklist(roomSides)), v.maxLength(roomSides.length))),
  /** No further into the room than so many feet. */
  within: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_ROOM_FEET))),
  /** Everyone covers everything. */
  thorough: flag,
  /** The id of the one door, token or tile that is searched. */
  object: text,
  /** The id of the one secret that is worked on. */
  secret: text,
});

export type Scope = v.InferOutput<typeof scopeSchema>;
