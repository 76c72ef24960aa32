import { kindIds, kindOf } from "../kinds/catalogue.js";
import { thingById } from "../scene/doors.js";
import type { Snapshot } from "../scene/snapshot.js";
import { eventsAfter } from "../secrets/changes.js";
import { isHiddenDoor } from "../secrets/secret.js";
import type { History } from "../storage/history.js";
import { sorts } from "../storage/preparation.js";
import {
  BY_HAND,
  type SecretChange,
  type SecretEvent,
  type SecretEvents,
  secretId,
} from "../storage/secrets.js";

/** All that a scene's finds were kept in, before scenes remembered them. */
export interface OldFinds {
  cards: { id: string; remembered: SecretChange[] }[];
  histories: { who: string; history: History }[];
  /** What players were whispered, and the actors that those players own. */
  whispers: { card: string; object: string; actorUuids: string[] }[];
}

/** A history names only the object, so which of its secrets was found follows from the kind of check. */
function foundIn(snapshot: Snapshot, { places }: History): string[] {
  return places
    .filter(({ kind }) => kindIds.includes(kind))
    .flatMap(({ kind, entries }) =>
      entries
        .flatMap(({ covered }) =>
          covered.flatMap(({ id, successes }) => (successes && thingById(snapshot, id)) || []),
        )
        .map((thing) => {
          const wasDoor = isHiddenDoor(thing) || (thing.door && !thing.preparation.cache);
          const isTrap = kindOf(kind).secrets?.sorts.includes("trap");
          return secretId(thing.id, isTrap ? "trap" : wasDoor ? "door" : "cache");
        }),
    );
}

/** A card's events stand on it, so that it can still be undone. The rest are of cards that have been deleted. */
export function eventsCarriedOver(
  snapshot: Snapshot,
  { cards, histories, whispers }: OldFinds,
): SecretEvents {
  const all = new Map<string, SecretEvent[]>();
  const eventsOf = (secret: string): SecretEvent[] => all.get(secret) ?? [];
  function addOnce(secret: string, event: SecretEvent): void {
    if (!eventsOf(secret).some(({ type, who }) => type === event.type && who === event.who))
      all.set(secret, [...eventsOf(secret), event]);
  }

  for (const { id, remembered } of cards) {
    for (const change of remembered) all.set(change.secret, eventsAfter(eventsOf(change.secret), change, id));
  }
  for (const { who, history } of histories) {
    for (const secret of foundIn(snapshot, history)) addOnce(secret, { by: BY_HAND, type: "found", who });
  }
  for (const { card, object, actorUuids } of whispers.filter(
    ({ card }) => !cards.some(({ id }) => id === card),
  )) {
    for (const secret of sorts.map((sort) => secretId(object, sort))) {
      for (const { type, who = "" } of eventsOf(secret))
        if (type === "found" && actorUuids.includes(who)) addOnce(secret, { by: card, type: "told", who });
    }
  }
  return all;
}
