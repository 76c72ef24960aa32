import * as v from "valibot";
import { questions } from "../../../rules/rule-set.js";
import type { Drawing } from "../../parts/card.js";
import { termsSchema, type Card, type RolledCheck } from "../../storage/card.js";
import { flag } from "../../storage/format.js";
import { hearingSchema, type Hearing } from "../../storage/hearing.js";
import { lockoutIdSchema } from "../../storage/history.js";
import { phraseSchema } from "../../storage/phrase.js";
import { inputsSchema } from "../../storage/spec.js";

const question = v.picklist(questions);

export const listenSchema = v.object({
  hearings: v.array(hearingSchema),
  /** The GM has said that conditions have improved. */
  improved: flag,
});

export const listenerSchema = v.object({
  /** Which of the check's hearings is theirs. */
  hearing: v.number(),
  strain: v.optional(v.object({ used: v.number(), limit: v.number() })),
  question: v.optional(question),
  answer: v.optional(phraseSchema),
  learned: v.optional(v.array(question)),
  /** The lockout that a failure starts or adds to. */
  lockout: v.optional(lockoutIdSchema),
  /** What a later contest needs to read the same roll again. */
  basis: v.optional(
    v.object({
      character: v.record(v.string(), v.unknown()),
      situation: inputsSchema,
      modifiers: termsSchema,
    }),
  ),
});

export type ListenDetail = v.InferOutput<typeof listenSchema>;
export type Listener = v.InferOutput<typeof listenerSchema>;
export type ListenCheck = RolledCheck<ListenDetail, Listener>;
export type ListenDrawing = Drawing<ListenDetail, Listener>;

const isListen = (check: RolledCheck): check is ListenCheck => check.spec.kind === "listen";

export const hearingsOf = ({ checks }: Card): Hearing[] =>
  checks.filter(isListen).flatMap(({ detail }) => detail.hearings);
