import { feetTo, withinReach } from "../map/reach.js";
import type { Situation } from "../rules/character.js";
import { senseOf } from "../rules/engine.js";
import { term } from "../rules/roll-spec.js";
import { emptyHistory, entriesOf, entryAt } from "./history/history.js";
import { feetFrom, isNear, movedFrom } from "./history/places.js";
import { strainOf } from "./history/strain.js";
import type { Attempt, Setup } from "./parts/kind.js";
import { capacityAt, preparedForListening, sideAt } from "./scene/doors.js";
import type { SceneCharacter, Snapshot } from "./scene/snapshot.js";
import type { Position } from "./storage/position.js";
import type { Participant } from "./storage/spec.js";

export const earlierTries = ({ share, entry }: Attempt): number => share?.earlier ?? entry?.tries ?? 0;

const isCounted = ({ kind, spec }: Setup): boolean => kind.history?.counts(spec) ?? false;

/** The character as they would be at a position, if one is given. */
export function standingAt(character: SceneCharacter, position?: Position): SceneCharacter {
  if (!position) return character;
  const { x, y, level, elevation } = position;
  return { ...character, position: { ...character.position, centre: { x, y }, level, elevation } };
}

/** A helmet that has been taken off stays off until its wearer moves on. */
export const wearsHelmet = ({ scale }: Snapshot, { values, history, position }: SceneCharacter): boolean =>
  values.helmet === true && !history.value?.bareheaded.some((where) => isNear(scale, where, position));

function attemptOf(setup: Setup, participant: Participant, token: SceneCharacter): Attempt {
  const { snapshot, spec, kind, rules } = setup;
  const { scale, worldTime, roundSeconds } = snapshot;
  const { position: asked } = participant;
  const character = standingAt(token, asked);
  const history = character.history.value ?? emptyHistory(snapshot.sceneId, character.name);
  const door = kind.place.doorOf(setup, participant);
  // Players learn of attempts and crowding, so at a secret door these must be as at blank wall.
  const known = door?.hidden ? undefined : door;
  const place = kind.place.placeOf(setup, character, entriesOf(history, spec.kind), known);
  const entry = entryAt(history, spec.kind, place);
  const feet = known
    ? feetTo(scale, character.position, known.shape)
    : -feetFrom(scale, place, character.position);

  const prepared = known ? preparedForListening(known) : {};
  const situation: Situation = {
    ...spec.inputs,
    ...(prepared.difficulty && { difficulty: prepared.difficulty }),
    ...participant.inputs,
    retries: spec.waive || !isCounted(setup) ? 0 : kind.history?.retries(spec, entry),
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
    moved: asked && participant.request ? movedFrom(scale, asked, token.position) : undefined,
    place,
    entry,
    strain:
      rules.strain &&
      strainOf(character.listens, spec.rest ? Infinity : worldTime, rules.strain.restRounds * roundSeconds),
    surroundings: { ...spec.inputs, helmet, shutDoor: door?.open === false },
    input: { task: kind.task, character: character.values, situation, modifiers },
  };
}

function barredReasonOf(setup: Setup, attempt: Attempt): string | undefined {
  const hears = senseOf(attempt.input) === "hearing";
  const condition = attempt.character.conditions.find((name) => hears || name !== "silenced");
  return condition ? `KEENEARS.Barred.${condition}` : setup.kind.history?.barredReason(setup, attempt);
}

/** One attempt per character: two tokens of one linked actor are one character, and a lost token is none. */
export function attemptsOf(setup: Setup): Attempt[] {
  const { snapshot, spec, kind } = setup;
  const characters = new Map(snapshot.characters.map((character) => [character.id, character]));
  const attempts = new Map<string, Attempt>();
  const crowds = new Map<string, number>();

  function takePlaceAtDoor({ door, character }: Attempt): string | undefined {
    if (!door || door.hidden) return undefined;
    const side = `${door.id} ${sideAt(door, character)}`;
    const crowd = (crowds.get(side) ?? 0) + 1;
    crowds.set(side, crowd);
    return crowd > capacityAt(snapshot, door) ? "KEENEARS.Barred.noRoom" : undefined;
  }

  for (const participant of spec.participants) {
    const character = characters.get(participant.character);
    if (!character || attempts.has(character.key)) continue;
    const attempt = attemptOf(setup, participant, character);
    const barredReason =
      spec.waive || !kind.history ? undefined : (barredReasonOf(setup, attempt) ?? takePlaceAtDoor(attempt));
    attempts.set(character.key, { ...attempt, barredReason });
  }
  const all = [...attempts.values()];
  const assigned = kind.place.assign(
    setup,
    all.filter(({ barredReason }) => !barredReason),
  );
  return all.map((attempt) => assigned.find(({ character }) => character === attempt.character) ?? attempt);
}
