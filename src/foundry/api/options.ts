import { doorById } from "../../checks/doors.js";
import { kinds, kindsOf, type Kind } from "../../checks/kinds/index.js";
import { MAX_PARTICIPANTS } from "../../checks/spec.js";
import { audiences, type Audience } from "../../checks/storage/card.js";
import type { Inputs } from "../../checks/storage/spec.js";
import { MAX_TEXT } from "../../checks/text.js";
import { badArgument, fieldsArgument, objectArgument, oneOf } from "../../rules/arguments.js";
import { situationFields } from "../../rules/catalogue.js";
import { toggle } from "../../rules/field.js";
import { questions, type Question } from "../../rules/rule-set.js";
import { valueAt } from "../../rules/values.js";
import { requireScene, selectedTokens } from "../canvas/view.js";
import { snapshotOf } from "../snapshot/index.js";
import { placedBy, type PlacedActor } from "../snapshot/placed.js";

/** A macro's options, checked. Every error names the option at fault. */
export interface Options {
  scene: Scene;
  placed: PlacedActor[];
  door?: string;
  kind: Kind;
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
function documentIn(value: unknown, types: string[]): { id: string; parent: Scene | null } | undefined {
  const isDocument = (candidate: unknown): boolean =>
    typeof candidate === "object" &&
    candidate !== null &&
    "documentName" in candidate &&
    types.includes(String(candidate.documentName));
  const placed =
    typeof value === "object" && value !== null && "document" in value ? value.document : undefined;
  return [value, placed].find(isDocument) as { id: string; parent: Scene | null } | undefined;
}

const idIn = (value: unknown, types: string[]): string =>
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

function textOption(name: string, value: unknown = ""): string {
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

/** The options of the function that makes this kind of check, and any others that share its verb. */
export function readOptions(first: Kind, value: unknown): Options {
  const { verb, options = [] } = kinds[first];
  const given = optionsOf(verb, [...common, ...options], value);
  const { tokens, door, question } = given;
  if (tokens !== undefined && !Array.isArray(tokens))
    throw badArgument("options.tokens", "must be an array", tokens);
  const scene = sceneOption(given.scene, documentIn(valueAt(tokens, "0") ?? door, PLACEABLES)?.parent);
  const selected = (): unknown[] => selectedTokens().filter(({ parent }) => parent?.id === scene.id);
  return {
    scene,
    placed: tokensOption(scene, tokens ?? selected()),
    door: door === undefined ? undefined : doorOption(scene, door),
    named: Array.isArray(tokens) && tokens.length > 0,
    tell: given.tell === undefined ? undefined : oneOf("options.tell", audiences, given.tell),
    kind: oneOf("options.for", kindsOf(verb), given.for ?? first),
    question: question === undefined ? undefined : oneOf("options.question", questions, question),
    note: textOption("note", given.note),
    text: textOption("text", given.text),
    inputs: fieldsArgument("options", inputFields, given) as Inputs,
    ...fieldsArgument("options", switches, given),
  };
}
