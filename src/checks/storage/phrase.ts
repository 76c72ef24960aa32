import * as v from "valibot";
import type { Phrase } from "../language.js";
import { amount } from "./format.js";

const inner = v.lazy(() => phraseSchema);

export const phraseSchema: v.GenericSchema<Phrase> = v.union([
  v.string(),
  v.object({ key: v.string(), count: amount, data: v.optional(v.record(v.string(), inner)) }),
  v.object({ list: v.array(inner) }),
  v.object({ sentences: v.array(inner) }),
]);
