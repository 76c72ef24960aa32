import { fields } from "../../rules/fields.js";
import { readValues, valueAt } from "../../rules/values.js";
import { isTickedByDefault } from "../scene/party.js";
import type { SceneCharacter } from "../scene/snapshot.js";
import type { Leg } from "../scene/walk.js";
import type { CheckSpec } from "../storage/spec.js";
import { MAX_HINT, shortened } from "../storage/text.js";

/** The check for those who have moved into a region that has our behavior, if they walked in. */
export function checkOnEntering(
  behavior: { id: string; values: unknown },
  legs: Leg[],
  characters: Pick<SceneCharacter, "id" | "party" | "animal">[],
): CheckSpec | undefined {
  const participants = characters.filter(isTickedByDefault).map(({ id }) => ({ character: id }));
  if (!participants.length || !legs.length) return undefined;
  const { accepted } = readValues([fields.sense, fields.difficulty, fields.modifier], behavior.values);
  const text = shortened(String(valueAt(behavior.values, "text") ?? ""), MAX_HINT);
  return { kind: "notice", region: behavior.id, inputs: Object.fromEntries(accepted), text, participants };
}
