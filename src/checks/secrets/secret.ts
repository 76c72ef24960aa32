import { present, unique } from "../lists.js";
import { documentIdOf, type DoorOrTrap, type Snapshot, type Switch } from "../scene/snapshot.js";
import { isMarked, type Particulars, type Preparation, type Sort } from "../storage/preparation.js";
import {
  type Mention,
  objectOf,
  type SecretEvent,
  type SecretEvents,
  secretId,
  type SecretKind,
  sortOf,
} from "../storage/secrets.js";

// What a secret is comes from its object's preparation, and what has become of it from the scene's events. Where the
// map says otherwise, the map is right.

export const secretStates = ["hidden", "found", "shown"] as const;
export const trapStates = ["armed", "disarmed", "sprung"] as const;

export type TrapState = (typeof trapStates)[number];

/** One hidden thing: a door, a trap, a hiding place or a clue. */
export interface Secret extends Mention, Particulars, Pick<Preparation, "opens" | "springs"> {
  thing: DoorOrTrap;
  sort: Sort;
  /** It is a guess that no GM has confirmed. */
  assumed: boolean;
  /** It is what its object looks like, so that to show the one is to show the other. */
  isFace: boolean;
  state: (typeof secretStates)[number];
  trap?: TrapState;
  /** The UUIDs of actors. */
  foundBy: string[];
  /** Those that still count. */
  events: SecretEvent[];
}

/** By id. */
export type Secrets = ReadonlyMap<string, Secret>;

export const isHiddenDoor = ({ door, hidden, standsFor }: DoorOrTrap): boolean =>
  door && hidden && !standsFor;

type Holder = Pick<DoorOrTrap, "door" | "preparation" | "guess">;

/** What an object holds besides being a door. */
function kindsIn({ preparation: { trap, cache, clue }, guess }: Holder): SecretKind[] {
  return present<SecretKind>(
    trap ?? (guess === "majorTrap" && guess),
    (cache || guess === "cache") && "cache",
    clue && "clue",
  );
}

/** A trapped chest looks like a chest, and a trapped door like a door. */
export function faceOf(thing: Holder): Sort | undefined {
  const held = kindsIn(thing).map(sortOf);
  return thing.door ? "door" : (["cache", "trap", "clue"] as const).find((sort) => held.includes(sort));
}

/** In the order of their sorts. A door that has been revealed still counts. */
export function kindsOn(thing: DoorOrTrap, events: SecretEvents): SecretKind[] {
  const { id, door, hidden, standsFor, preparation } = thing;
  const isSecret =
    door && !standsFor && (hidden || preparation.revealed || events.get(secretId(id, "door"))?.length);
  return isSecret
    ? [preparation.concealed ? "concealedDoor" : "secretDoor", ...kindsIn(thing)]
    : kindsIn(thing);
}

export const lastOfTrap = (events: SecretEvent[]): (SecretEvent & { type: TrapState }) | undefined =>
  events.findLast((event): event is SecretEvent & { type: TrapState } =>
    trapStates.some((state) => state === event.type),
  );

/** The switches whose state is the trap's: an active tile's own, or the behaviors that disarming has disabled. */
export function switchesOf({ type, switches = [], preparation: { switchedOff = "" } }: DoorOrTrap): Switch[] {
  return type === "Tile" ? switches : switches.filter(({ id }) => switchedOff.split(" ").includes(id));
}

function trapStateOf(thing: DoorOrTrap, events: SecretEvent[]): TrapState {
  const [last = "armed", switches] = [lastOfTrap(events)?.type, switchesOf(thing)];
  if (last === "sprung" || !switches.length) return last;
  return switches.some(({ on }) => on) ? "armed" : "disarmed";
}

/** What has been hidden again no longer counts as shown or told. */
function eventsThatCount({ hidden }: DoorOrTrap, events: SecretEvent[]): SecretEvent[] {
  const isHiddenAgain = hidden && events.some(({ type, unseen }) => type === "shown" && unseen);
  return isHiddenAgain ? events.filter(({ type }) => type !== "shown" && type !== "told") : events;
}

/** Whether players see a secret because they see its object, which once they could not. */
export function isRevealed({
  thing,
  sort,
  isFace,
  events,
}: Pick<Secret, "thing" | "sort" | "isFace" | "events">): boolean {
  const wasUnseen = sort === "door" || events.some(({ unseen }) => unseen);
  return isFace && !thing.hidden && wasUnseen;
}

export function secretsOn(thing: DoorOrTrap, all: SecretEvents): Secret[] {
  const { preparation } = thing;
  return kindsOn(thing, all).map((kind, index) => {
    const sort = sortOf(kind);
    const id = secretId(thing.id, sort);
    const [own = {}, first] = [preparation.own?.[sort], index ? {} : preparation];
    const [isFace, events] = [faceOf(thing) === sort, eventsThatCount(thing, all.get(id) ?? [])];
    const finds = events.filter(({ type }) => type === "found" || type === "told");
    const isShown =
      isRevealed({ thing, sort, isFace, events }) ||
      (sort !== "door" && events.some(({ type }) => type === "shown"));
    return {
      id,
      on: documentIdOf(thing),
      kind,
      name: first.name ?? own.name ?? thing.name,
      note: first.note ?? own.note,
      words: first.words ?? own.words,
      modifier: own.modifier ?? preparation.modifier,
      backModifier: own.backModifier ?? preparation.backModifier,
      difficulty: own.difficulty ?? preparation.difficulty,
      opens: sort === "clue" ? preparation.opens : undefined,
      springs: sort === "trap" ? preparation.springs : undefined,
      thing,
      sort,
      assumed: sort !== "door" && !preparation[sort],
      isFace,
      state: isShown ? "shown" : finds.length ? "found" : "hidden",
      trap: sort === "trap" ? trapStateOf(thing, events) : undefined,
      foundBy: unique(events.flatMap(({ type, who }) => (type === "found" && who) || [])),
      events,
    };
  });
}

export const secretsIn = ({ doorsAndTraps, secretEvents }: Snapshot): Secrets =>
  new Map(
    doorsAndTraps.flatMap((thing) => secretsOn(thing, secretEvents)).map((secret) => [secret.id, secret]),
  );

export function secretById({ doorsAndTraps, secretEvents }: Snapshot, id = ""): Secret | undefined {
  const object = objectOf(id);
  const thing = doorsAndTraps.find((one) => one.id === object);
  return thing && secretsOn(thing, secretEvents).find((secret) => secret.id === id);
}

export const mentionOf = ({ id, on, kind, name, note, words, assumed }: Mention): Mention => ({
  id,
  on,
  kind,
  name,
  note,
  words,
  ...(assumed && { assumed }),
});

/** Most doors hold none, and this is quicker to ask than where they are. */
export const mayHoldSecret = ({ hidden, guess, preparation }: DoorOrTrap): boolean =>
  hidden || guess !== undefined || isMarked(preparation);

/** On the door itself, or on a token or tile that stands for it. */
export const trapsOnDoor = ({ doorsAndTraps, secretEvents }: Snapshot, door: DoorOrTrap): Secret[] =>
  doorsAndTraps
    .filter((thing) => thing === door || thing.standsFor === door.id)
    .flatMap((thing) => secretsOn(thing, secretEvents))
    .filter(({ trap }) => trap);
