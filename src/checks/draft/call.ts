import { fields } from "../../rules/fields.js";
import type { Question } from "../../rules/rule-set.js";
import { kindsIn, rulesOf, setupOf, specsFor } from "../kinds/catalogue.js";
import type { Snapshot } from "../scene/snapshot.js";
import type { CheckSpec } from "../storage/spec.js";

/** What a macro asks for, once its options have been read. */
export interface Call extends Pick<
  CheckSpec,
  "inputs" | "waive" | "rest" | "around" | "text" | "scope" | "turns"
> {
  kind: string;
  door?: string;
  question?: Question;
  /** Nobody was named or selected, so the party beside the door listens, or the party in the room searches. */
  anyone: boolean;
}

export function specsForCall(
  snapshot: Snapshot,
  { kind, door, question, anyone, waive, rest, around, text, scope, turns, ...call }: Call,
): CheckSpec[] {
  // One macro should serve under any rules, so what these rules do not ask for is dropped.
  const asked = [fields.modifier, fields.sense, ...(rulesOf(snapshot, kind).inputs ?? [])];
  const inputs = Object.fromEntries(
    Object.entries(call.inputs).filter(([name]) => asked.some(({ path }) => path === name)),
  );
  const spec = { inputs, waive, rest, around, scope, turns, text: text || undefined };
  const setup = setupOf(snapshot, { ...spec, kind: kindsIn(kind)[0], participants: [] });
  const { place } = setup.kind;
  const participants = (anyone ? place.dialog.anyone(setup, door) : snapshot.characters).map((character) => ({
    character: character.id,
    question,
    door: place.doorUsed(snapshot, character, door),
  }));
  return specsFor(kind, { ...spec, participants });
}
