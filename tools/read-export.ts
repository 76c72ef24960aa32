/** Reads one file from Foundry's "Export Data", or says what is wrong with it. */
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import * as v from "valibot";
import { isData } from "../playground/world/merge.js";
import type { Data } from "../playground/world/types.js";
import { actorSchema, sceneSchema } from "./export-schemas.js";

export const MAX_MEGABYTES = 100;

export type Export = {
  file: string;
  scene?: v.InferOutput<typeof sceneSchema>;
  actor?: v.InferOutput<typeof actorSchema>;
};

function readJson(path: string): unknown {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error("there is no such file.");
  if (!stats.isFile()) throw new Error("this is not a file.");
  if (stats.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`the file is over the limit of ${MAX_MEGABYTES} MB.`);
  if (stats.size === 0) throw new Error("the file is empty.");
  const bytes = readFileSync(path);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (cause) {
    // The parser quotes the file, line breaks and all.
    const reason = (cause as Error).message.replace(/\s+/g, " ");
    throw new Error(`this is not JSON in UTF-8, as Foundry exports it (${reason}).`, { cause });
  }
}

function check<T extends v.GenericSchema>(kind: string, schema: T, data: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(`this ${kind} has a bad "${v.getDotPath(result.issues[0])}". ${result.issues[0].message}.`);
}

/** An item has a type and system data too, but holds no items. */
const isActor = (data: Data): boolean => "items" in data || "prototypeToken" in data;

/** Before v10 a scene's `grid` was a number, and an actor's `system` was called `data`. */
const isTooOld = (data: Data): boolean =>
  "walls" in data ? typeof data.grid === "number" : isActor(data) && "data" in data && !("system" in data);

/** A compendium's source may keep an actor's items in other files, and loading it without them would lose its skills. */
const lacksItsItems = ({ items }: Data): boolean => Array.isArray(items) && typeof items[0] === "string";

function recognise(data: unknown): Omit<Export, "file"> {
  if (isData(data)) {
    if (isTooOld(data)) {
      throw new Error(
        "this export is too old, from Foundry 9 or earlier. Import it into a later Foundry and export it again.",
      );
    }
    if (lacksItsItems(data)) {
      throw new Error(
        'this is a compendium\'s source, without its items. Import the actor into a world and choose "Export Data".',
      );
    }
    if ("walls" in data) return { scene: check("scene", sceneSchema, data) };
    if ("system" in data && isActor(data)) return { actor: check("actor", actorSchema, data) };
  }
  throw new Error(
    'this is neither a scene nor an actor. In Foundry, right-click one and choose "Export Data".',
  );
}

export function readExport(file: string, folder: string): Export {
  try {
    return { file, ...recognise(readJson(resolve(folder, file))) };
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}
