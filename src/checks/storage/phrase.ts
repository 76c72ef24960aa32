import * as v from "valibot";
import { amount } from "./format.js";

/** Words that each reader gets in their own language. A plain string is what somebody wrote, and stays as it is. */
export type Phrase =
  | string
  | { list: Phrase[] }
  | { sentences: Phrase[] }
  | { key: string; count?: number; data?: Record<string, Phrase> };

const inner = v.lazy(() => phraseSchema);

export const phraseSchema: v.GenericSchema<Phrase> = v.union([
  v.string(),
  v.object({ key: v.string(), count: amount, data: v.optional(v.record(v.string(), inner)) }),
  v.object({ list: v.array(inner) }),
  v.object({ sentences: v.array(inner) }),
]);
