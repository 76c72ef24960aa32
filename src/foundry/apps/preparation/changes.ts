import { readTyped } from "../../../checks/controls.js";
import { present } from "../../../checks/lists.js";
import { thingById } from "../../../checks/scene/doors.js";
import type { DoorOrTrap } from "../../../checks/scene/snapshot.js";
import type { Edit, PreparationChanges } from "../../../checks/secrets/edits.js";
import { secretStates, trapStates } from "../../../checks/secrets/secret.js";
import { springsField } from "../../../checks/storage/preparation.js";
import { secretKinds } from "../../../checks/storage/secrets.js";
import { withinLimit } from "../../../checks/storage/text.js";
import { UserError } from "../../../checks/user-error.js";
import { facing, type Side } from "../../../map/door.js";
import { readLength } from "../../../map/scale.js";
import { isLine } from "../../../map/shape.js";
import { localize } from "../../language.js";
import { addSecret, editSecret, plainDoorEdited, prepare } from "../../perform/secret-edits.js";
import { changeSecrets } from "../../perform/secrets.js";
import { snapshotOf } from "../../snapshot/index.js";
import { findingFields } from "./fields.js";
import { isDoorLine, type Line } from "./lines.js";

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

export type Edits = ReadonlyMap<string, string | boolean>;

/** A door's width and sounds. A side's controls are named "0.text", "1.illusory" and so on. */
function doorChanges(door: DoorOrTrap, edits: Edits): PreparationChanges {
  return [...edits].flatMap(([name, typed]): PreparationChanges => {
    if (name === "width") return [[name, readWidth(String(typed))]];
    const [index, part] = name.split(".");
    const side = part && sidesInOrder(door)[Number(index)];
    return side ? [[`${side}.${part}`, typeof typed === "string" ? withinLimit(typed) : typed]] : [];
  });
}

function editFor({ secret }: Line, edits: Edits): Edit {
  const numbers = present(...findingFields(true), secret?.trap && springsField).filter(({ path }) =>
    edits.has(path),
  );
  const texts = present("name", "note", secret && "words", secret?.sort === "clue" && "opens").filter(
    (name) => edits.has(name),
  );
  return Object.fromEntries([
    ...numbers.map((field) => [field.path, readTyped(field, edits.get(field.path), localize) ?? null]),
    ...texts.map((name) => [name, withinLimit(String(edits.get(name))) || null]),
  ]) as Edit;
}

/** Reads what the edited controls mean for one line, and gives what will save that. A mistyped value is refused at once. */
export function savingOf(scene: Scene, line: Line, edits: Edits): () => Promise<string> {
  const { thing, secret } = line;
  const [edit, ofDoor] = [editFor(line, edits), isDoorLine(line) ? doorChanges(thing, edits) : []];
  const chosen = <Option extends string>(name: string, options: readonly Option[]): Option | undefined =>
    options.find((option) => option === edits.get(name));
  const [also, who] = [chosen("also", secretKinds), String(edits.get("foundBy") ?? "")];

  return async () => {
    const snapshot = snapshotOf(scene);
    const current = thingById(snapshot, thing.id) ?? thing;
    await prepare(
      scene,
      snapshot,
      current,
      secret ? ofDoor : [...ofDoor, ...plainDoorEdited(snapshot, current, edit)],
    );
    const states = {
      state: chosen("state", secretStates),
      trap: secret?.trap && chosen("trapState", trapStates),
    };
    const saved =
      secret &&
      (await editSecret(scene, secret.id, { ...edit, ...states, kind: chosen("kind", secretKinds) }));
    if (saved && who) await changeSecrets(scene, [{ secret: saved.id, add: [{ type: "found", who }] }]);
    const another =
      also && (await addSecret(scene, thingById(snapshotOf(scene), thing.id) ?? thing, also, {}));
    return (another ?? saved)?.id ?? line.key;
  };
}
