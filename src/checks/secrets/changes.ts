import { groupBy, present } from "../lists.js";
import type { Snapshot } from "../scene/snapshot.js";
import type { SecretChange, SecretEvent, SecretEvents, UnseenReason } from "../storage/secrets.js";
import { isRevealed, lastOfTrap, type Secret, secretsIn, type TrapState } from "./secret.js";

/** What a change to a secret does to the map. */
export interface MapChange {
  /** Players are to see its object. */
  show?: true;
  /** Its object is to be kept from their sight again, by these means. */
  hide?: UnseenReason[];
  /** Its switches are to be on, or off. */
  armed?: boolean;
}

/** A region has no picture, so it is only ever marked. */
function unseenOf({ thing, isFace, events }: Secret): UnseenReason[] | undefined {
  if (!isFace || thing.type === "Region") return undefined;
  return thing.hidden ? (thing.unseen ?? ["hidden"]) : events.findLast(({ unseen }) => unseen)?.unseen;
}

/** Safe to repeat. A secret that is off the map keeps its events, since it may come back. */
export function eventsAfter(
  events: SecretEvent[],
  { drop = [], anyones, add = [] }: SecretChange,
  by: string,
  secret?: Secret,
): SecretEvent[] {
  const added = add.map(({ type, who, unseen }) => ({
    by,
    type,
    who,
    unseen: type === "found" || type === "shown" ? (unseen ?? (secret && unseenOf(secret))) : undefined,
  }));
  const isDropped = (event: SecretEvent): boolean =>
    (anyones === true || event.by === by) &&
    drop.some(({ type = event.type, who = event.who }) => type === event.type && who === event.who);
  const isRepeated = (event: SecretEvent): boolean =>
    added.some(({ type, who }) => event.by === by && type === event.type && who === event.who);
  return [...events.filter((event) => !isDropped(event) && !isRepeated(event)), ...added];
}

function mapChangeOf(secret: Secret, changes: SecretChange[], after: SecretEvent[]): MapChange {
  const add = changes.flatMap((change) => change.add ?? []);
  const isShowing = ({ type }: Partial<SecretEvent>): boolean => type === "shown";
  // What the GM has revealed by hand may have no event, so only their own word hides it again.
  const wasShown =
    secret.events.some(isShowing) || changes.some(({ anyones, drop }) => anyones && drop?.some(isShowing));
  const [was, is] = [lastOfTrap(secret.events)?.type, lastOfTrap(after)?.type];
  const isSet = is !== was || add.some(({ type }) => type === is);
  return {
    ...(add.some(isShowing) && secret.thing.hidden && unseenOf(secret) && { show: true }),
    ...(wasShown && !after.some(isShowing) && isRevealed(secret) && { hide: unseenOf(secret) ?? ["hidden"] }),
    ...(isSet && is !== "sprung" && { armed: is !== "disarmed" }),
  };
}

export const showing = (secret: string): SecretChange => ({ secret, add: [{ type: "shown" }] });

export const springing = (secret: string): SecretChange => ({
  secret,
  add: [{ type: "sprung" }, { type: "shown" }],
});

export const forgetting = (secret: string): SecretChange => ({ secret, drop: [{}], anyones: true });

/** What is hidden again no longer counts as shown or told. */
export const hiding = (secret: string): SecretChange => ({
  secret,
  drop: [{ type: "shown" }, { type: "told" }],
  anyones: true,
});

/** What puts a secret in a state on the GM's word. */
export function changesToState(secret: Secret, state?: Secret["state"], trap?: TrapState): SecretChange[] {
  const { id } = secret;
  const isNew = state !== undefined && state !== secret.state;
  return present<SecretChange>(
    isNew && state === "shown" && showing(id),
    isNew &&
      state === "hidden" && { ...hiding(id), drop: [{ type: "shown" }, { type: "told" }, { type: "found" }] },
    isNew &&
      state === "found" && {
        ...hiding(id),
        add: secret.events.some(({ type }) => type === "found") ? [] : [{ type: "found" }],
      },
    trap !== secret.trap &&
      trap &&
      (trap === "sprung" && !state ? springing(id) : { secret: id, add: [{ type: trap }] }),
  );
}

/** The events of each secret that these changes alter, and what each does to the map. */
export function outcomeOfChanges(
  snapshot: Snapshot,
  changes: SecretChange[],
  by: string,
): { events: SecretEvents; onMap: [Secret, MapChange][] } {
  const secrets = secretsIn(snapshot);
  const [events, onMap] = [new Map<string, SecretEvent[]>(), Array<[Secret, MapChange]>()];
  for (const same of groupBy(changes, ({ secret }) => secret)) {
    const [{ secret: id }] = same;
    const [secret, stored = []] = [secrets.get(id), snapshot.secretEvents.get(id)];
    const after = same.reduce(
      (latest, change) => eventsAfter(latest, change, by, secret),
      secret?.events ?? stored,
    );
    if (JSON.stringify(after) !== JSON.stringify(stored)) events.set(id, after);
    if (secret) onMap.push([secret, mapChangeOf(secret, same, after)]);
  }
  return { events, onMap };
}
