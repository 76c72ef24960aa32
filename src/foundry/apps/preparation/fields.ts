import { present } from "../../../checks/lists.js";
import type { SceneObject } from "../../../checks/scene/snapshot.js";
import { secretStates, trapStates } from "../../../checks/secrets/secret.js";
import { backModifierField, traps } from "../../../checks/storage/preparation.js";
import { secretKinds } from "../../../checks/storage/secrets.js";
import { rulesFor } from "../../../rules/catalogue.js";
import { choice, type Field, toggle } from "../../../rules/field.js";
import { fields } from "../../../rules/fields.js";
import { rulesInForce, searchRulesInForce } from "../../storage/settings.js";

export const kindField = choice("kind", secretKinds);
export const stateField = choice("state", secretStates);
export const trapStateField = choice("trapState", trapStates);

/** How hard a secret is to find. A difficulty is offered only under rules that have them. */
export function findingFields(hasSides: boolean): Field[] {
  const hasDifficulty = rulesFor(rulesInForce(), "search", searchRulesInForce()).inputs?.includes(
    fields.difficulty,
  );
  return present(fields.modifier, hasSides && backModifierField, hasDifficulty && fields.difficulty);
}

/** What an object's own configuration offers. */
export const markingFields = (type: SceneObject["type"]): Field[] =>
  present(
    (type === "Token" || type === "Tile") && toggle("door"),
    type !== "Region" && toggle("concealed"),
    choice("trap", traps),
    toggle("cache"),
    toggle("clue"),
    ...findingFields(false),
  );
