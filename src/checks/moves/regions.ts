import { fields } from "../../rules/fields.js";
import { readValues, valueAt } from "../../rules/values.js";
import { groupBy } from "../lists.js";
import { isTickedByDefault } from "../scene/party.js";
import type { SceneCharacter } from "../scene/snapshot.js";
import type { Arrival } from "../storage/arrivals.js";
import type { CheckSpec } from "../storage/spec.js";
import { MAX_HINT, shortened } from "../storage/text.js";
import { walksIn, type Move } from "./walk.js";

/** The check for those who have moved into a region that has our behavior, if they walked in. */
export function checkOnEntering(
  behavior: { id: string; values: unknown },
  move: Move,
  characters: Pick<SceneCharacter, "id" | "party" | "animal">[],
): CheckSpec | undefined {
  const participants = characters.filter(isTickedByDefault).map(({ id }) => ({ character: id }));
  if (!participants.length || !walksIn(move).length) return undefined;
  const { accepted } = readValues([fields.sense, fields.difficulty, fields.modifier], behavior.values);
  const text = shortened(String(valueAt(behavior.values, "text") ?? ""), MAX_HINT);
  return { kind: "notice", region: behavior.id, inputs: Object.fromEntries(accepted), text, participants };
}

/** One check for all who have arrived in the same region. */
export const gathered = (arrivals: Arrival[]): Arrival[] =>
  groupBy(arrivals, ({ scene, spec }) => `${scene} ${spec.region}`).map((together) => ({
    scene: together[0].scene,
    spec: { ...together[0].spec, participants: together.flatMap(({ spec }) => spec.participants) },
  }));
