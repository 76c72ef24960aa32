import { choicesFor, dialogOf, kindOf } from "../../checks/kinds/catalogue.js";
import { readDistance } from "../../checks/kinds/places/scope.js";
import { present, unique } from "../../checks/lists.js";
import { doorById, thingById } from "../../checks/scene/doors.js";
import { isToldTo } from "../../checks/secrets/knowledge.js";
import { secretById } from "../../checks/secrets/secret.js";
import { type Audience, audiences } from "../../checks/storage/card.js";
import { areas, type Scope } from "../../checks/storage/scope.js";
import { type Inputs, MAX_PARTICIPANTS } from "../../checks/storage/spec.js";
import { MAX_TEXT } from "../../checks/storage/text.js";
import { roomSides } from "../../map/room/measure.js";
import { badArgument, fieldsArgument, objectArgument, oneOf } from "../../rules/arguments.js";
import { situationFields } from "../../rules/catalogue.js";
import { choice, toggle, wholeNumber } from "../../rules/field.js";
import { type Question, questions } from "../../rules/rule-set.js";
import { valueAt } from "../../rules/values.js";
import { requireScene, selectedTokens } from "../canvas/view.js";
import { toldAmong } from "../snapshot/characters.js";
import { snapshotOf } from "../snapshot/index.js";
import { withObjects } from "../snapshot/objects.js";
import { type PlacedActor, placedBy } from "../snapshot/placed.js";

/** A macro's options, checked. Every error names the option at fault. */
export interface Options {
  scene: Scene;
  placed: PlacedActor[];
  door?: string;
  kind: string;
  scope?: Scope;
  turns?: number;
  question?: Question;
  note: string;
  text: string;
  inputs: Inputs;
  /** Whether the tokens were named, and not merely selected. */
  named: boolean;
  tell?: Audience;
  dialog?: boolean;
  waive?: boolean;
  rest?: boolean;
  around?: boolean;
}

/** The map and the counters supply the rest. */
const inputFields = situationFields.filter(({ path }) => !["target", "retries", "inTheOpen"].includes(path));

const switches = ["dialog", "waive", "rest", "around"].map(toggle);

const common = ["scene", "tokens", "dialog", "waive", "tell", ...inputFields.map(({ path }) => path)];

/** A document, given it or its placeable on the canvas. */
export function documentIn(
  value: unknown,
  types: string[],
): { id: string; parent: Scene | null } | undefined {
  const isDocument = (candidate: unknown): boolean =>
    typeof candidate === "object" &&
    candidate !== null &&
    "documentName" in candidate &&
    types.includes(String(candidate.documentName));
  const placed =
    typeof value === "object" && value !== null && "document" in value ? value.document : undefined;
  return [value, placed].find(isDocument) as { id: string; parent: Scene | null } | undefined;
}

export const idIn = (value: unknown, types: string[]): string =>
  typeof value === "string" ? value : (documentIn(value, types)?.id ?? "");

const PLACEABLES = ["Wall", "Token", "Tile"];

export function sceneOption(value: unknown, fallback?: Scene | null): Scene {
  if (value === undefined) return requireScene(fallback ?? undefined);
  const scene = game.scenes.get(idIn(value, ["Scene"]));
  if (!scene) throw badArgument("options.scene", "must be a scene or its id", value);
  return scene;
}

function tokensOption(scene: Scene, tokens: unknown[]): PlacedActor[] {
  const tooMany = (count: number): Error =>
    badArgument("options.tokens", `must hold at most ${MAX_PARTICIPANTS} characters`, count);
  if (tokens.length > MAX_PARTICIPANTS) throw tooMany(tokens.length);
  const placed = tokens.flatMap((value, index) => {
    const token = scene.tokens.get(idIn(value, ["Token"]));
    const elsewhere = (documentIn(value, ["Token"])?.parent ?? scene).id !== scene.id;
    if (!token || elsewhere)
      throw badArgument(`options.tokens[${index}]`, "must be a token on the scene, or its id", value);
    return placedBy(token);
  });
  if (placed.length > MAX_PARTICIPANTS) throw tooMany(placed.length);
  return placed;
}

export function textOption(name: string, value: unknown = ""): string {
  if (typeof value === "string" && value.length <= MAX_TEXT) return value.trim();
  throw badArgument(`options.${name}`, `must be text of at most ${MAX_TEXT} characters`, value);
}

export function optionsOf(call: string, names: readonly string[], value: unknown): Record<string, unknown> {
  const given = objectArgument("options", value);
  const stray = Object.keys(given).find((name) => !names.includes(name));
  if (stray) throw new TypeError(`options.${stray} is not an option of ${call}.`);
  return given;
}

/** To a player, a hidden door is no more a door than a wall is. */
function doorOption(scene: Scene, value: unknown): string {
  const door = doorById(snapshotOf(scene), idIn(value, PLACEABLES));
  if (door && (game.user.isGM || !door.hidden)) return door.id;
  throw badArgument(
    "options.door",
    "must be a door on the scene, or its id",
    idIn(value, PLACEABLES) || value,
  );
}

function objectOption(scene: Scene, value: unknown): string {
  const snapshot = withObjects(scene, snapshotOf(scene));
  const given = idIn(value, PLACEABLES);
  const id = thingById(snapshot, given)?.id ?? given;
  if (snapshot.objects.some((object) => object.id === id)) return id;
  throw badArgument(
    "options.object",
    "must be a door, token or tile that players can see, or its id",
    given || value,
  );
}

/** A secret, given it or its id. */
const secretIdIn = (value: unknown): string => String(valueAt(value, "id") ?? value);

/** To a player, a trap that they have not been told of is no trap. */
function trapOption(scene: Scene, value: unknown): string {
  const snapshot = snapshotOf(scene);
  const secret = secretById(snapshot, secretIdIn(value));
  if (secret?.trap && (game.user.isGM || isToldTo(secret, toldAmong(snapshot.secretEvents, [game.user]))))
    return secret.id;
  throw badArgument(
    "options.secret",
    "must be a trap on the scene, or its id",
    valueAt(value, "id") ?? value,
  );
}

const scopeFields = [choice("area", areas), toggle("thorough")];

const turnsField = wholeNumber("turns", 1, 10_000);

/** Sides, a distance or turns with no area mean the room. */
function scopeOption(scene: Scene, given: Record<string, unknown>): Scope {
  const { area, thorough } = fieldsArgument("options", scopeFields, given) as Scope;
  const sideField = choice("side", roomSides);
  const sides = (given.sides === undefined ? [] : [given.sides].flat()).map((side) =>
    oneOf("options.sides", roomSides, sideField.read(side) ?? side),
  );
  const within = given.within === undefined ? undefined : readDistance(given.within);
  if (given.within !== undefined && !within)
    throw badArgument("options.within", "must be a distance of 1 foot or more", given.within);
  const [ofRoom] = present(sides.length && "sides", within && "within", given.turns !== undefined && "turns");
  if (given.object !== undefined) {
    if (ofRoom || area === "room")
      throw new TypeError(`options.object does not go with options.${ofRoom ?? "area"}.`);
    return { object: objectOption(scene, given.object) };
  }
  if (ofRoom && area === "reach") throw new TypeError(`options.${ofRoom} needs options.area to be "room".`);
  return area === "room" || ofRoom ? { area: "room", sides: unique(sides), within, thorough } : {};
}

/** The options of the function that makes this kind of check, and any others that share its verb. */
export function readOptions(first: string, value: unknown): Options {
  const { verb, options } = dialogOf(first);
  const { place } = kindOf(first);
  const given = optionsOf(verb, [...common, ...options, ...place.options], value);
  const { tokens, door, question } = given;
  if (tokens !== undefined && !Array.isArray(tokens))
    throw badArgument("options.tokens", "must be an array", tokens);
  const scene = sceneOption(
    given.scene,
    documentIn(valueAt(tokens, "0") ?? door ?? given.object, PLACEABLES)?.parent,
  );
  const selected = (): unknown[] => selectedTokens().filter(({ parent }) => parent?.id === scene.id);
  return {
    scene,
    placed: tokensOption(scene, tokens ?? selected()),
    door: door === undefined ? undefined : doorOption(scene, door),
    named: Array.isArray(tokens) && tokens.length > 0,
    tell: given.tell === undefined ? undefined : oneOf("options.tell", audiences, given.tell),
    kind: oneOf("options.for", choicesFor(verb), given.for ?? first),
    question: question === undefined ? undefined : oneOf("options.question", questions, question),
    scope: place.options.includes("secret")
      ? { secret: trapOption(scene, given.secret) }
      : place.request.scopeOf(scopeOption(scene, given)),
    note: textOption("note", given.note),
    text: textOption("text", given.text),
    inputs: fieldsArgument("options", inputFields, given) as Inputs,
    ...fieldsArgument("options", [...switches, turnsField], given),
  };
}
