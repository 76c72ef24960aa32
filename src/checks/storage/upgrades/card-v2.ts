import * as v from "valibot";
import { scaleOf } from "../../../map/scale.js";
import { amount, flag, text } from "../format.js";
import {
  findSchemaV2,
  mentionFromV2,
  outcomesFromV2,
  rememberedFromV2,
  revealFromV2,
  rowSchemaV2,
} from "./finds-v2.js";
import { placeFromV2, placeSchemaV2 } from "./history-v2.js";
import { keyFromV2, toldFromV2 } from "./told.js";

// A card of version 2 had the fields of every kind on each check and row. Only what has changed is described here; the
// next schema checks the rest.

const recordFromV2 = v.pipe(
  v.looseObject({ kind: v.string(), place: placeSchemaV2 }),
  v.transform((record) => ({ ...record, place: placeFromV2(record.kind, record.place) })),
);

const rowFromV2 = v.pipe(
  v.looseObject({ ...rowSchemaV2.entries, blockedReason: text, record: v.optional(recordFromV2) }),
  v.transform(({ blockedReason, post, strain, question, answer, learned, lockout, basis, ...row }) => ({
    ...row,
    barredReason: blockedReason && keyFromV2(blockedReason),
    detail:
      post === undefined ? undefined : { hearing: post, strain, question, answer, learned, lockout, basis },
  })),
);

const participantFromV2 = v.pipe(
  v.looseObject({}),
  v.transform(({ spot, ...participant }) => ({ ...participant, position: spot })),
);

const checkSchema = v.looseObject({
  spec: v.looseObject({ participants: v.array(participantFromV2) }),
  rows: v.array(rowFromV2),
  posts: v.array(v.looseObject({ nearby: v.array(v.looseObject({ distance: v.number(), feet: amount })) })),
  finds: v.array(findSchemaV2),
});

const stepSchema = v.looseObject({
  changes: v.optional(v.array(v.looseObject({ record: recordFromV2 }))),
  find: v.optional(findSchemaV2),
  shown: flag,
  messages: v.optional(v.array(toldFromV2)),
  kept: v.optional(v.array(toldFromV2)),
});

const cardSchema = v.looseObject({
  unit: v.string(),
  undone: v.boolean(),
  checks: v.array(checkSchema),
  job: v.looseObject({ steps: v.array(stepSchema) }),
});

function upgrade({ checks, job: { steps, ...job }, ...card }: v.InferOutput<typeof cardSchema>): object {
  // A card that began as version 1 has distances only in its own unit.
  const { feetPerUnit } = scaleOf({ size: 1, distance: 1, units: card.unit });
  const owed = steps.flatMap(({ find }) => find?.id ?? []);
  return {
    ...card,
    remembered: checks.flatMap((check) =>
      rememberedFromV2(check, { audience: card.audience, undone: card.undone, owed }),
    ),
    checks: checks.map(({ posts, improved, alerted, finds, ...check }) => {
      const rows = check.rows.map((row) => ({ ...row, outcomes: outcomesFromV2(row, finds) }));
      const hearings = posts.map((post) => ({
        ...post,
        nearby: post.nearby.map((one) => ({
          ...one,
          feet: one.feet ?? Math.round(one.distance * feetPerUnit),
        })),
      }));
      // Each kind keeps what is its own of these.
      return { ...check, rows, secrets: finds.map(mentionFromV2), detail: { hearings, improved, alerted } };
    }),
    pending: {
      ...job,
      writes: steps.map(({ find, shown = false, ...step }) =>
        find ? { type: "secrets", secrets: revealFromV2(find, shown) } : step,
      ),
    },
  };
}

export const cardFromV2: v.GenericSchema = v.pipe(cardSchema, v.transform(upgrade));
