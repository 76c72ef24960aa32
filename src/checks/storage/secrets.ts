import * as v from "valibot";
import { flag, type Format, text, whole } from "./format.js";
import type { Sort } from "./preparation.js";

export const secretKinds = [
  "secretDoor",
  "concealedDoor",
  "minorTrap",
  "majorTrap",
  "cache",
  "clue",
] as const;
export type SecretKind = (typeof secretKinds)[number];

export function sortOf(kind: SecretKind): Sort {
  if (kind === "cache" || kind === "clue") return kind;
  return kind === "minorTrap" || kind === "majorTrap" ? "trap" : "door";
}

/** An object holds at most one secret of each sort. */
export const secretId = (object: string, sort: Sort): string => `${object}-${sort}`;

export const objectOf = (secret: string): string => secret.slice(0, secret.lastIndexOf("-"));

/** How a card refers to a secret. It has enough to go on reading well once that is off the map. */
export const mentionSchema = v.object({
  id: v.string(),
  /** The id of its wall, token, tile or region. */
  on: v.string(),
  kind: v.picklist(secretKinds),
  name: text,
  note: text,
  words: text,
  assumed: flag,
});

export type Mention = v.InferOutput<typeof mentionSchema>;

/** What keeps a token or tile from the players' sight: Foundry's switch, no opacity, or the invisible status. */
export const unseenReasons = ["hidden", "transparent", "invisible"] as const;
export type UnseenReason = (typeof unseenReasons)[number];

const happening = {
  /** `toldSafe` is the telling of a disarming. */
  type: v.picklist(["found", "told", "shown", "disarmed", "toldSafe", "sprung", "armed"]),
  /** An actor's UUID. What is told with none is told to the whole party. */
  who: text,
  /** What kept the secret's object from the players' sight just then, if showing the secret shows that. */
  unseen: v.optional(v.array(v.picklist(unseenReasons))),
};

/** An event's `by`, where it stands on no card. */
export const BY_HAND = "";

const eventSchema = v.object({
  ...happening,
  /** The id of the card that it stands on, so that an undo takes back no more than its own. */
  by: v.string(),
});

/** One thing that has become of a secret. Its state is what its events add up to. */
export type SecretEvent = v.InferOutput<typeof eventSchema>;

/** By the id of the secret, and in order. */
export type SecretEvents = ReadonlyMap<string, SecretEvent[]>;

export const secretChangeSchema = v.object({
  secret: v.string(),
  /** The events that match any of these are taken back first: those of the same card, or else `anyones`. */
  drop: v.optional(v.array(v.partial(v.object(happening)))),
  anyones: flag,
  add: v.optional(v.array(v.object(happening))),
});

export type SecretChange = v.InferOutput<typeof secretChangeSchema>;

const sceneSchema = v.object({
  scene: v.nullish(v.string()),
  events: v.nullish(v.record(v.string(), v.unknown()), {}),
});
const eventsSchema = v.array(eventSchema);

/** Damage to one secret's events costs only that secret. */
export const secretsFormat: Format<{ events: SecretEvents }> = {
  upgrades: [],
  read(raw) {
    const { value, fault } = whole(sceneSchema)(raw);
    if (!value) return { fault };
    const [events, fields] = [new Map<string, SecretEvent[]>(), Array<string>()];
    for (const [id, list] of Object.entries(value.events)) {
      if (v.is(eventsSchema, list)) events.set(id, list);
      else if (list !== null) fields.push(`events.${id}`);
    }
    return {
      value: { events },
      ...(fields.length > 0 && { fault: { reason: "damaged", fields } }),
    };
  },
};
