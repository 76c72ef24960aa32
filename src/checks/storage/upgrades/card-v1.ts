import * as v from "valibot";
import { text, texts } from "../format.js";
import { outcomeFromV1, placeFromV1, whereSchemaV1 } from "./history-v1.js";

// A card of version 1 held one check. Only what has changed is described here; the next schema checks the rest.

const whenSchema = v.pipe(
  v.tuple([v.number(), v.number()]),
  v.transform(([time, date]) => ({ time, date })),
);

const recordFromV1 = v.pipe(
  v.looseObject({
    kind: v.string(),
    where: whereSchemaV1,
    when: whenSchema,
    previous: v.optional(whenSchema),
    tallies: texts,
  }),
  v.transform(({ where, when, tallies, ...record }) => ({
    ...record,
    ...when,
    place: placeFromV1(record.kind, where),
    outcome: outcomeFromV1(tallies),
  })),
);

const rowSchema = v.pipe(
  v.looseObject({
    bar: text,
    entry: v.optional(recordFromV1),
    outcomes: v.optional(v.object({ failure: texts })),
  }),
  v.transform(({ member, bar, readings, entry, discovery, site, outcomes, ...row }) => ({
    ...row,
    character: member,
    blockedReason: bar?.replace(".Bar.", ".Blocked."),
    outcomes: readings,
    record: entry,
    firstTimeRoll: discovery,
    post: site,
    lockout: outcomeFromV1(outcomes?.failure ?? []).lockout,
  })),
);

const ops: Record<string, string> = { count: "add", uncount: "remove", retally: "amend", lift: "lift" };

const changeFromV1 = v.pipe(
  v.object({ op: v.string(), entry: recordFromV1, former: v.optional(texts) }),
  v.transform(({ op, entry, former }) => ({
    op: ops[op],
    record: entry,
    former: former && outcomeFromV1(former),
  })),
);

const stepTypes: Record<string, string> = {
  counters: "history",
  discoveries: "keepRolls",
  undiscoveries: "forgetRolls",
  clock: "advanceClock",
  unclock: "rewindClock",
};

const cardSchema = v.looseObject({
  order: v.looseObject({ participants: v.array(v.looseObject({})) }),
  faults: v.array(v.object({ name: v.string(), fault: v.string() })),
  rows: v.array(rowSchema),
  sites: v.array(v.looseObject({})),
  finds: v.array(v.looseObject({})),
  clock: v.looseObject({}),
  job: v.looseObject({
    steps: v.array(v.looseObject({ type: v.string(), changes: v.optional(v.array(changeFromV1)) })),
  }),
});

function upgrade({
  order,
  faults,
  rows,
  sites,
  finds: oldFinds,
  improved,
  job,
  ...card
}: v.InferOutput<typeof cardSchema>): Record<string, unknown> {
  const finds = oldFinds.map((find): Record<string, unknown> => ({
    ...find,
    showedDoor: Boolean(find.revealed && find.hidden),
  }));
  // What there was to notice, as the GM last left it, was kept as a hint.
  const isNotice = order.kind === "notice";
  // Which hints the GM wrote was not kept. A clear one may hold tokens' names, which must not be repeated.
  const posts = isNotice ? [] : sites.map((site) => ({ ...site, own: site.clarity !== "clear" }));
  const spec = {
    ...order,
    participants: order.participants.map(({ member, ...participant }) => ({
      ...participant,
      character: member,
    })),
    text: isNotice ? sites[0]?.hint : order.text,
  };
  const steps = job.steps.map(({ type, find, tellings, ...step }) => ({
    ...step,
    type: stepTypes[type] ?? type,
    find: finds.find(({ id }) => id === find),
    messages: tellings,
  }));
  return {
    ...card,
    scene: order.scene,
    faults: faults.map(({ name, fault }) => ({ name, reason: fault, fields: [] })),
    checks: [{ spec, seconds: card.clock.seconds, rows, posts, finds, improved }],
    job: { ...job, steps },
  };
}

export const cardFromV1: v.GenericSchema = v.pipe(cardSchema, v.transform(upgrade));
