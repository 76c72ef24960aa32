import { fields } from "../../rules/fields.js";
import type { Question } from "../../rules/rule-set.js";
import { doorById, nearestDoor } from "../doors.js";
import { kindOf, kindsIn, rulesOf, specsFor, type Choice } from "../kinds/index.js";
import { canTouch } from "../objects.js";
import { isTickedByDefault, mainParty } from "../party.js";
import type { SceneCharacter, Snapshot } from "../snapshot.js";
import type { Scope } from "../storage/scope.js";
import type { CheckSpec } from "../storage/spec.js";
import { nearestListeners } from "./listeners.js";

/** The door at which a character makes a check: the one that was given, or else their nearest. */
export function doorUsed(
  snapshot: Snapshot,
  choice: Choice,
  character: SceneCharacter,
  given?: string,
): string | undefined {
  if (!kindOf(choice).usesEarshot) return undefined;
  return given === undefined
    ? nearestDoor(snapshot, character)?.id
    : (doorById(snapshot, given)?.id ?? given);
}

/** Who searches when nobody has been picked: the party in its room, or those of it beside the object. */
export function likelySearchers(snapshot: Snapshot, { area, object }: Scope = {}): SceneCharacter[] {
  const picked = snapshot.objects.find(({ id }) => id === object);
  if (picked)
    return snapshot.characters.filter(
      (character) => isTickedByDefault(character) && canTouch(snapshot, character, picked),
    );
  return area === "room" ? mainParty(snapshot) : [];
}

/** What a macro asks for, once its options have been read. */
export interface Call extends Pick<CheckSpec, "inputs" | "waive" | "rest" | "around" | "text" | "scope"> {
  kind: Choice;
  door?: string;
  question?: Question;
  /** Nobody was named or selected, so the party beside the door listens, or the party in the room searches. */
  anyone: boolean;
}

export function specsForCall(
  snapshot: Snapshot,
  { kind, door, question, anyone, waive, rest, around, text, scope, ...call }: Call,
): CheckSpec[] {
  // One macro should serve under any rules, so what these rules do not ask for is dropped.
  const asked = [fields.modifier, fields.sense, ...(rulesOf(snapshot, kind).inputs ?? [])];
  const inputs = Object.fromEntries(
    Object.entries(call.inputs).filter(([name]) => asked.some(({ path }) => path === name)),
  );
  const spec = { inputs, waive, rest, around, scope, text: text || undefined };
  const listenedAt = door === undefined ? undefined : doorById(snapshot, door);
  const likely = (): SceneCharacter[] =>
    listenedAt
      ? nearestListeners(snapshot, listenedAt, { ...spec, kind: kindsIn(kind)[0] })
      : likelySearchers(snapshot, scope);
  const participants = (anyone ? likely() : snapshot.characters).map((character) => ({
    character: character.id,
    question,
    door: doorUsed(snapshot, kind, character, door),
  }));
  return specsFor(kind, { ...spec, participants });
}
