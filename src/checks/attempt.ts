import { feetTo, withinReach } from "../map/reach.js";
import type { Ground } from "../map/room/index.js";
import type { Situation } from "../rules/character.js";
import { senseOf } from "../rules/engine.js";
import { term } from "../rules/roll-spec.js";
import type { RollInput, Surroundings } from "../rules/rule-set.js";
import { preparedForListening, roomAt, sideAt } from "./doors.js";
import { emptyHistory, entriesOf, entryAt } from "./history/history.js";
import { feetFromSpot, isNear, movedFrom, spotOf } from "./history/places.js";
import { strainOf, type Strain } from "./history/strain.js";
import { kinds } from "./kinds/index.js";
import type { Setup } from "./kinds/kind.js";
import type { DoorOrTrap, SceneCharacter, Snapshot } from "./snapshot.js";
import type { Entry, History, Place } from "./storage/history.js";
import type { CheckSpec, Participant, Spot } from "./storage/spec.js";

/** What one searcher covers. */
export interface Share {
  ground?: Ground;
  covers(thing: DoorOrTrap): boolean;
  seconds: number;
  /** How many searches of theirs it repeats. */
  earlier: number;
}

/** How one participant comes to a check, before any die is rolled. */
export interface Attempt {
  participant: Participant;
  character: SceneCharacter;
  history: History;
  door?: DoorOrTrap;
  /** From the door. With none that players know of, any step away from the spot counts as a step closer to the sound. */
  feet: number;
  /** The same distance in the scene's unit, if the door is out of reach. */
  away?: number;
  /** How far the token has gone from where the check is made, in the scene's unit. */
  moved?: number;
  place: Place;
  entry?: Entry;
  share?: Share;
  strain?: Strain;
  surroundings: Surroundings;
  input: RollInput;
  /** A translation key, if no attempt may be made. It depends on nothing that the player does not know. */
  blockedReason?: string;
}

export const earlierTries = ({ share, entry }: Attempt): number => share?.earlier ?? entry?.tries ?? 0;

export const isCounted = (spec: CheckSpec): boolean =>
  kinds[spec.kind].isCounted?.(spec) ?? !kinds[spec.kind].isNoAttempt;

function placeOf(
  { snapshot, spec }: Setup,
  character: SceneCharacter,
  history: History,
  door?: DoorOrTrap,
): Place {
  if (spec.region) return { type: "region", id: spec.region };
  const entries = entriesOf(history, spec.kind);
  if (!door) return spotOf(entries, snapshot, character.position);
  // Version 1 took each leaf of a double door for a door.
  const atLeaf = entries.find(
    ({ place }) => place.type === "door" && !place.side && door.leaves?.includes(place.id),
  );
  return atLeaf?.place ?? { type: "door", id: door.id, side: sideAt(door, character) };
}

function retriesOf(spec: CheckSpec, entry?: Entry): number {
  if (spec.waive || !isCounted(spec)) return 0;
  return (kinds[spec.kind].startsAfresh ? spec.repeats : entry?.tries) ?? 0;
}

/** The character as they would be at a spot, if one is given. */
export function standingAt(character: SceneCharacter, spot?: Spot): SceneCharacter {
  if (!spot) return character;
  const { x, y, level, elevation } = spot;
  return { ...character, position: { ...character.position, centre: { x, y }, level, elevation } };
}

/** A helmet that has been taken off stays off until its wearer moves on. */
export const wearsHelmet = ({ scale }: Snapshot, { values, history, position }: SceneCharacter): boolean =>
  values.helmet === true && !history.value?.bareheaded.some((where) => isNear(scale, where, position));

function attemptOf(setup: Setup, participant: Participant, token: SceneCharacter): Attempt {
  const { snapshot, spec, rules } = setup;
  const { scale, worldTime, roundSeconds } = snapshot;
  const { spot } = participant;
  const character = standingAt(token, spot);
  const kind = kinds[spec.kind];
  const history = character.history.value ?? emptyHistory(snapshot.sceneId, character.name);
  const door = kind.doorFor?.(setup, participant);
  // Players learn of attempts and crowding, so at a secret door these must be as at blank wall.
  const known = door?.hidden ? undefined : door;
  const place = placeOf(setup, character, history, known);
  const entry = entryAt(history, spec.kind, place);
  const feet = known
    ? feetTo(scale, character.position, known.shape)
    : -feetFromSpot(scale, place, character.position);

  const prepared = known ? preparedForListening(known) : {};
  const situation: Situation = {
    ...spec.inputs,
    ...(prepared.difficulty && { difficulty: prepared.difficulty }),
    ...participant.inputs,
    retries: retriesOf(spec, entry),
    inTheOpen: !door,
  };
  const modifiers = [
    term("modifier", Number(spec.inputs.modifier ?? 0)),
    term("personal", Number(participant.inputs?.modifier ?? 0)),
    term("prepared", prepared.modifier ?? 0),
  ];
  const helmet = participant.helmet ?? wearsHelmet(snapshot, character);
  return {
    participant,
    character,
    history,
    door,
    feet,
    away: withinReach(feet) ? undefined : Math.round(feet / scale.feetPerUnit),
    moved: spot && participant.request ? movedFrom(scale, spot, token.position) : undefined,
    place,
    entry,
    strain:
      rules.strain &&
      strainOf(character.listens, spec.rest ? Infinity : worldTime, rules.strain.restRounds * roundSeconds),
    surroundings: { ...spec.inputs, helmet, shutDoor: door?.open === false },
    input: { task: kind.task, character: character.values, situation, modifiers },
  };
}

function blockedReasonOf(setup: Setup, attempt: Attempt): string | undefined {
  const { spec } = setup;
  const hears = senseOf(attempt.input) === "hearing";
  const condition = attempt.character.conditions.find((name) => hears || name !== "silenced");
  if (condition) return `KEENEARS.Blocked.${condition}`;
  if (spec.region && attempt.entry) return "KEENEARS.Blocked.passed";
  return kinds[spec.kind].blockedReason?.(setup, attempt);
}

/** One attempt per character: two tokens of one linked actor are one character, and a lost token is none. */
export function attemptsOf(setup: Setup): Attempt[] {
  const { snapshot, spec } = setup;
  const characters = new Map(snapshot.characters.map((character) => [character.id, character]));
  const attempts = new Map<string, Attempt>();
  const crowds = new Map<string, number>();

  function takeRoom({ door, character }: Attempt): string | undefined {
    if (!door || door.hidden) return undefined;
    const side = `${door.id} ${sideAt(door, character)}`;
    const crowd = (crowds.get(side) ?? 0) + 1;
    crowds.set(side, crowd);
    return crowd > roomAt(snapshot, door) ? "KEENEARS.Blocked.noRoom" : undefined;
  }

  for (const participant of spec.participants) {
    const character = characters.get(participant.character);
    if (!character || attempts.has(character.key)) continue;
    const attempt = attemptOf(setup, participant, character);
    const blockedReason =
      spec.waive || kinds[spec.kind].isNoAttempt
        ? undefined
        : (blockedReasonOf(setup, attempt) ?? takeRoom(attempt));
    attempts.set(character.key, { ...attempt, blockedReason });
  }
  const all = [...attempts.values()];
  const assigned =
    kinds[spec.kind].assign?.(
      setup,
      all.filter(({ blockedReason }) => !blockedReason),
    ) ?? [];
  return all.map((attempt) => assigned.find(({ character }) => character === attempt.character) ?? attempt);
}
