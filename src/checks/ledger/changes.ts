import { kinds } from "../order.js";
import { maybe, names } from "../stored.js";
import { whenSchema, whereSchema, type Ledger, type Place } from "./ledger.js";
import { placeAt } from "./places.js";
import { LISTENS_KEPT } from "./strain.js";
import { lifted, retallied } from "./tallies.js";

/** What one attempt adds to a ledger, with all that is needed to take it out again. */
export const entrySchema = is.object({
  key: is.string(),
  name: is.string(),
  resets: is.number(),
  kind: is.enums(kinds),
  where: whereSchema,
  /** The place's tries, with this one. */
  tries: is.number(),
  when: whenSchema,
  previous: maybe(whenSchema),
  tallies: names,
  /** The run of strain that it belongs to, if the rules have strain. */
  run: maybe(is.number()),
});

export const changeSchema = is.object({
  op: is.enums(["count", "uncount", "retally", "lift"] as const),
  entry: entrySchema,
  /** For "retally": what the entry's tallies used to be. */
  former: maybe(names),
});

export type Entry = is.Infer<typeof entrySchema>;
export type Change = is.Infer<typeof changeSchema>;

function changedPlace(place: Place, { op, entry, former = [] }: Change): Place {
  switch (op) {
    case "count":
      return { ...retallied(place, [], entry.tallies), tries: place.tries + 1, last: entry.when };
    case "uncount": {
      const last = (place.tries === entry.tries && entry.previous) || place.last;
      return { ...retallied(place, entry.tallies, []), tries: place.tries - 1, last };
    }
    case "retally":
      return retallied(place, former, entry.tallies);
    case "lift":
      return lifted(place);
  }
}

function changedListens({ listens }: Ledger, { op, entry }: Change, check: string): Ledger["listens"] {
  if (op === "uncount") return listens.filter((listen) => listen.check !== check);
  if (op !== "count" || entry.run === undefined) return listens;
  return [...listens, { check, run: entry.run, ended: entry.when[0] }].slice(-LISTENS_KEPT);
}

export function applyChange(ledger: Ledger, change: Change, check: string): Ledger {
  const { kind, where, when, resets, name } = change.entry;
  if (resets !== ledger.resets) return ledger;
  const old = placeAt(ledger, kind, where);
  const place = changedPlace(old ?? { kind, where, tries: 0, last: when, tallies: {} }, change);
  const places = old
    ? ledger.places.map((other) => (other === old ? place : other))
    : [...ledger.places, place];
  return {
    ...ledger,
    name,
    places: places.filter(({ tries }) => tries > 0),
    listens: changedListens(ledger, change, check),
  };
}

/** Opening a door improves conditions for everyone who has failed at it. */
export function withDoorOpened(ledger: Ledger, door: string): Ledger {
  const old = placeAt(ledger, "listen", door);
  const place = old && lifted(old);
  if (!place || place === old) return ledger;
  return { ...ledger, places: ledger.places.map((other) => (other === old ? place : other)) };
}
