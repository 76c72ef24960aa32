import { traps } from "../../../checks/storage/preparation.js";
import { rulesFor } from "../../../rules/catalogue.js";
import { choice, toggle, type Field } from "../../../rules/field.js";
import { fields } from "../../../rules/fields.js";
import { rulesInForce, searchRulesInForce } from "../../storage/settings.js";

export const doorField = toggle("door");

/** How hard a hidden thing is to find. A difficulty is offered only under rules that have them. */
export function hidingFields(): Field[] {
  const hasDifficulty = rulesFor(rulesInForce(), "search", searchRulesInForce()).inputs?.includes(
    fields.difficulty,
  );
  return [
    toggle("concealed"),
    toggle("cache"),
    choice("trap", traps),
    fields.modifier,
    ...(hasDifficulty ? [fields.difficulty] : []),
  ];
}
