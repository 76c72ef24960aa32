import * as v from "valibot";
import { whole, type Format } from "./format.js";

/** Pairs, because Foundry would expand the dots in a key such as "traits.alertness". */
const pathsSchema = v.object({ paths: v.optional(v.array(v.tuple([v.string(), v.string()])), []) });

/** Where the GM says each input lives in an actor's data. */
export const pathsFormat: Format<v.InferOutput<typeof pathsSchema>> = {
  upgrades: [],
  read: whole(pathsSchema),
};
