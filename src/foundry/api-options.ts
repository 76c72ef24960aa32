import { doorById } from "../checks/doors.js";
import { MAX_PARTICIPANTS, type Inputs } from "../checks/order.js";
import { MAX_TEXT } from "../checks/preparation.js";
import { badArgument, fieldsArgument, objectArgument, oneOf } from "../rules/arguments.js";
import { situationFields } from "../rules/catalogue.js";
import { toggle } from "../rules/field.js";
import { questions, type Question, type Task } from "../rules/rule-set.js";
import { valueAt } from "../rules/values.js";
import { audiences, type Audience } from "./audience.js";
import { partsOf, type Part } from "./cast.js";
import { requireScene, selectedTokens } from "./scenes.js";
import { snapshotOf } from "./snapshot/index.js";

/** A macro's options, checked. Every error names the option at fault. */
export interface Options {
  scene: Scene;
  parts: Part[];
  door?: string;
  aim: "doors" | "traps";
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
}

/** The map and the counters supply the rest. */
const inputFields = situationFields.filter(({ path }) => !["target", "retries", "inTheOpen"].includes(path));

const switches = ["dialog", "waive", "rest"].map(toggle);

const common = ["scene", "tokens", "dialog", "waive", "tell", ...inputFields.map(({ path }) => path)];

const known: Record<Task, string[]> = {
  listen: [...common, "door", "question", "rest", "note"],
  search: [...common, "for", "note"],
  notice: [...common, "text"],
};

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

function partsOption(scene: Scene, tokens: unknown[]): Part[] {
  const tooMany = (count: number): Error =>
    badArgument("options.tokens", `must hold at most ${MAX_PARTICIPANTS} characters`, count);
  if (tokens.length > MAX_PARTICIPANTS) throw tooMany(tokens.length);
  const parts = tokens.flatMap((value, index) => {
    const token = scene.tokens.get(idIn(value, ["Token"]));
    const elsewhere = (documentIn(value, ["Token"])?.parent ?? scene).id !== scene.id;
    if (!token || elsewhere)
      throw badArgument(`options.tokens[${index}]`, "must be a token on the scene, or its id", value);
    return partsOf(token);
  });
  if (parts.length > MAX_PARTICIPANTS) throw tooMany(parts.length);
  return parts;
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
  const door = doorById(snapshotOf(scene, []), idIn(value, PLACEABLES));
  if (door && (game.user.isGM || !door.hidden)) return door.id;
  throw badArgument(
    "options.door",
    "must be a door on the scene, or its id",
    idIn(value, PLACEABLES) || value,
  );
}

export function readOptions(task: Task, value: unknown): Options {
  const given = optionsOf(task, known[task], value);
  const { tokens, door, question } = given;
  if (tokens !== undefined && !Array.isArray(tokens))
    throw badArgument("options.tokens", "must be an array", tokens);
  const scene = sceneOption(given.scene, documentIn(valueAt(tokens, "0") ?? door, PLACEABLES)?.parent);
  const selected = (): unknown[] => selectedTokens().filter(({ parent }) => parent?.id === scene.id);
  return {
    scene,
    parts: partsOption(scene, tokens ?? selected()),
    door: door === undefined ? undefined : doorOption(scene, door),
    named: Array.isArray(tokens) && tokens.length > 0,
    tell: given.tell === undefined ? undefined : oneOf("options.tell", audiences, given.tell),
    aim: oneOf("options.for", ["doors", "traps"], given.for ?? "doors"),
    question: question === undefined ? undefined : oneOf("options.question", questions, question),
    note: textOption("note", given.note),
    text: textOption("text", given.text),
    inputs: fieldsArgument("options", inputFields, given) as Inputs,
    ...fieldsArgument("options", switches, given),
  };
}
