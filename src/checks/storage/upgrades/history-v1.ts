import * as v from "valibot";
import { questions, type Question } from "../../../rules/rule-set.js";
import { text } from "../format.js";

// Version 1 kept a row for each place: [kind's initial, where, tries, world time, date, tallies]. A tally was named
// "heard", "lifts", "fail<lifts>@<feet>", or after a question or a hidden thing's id.

type Lockout = { lifts: number; feet: number };

const kindByInitial = { l: "listen", d: "doors", t: "traps", n: "notice" } as const;

export const whereSchemaV1 = v.union([v.string(), v.tuple([v.number(), v.number(), text])]);

const rowSchema = v.tuple([
  v.picklist(["l", "d", "t", "n"]),
  whereSchemaV1,
  v.number(),
  v.number(),
  v.number(),
  v.optional(v.record(v.string(), v.number()), {}),
]);

/** Only a region's check had an id for a place and no door. */
export function placeFromV1(kind: string, where: v.InferOutput<typeof whereSchemaV1>): object {
  if (typeof where === "string") return { type: kind === kindByInitial.n ? "region" : "door", id: where };
  const [x, y, level] = where;
  return { type: "spot", x, y, level };
}

function lockoutIn(tally: string): Lockout | undefined {
  const [, lifts, feet] = /^fail(\d+)@(-?\d+)$/.exec(tally) ?? [];
  return lifts && feet ? { lifts: Number(lifts), feet: Number(feet) } : undefined;
}

const questionIn = (tally: string): Question | undefined => questions.find((question) => question === tally);

const isThing = (tally: string): boolean =>
  !["heard", "lifts"].includes(tally) && !questionIn(tally) && !lockoutIn(tally);

export const outcomeFromV1 = (tallies: string[]): Record<string, unknown> => ({
  result: tallies.includes("heard") ? "success" : "unknown",
  covered: tallies.filter(isThing).map((id) => ({ id, result: "unknown" })),
  learned: tallies.map(questionIn).find(Boolean),
  lockout: tallies.map(lockoutIn).find(Boolean),
});

function entryOf([initial, where, tries, time, date, tallies]: v.InferOutput<typeof rowSchema>): object {
  const { heard = 0, lifts = 0 } = tallies;
  const counts = Object.entries(tallies);
  return {
    place: placeFromV1(kindByInitial[initial], where),
    tries,
    successes: heard,
    unknown: tries - heard,
    time,
    date,
    covered: counts.flatMap(([id, count]) =>
      isThing(id) ? [{ id, tries: count, successes: 0, unknown: count }] : [],
    ),
    learned: counts.flatMap(([tally, count]) => {
      const id = questionIn(tally);
      return id ? [{ id, tries: count, successes: count, unknown: 0 }] : [];
    }),
    lifts,
    lockouts: counts.flatMap(([tally, failures]) => {
      const id = lockoutIn(tally);
      return id ? [{ ...id, failures, liftedBy: [] }] : [];
    }),
  };
}

export const historyFromV1: v.GenericSchema = v.pipe(
  v.looseObject({ places: v.array(rowSchema) }),
  v.transform(({ places, ...history }) => ({
    ...history,
    revision: 0,
    places: Object.entries(kindByInitial)
      .map(([initial, kind]) => ({ kind, entries: places.filter((row) => row[0] === initial).map(entryOf) }))
      .filter(({ entries }) => entries.length),
  })),
);
