import type { EditorBox } from "../../../checks/characters/boxes.js";
import type { Character } from "../../../rules/character.js";
import type { Value } from "../../../rules/field.js";
import { valueAt } from "../../../rules/values.js";
import { byPath, type Profile, withTyped } from "../../snapshot/sheet.js";

export const isTypedIn = ({ paths }: EditorBox, typed: Character | undefined): boolean =>
  paths.some((path) => valueAt(typed, path) !== undefined);

/** A macro may give half of a chance, such as a new number for the sheet's die. */
export function typedIn(box: EditorBox, typed: Character | undefined, profile: Profile): Value | undefined {
  if (!isTypedIn(box, typed)) return undefined;
  return box.valueIn(typed) ?? box.valueIn(withTyped(profile, byPath(typed)).character);
}

/** What the sheet gives for a box, unless what is typed in another has done away with that. */
export function onSheet(box: EditorBox, profile: Profile): Value | undefined {
  const others = [...byPath(profile.overrides.value)].filter(([path]) => !box.paths.includes(path));
  return box.valueIn(withTyped(profile, new Map(others)).character);
}
