import * as v from "valibot";

// Version 2 left out a side that it did not know, and kept a search of unknown ground as a spot.

export const placeSchemaV2 = v.looseObject({ type: v.string(), side: v.optional(v.string()) });

export function placeFromV2(kind: string, place: v.InferOutput<typeof placeSchemaV2>): object {
  if (place.type === "door") return { ...place, side: place.side ?? "unknown" };
  if (place.type !== "spot") return place;
  return { ...place, type: kind === "doors" || kind === "traps" ? "unknownGround" : "position" };
}

const groupFromV2 = v.pipe(
  v.object({ kind: v.string(), entries: v.array(v.looseObject({ place: placeSchemaV2 })) }),
  v.transform(({ kind, entries }) => ({
    kind,
    entries: entries.map((entry) => ({ ...entry, place: placeFromV2(kind, entry.place) })),
  })),
);

export const historyFromV2: v.GenericSchema = v.pipe(
  v.looseObject({ places: v.array(groupFromV2) }),
  v.transform(({ jobs, ...history }) => ({ ...history, applied: jobs })),
);
