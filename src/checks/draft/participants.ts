import { fields } from "../../rules/fields.js";
import type { Question } from "../../rules/rule-set.js";
import { doorById, nearestDoor } from "../doors.js";
import { kinds, rulesOf, type Kind } from "../kinds/index.js";
import type { SceneCharacter, Snapshot } from "../snapshot.js";
import type { CheckSpec } from "../storage/spec.js";
import { nearestListeners } from "./listeners.js";

/** The door at which a character makes a check: the one that was given, or else their nearest. */
export function doorUsed(
  snapshot: Snapshot,
  kind: Kind,
  character: SceneCharacter,
  given?: string,
): string | undefined {
  if (!kinds[kind].usesEarshot) return undefined;
  return given === undefined
    ? nearestDoor(snapshot, character)?.id
    : (doorById(snapshot, given)?.id ?? given);
}

/** What a macro asks for, once its options have been read. */
export interface Call extends Pick<CheckSpec, "kind" | "inputs" | "waive" | "rest" | "around" | "text"> {
  door?: string;
  question?: Question;
  /** Nobody was named or selected, so the party beside the door listens. */
  anyone: boolean;
}

export function specForCall(
  snapshot: Snapshot,
  { kind, door, question, anyone, waive, rest, around, text, ...call }: Call,
): CheckSpec {
  // One macro should serve under any rules, so what these rules do not ask for is dropped.
  const asked = [fields.modifier, fields.sense, ...(rulesOf(snapshot.rules, kind).inputs ?? [])];
  const inputs = Object.fromEntries(
    Object.entries(call.inputs).filter(([name]) => asked.some(({ path }) => path === name)),
  );
  const spec = { kind, inputs, waive, rest, around, text: text || undefined };
  const listenedAt = anyone && door ? doorById(snapshot, door) : undefined;
  const characters = listenedAt
    ? nearestListeners(snapshot, listenedAt, spec)
    : anyone
      ? []
      : snapshot.characters;
  return {
    ...spec,
    participants: characters.map((character) => ({
      character: character.id,
      question,
      door: doorUsed(snapshot, kind, character, door),
    })),
  };
}
