import { doorById, thingById } from "../../checks/scene/doors.js";
import type { DoorOrTrap, Snapshot } from "../../checks/scene/snapshot.js";
import { type Secret, secretById, secretsIn, secretStates, trapStates } from "../../checks/secrets/secret.js";
import type { SecretSummary } from "../../checks/secrets/summary.js";
import { backModifierField, captions, springsField } from "../../checks/storage/preparation.js";
import { secretId, type SecretKind, secretKinds, sortOf } from "../../checks/storage/secrets.js";
import { badArgument, fieldsArgument, oneOf } from "../../rules/arguments.js";
import { choice, readChoice } from "../../rules/field.js";
import { fields } from "../../rules/fields.js";
import { isBlank } from "../../rules/values.js";
import { addSecret, editSecret, removeSecret, type SecretEdit } from "../perform/secret-edits.js";
import { summaryIn } from "../perform/secrets.js";
import { thingAt } from "../snapshot/doors-and-traps.js";
import { snapshotOf } from "../snapshot/index.js";
import { enqueue } from "../storage/queue.js";
import { takeTurn } from "../storage/turns.js";
import { documentIn, idIn, optionsOf, sceneOption, textOption } from "./options.js";

const OBJECTS = ["Wall", "Token", "Tile", "Region"];
const values = [fields.modifier, backModifierField, fields.difficulty, springsField];
const states = [choice("state", secretStates), choice("trap", trapStates)];
const editable = ["scene", "kind", "opens", ...captions, ...[...values, ...states].map(({ path }) => path)];

/** These may be given as they are, so that a secret can be read, changed and handed back. */
const readOnly = ["on", "foundBy", "assumed"];

function opensOption(snapshot: Snapshot, value: unknown): string | null {
  if (isBlank(value)) return null;
  const door = doorById(snapshot, idIn(value, OBJECTS));
  if (!door)
    throw badArgument(
      "options.opens",
      "must be a door on the scene, or its id",
      idIn(value, OBJECTS) || value,
    );
  return door.id;
}

const kindOption = (value: unknown): SecretKind =>
  oneOf("options.kind", secretKinds, readChoice(secretKinds, value) ?? value);

/** A null or a blank clears a value. */
function editOf(snapshot: Snapshot, given: Record<string, unknown>, kind: SecretKind): SecretEdit {
  const has = (name: string): boolean => given[name] !== undefined;
  for (const [name, sort] of [
    ["opens", "clue"],
    ["springs", "trap"],
    ["trap", "trap"],
  ] as const) {
    if (!isBlank(given[name]) && sortOf(kind) !== sort)
      throw new TypeError(`options.${name} is only for a ${sort}.`);
  }
  return {
    ...Object.fromEntries(values.filter(({ path }) => has(path)).map(({ path }) => [path, null])),
    ...fieldsArgument("options", [...values, ...states], given),
    ...Object.fromEntries(
      captions.filter(has).map((name) => [name, textOption(name, given[name] ?? "") || null]),
    ),
    ...(has("opens") && { opens: opensOption(snapshot, given.opens) }),
  };
}

function secretOption(snapshot: Snapshot, id: unknown): Secret {
  const secret = typeof id === "string" ? secretById(snapshot, id) : undefined;
  if (!secret) throw badArgument("options.id", "must be the id of a secret on the scene", id);
  return secret;
}

function thingOption(scene: Scene, snapshot: Snapshot, on: unknown): DoorOrTrap {
  const id = idIn(on, OBJECTS);
  const document =
    scene.walls.get(id) ?? scene.tokens.get(id) ?? scene.tiles.get(id) ?? scene.regions.get(id);
  const thing = document && (thingById(snapshot, id) ?? thingAt(scene, document));
  if (!thing)
    throw badArgument(
      "options.on",
      "must be a wall, token, tile or region on the scene, or its id",
      id || on,
    );
  return thing;
}

const summary = (scene: Scene, secret: Secret): SecretSummary => summaryIn(snapshotOf(scene), secret);

export const secretsApi = {
  secrets(options: unknown): Promise<SecretSummary[]> {
    const scene = sceneOption(optionsOf("secrets", ["scene"], options).scene);
    return enqueue(async () => {
      const snapshot = snapshotOf(scene);
      return [...secretsIn(snapshot).values()].map((secret) => summaryIn(snapshot, secret));
    });
  },

  addSecret(options: unknown): Promise<SecretSummary> {
    const given = optionsOf("addSecret", ["on", ...editable], options);
    const scene = sceneOption(given.scene, documentIn(given.on, OBJECTS)?.parent);
    return takeTurn(async () => {
      const snapshot = snapshotOf(scene);
      const [thing, kind] = [thingOption(scene, snapshot, given.on), kindOption(given.kind)];
      const old = secretById(snapshot, secretId(thing.id, sortOf(kind)));
      if (old && !old.assumed)
        throw new TypeError(`options.kind: options.on already holds a ${old.kind}, whose id is "${old.id}".`);
      return summary(scene, await addSecret(scene, thing, kind, editOf(snapshot, given, kind)));
    });
  },

  updateSecret(options: unknown): Promise<SecretSummary> {
    const given = optionsOf("updateSecret", ["id", ...editable, ...readOnly], options);
    const scene = sceneOption(given.scene);
    return takeTurn(async () => {
      const snapshot = snapshotOf(scene);
      const secret = secretOption(snapshot, given.id);
      const now: Record<string, unknown> = summaryIn(snapshot, secret);
      const fixed = readOnly.find(
        (name) => name in given && JSON.stringify(given[name]) !== JSON.stringify(now[name]),
      );
      if (fixed) throw new TypeError(`options.${fixed} cannot be changed.`);
      const kind = given.kind === undefined ? undefined : kindOption(given.kind);
      return summary(
        scene,
        await editSecret(scene, secret.id, { ...editOf(snapshot, given, kind ?? secret.kind), kind }),
      );
    });
  },

  removeSecret(options: unknown): Promise<void> {
    const given = optionsOf("removeSecret", ["id", "scene"], options);
    const scene = sceneOption(given.scene);
    return takeTurn(() => removeSecret(scene, secretOption(snapshotOf(scene), given.id).id));
  },
};
