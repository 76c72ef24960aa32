import { readTyped } from "../../../checks/controls.js";
import type { DoorOrTrap } from "../../../checks/scene/snapshot.js";
import { captions } from "../../../checks/storage/preparation.js";
import { withinLimit } from "../../../checks/storage/text.js";
import { UserError } from "../../../checks/user-error.js";
import { facing, type Side } from "../../../map/door.js";
import { readLength } from "../../../map/scale.js";
import { isLine } from "../../../map/shape.js";
import { nest } from "../../../rules/values.js";
import { localize } from "../../language.js";
import { hidingFields } from "./fields.js";

const MAX_WIDTH_FEET = 500;

/**
 * A door's sides, the northern or western first. Which is its front depends on how its wall was drawn, so this
 * is what lets one edit serve several doors.
 */
export function sidesInOrder({ shape }: DoorOrTrap): Side[] {
  if (!isLine(shape)) return ["front"];
  return /^[nw]/.test(facing(shape.edges[0], "front")) ? ["front", "back"] : ["back", "front"];
}

function readWidth(typed: string): number | null {
  if (!typed.trim()) return null;
  const feet = readLength(typed);
  if (feet && feet <= MAX_WIDTH_FEET) return feet;
  throw new UserError("KEENEARS.UserError.notAWidth", { typed: typed.slice(0, 40), limit: MAX_WIDTH_FEET });
}

/** What the edited controls mean for one door's or trap's flag. A side's are named "0.text", "1.illusory" and so on. */
export function changesFor(
  thing: DoorOrTrap,
  edited: Map<string, string | boolean>,
): Record<string, unknown> {
  const changes = [...edited].flatMap(([name, typed]): [string, unknown][] => {
    const field = hidingFields().find(({ path }) => path === name);
    if (field) return [[name, readTyped(field, typed, localize) ?? null]];
    if (captions.some((caption) => caption === name)) return [[name, withinLimit(String(typed))]];
    if (!thing.door) return [];
    if (name === "width") return [[name, readWidth(String(typed))]];

    const [index, part] = name.split(".");
    const side = sidesInOrder(thing)[Number(index)];
    return side ? [[`${side}.${part}`, typeof typed === "string" ? withinLimit(typed) : typed]] : [];
  });
  return nest(changes);
}
