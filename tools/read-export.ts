/** Finds the scenes and actors in a file from Foundry, or says what is wrong with it. */
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import * as v from "valibot";
import { isData } from "../playground/world/merge.js";
import type { Data } from "../playground/world/types.js";
import { actorSchema, sceneSchema } from "./export-schemas.js";
import { upgradeActor, upgradeScene } from "./old-exports.js";

export const MAX_MEGABYTES = 100;

/** A document as its file has it. Only those that are used get checked, so a fault in another does no harm. */
export type Found = { file: string; data: Data; isAlone: boolean };

type SceneExport = v.InferOutput<typeof sceneSchema>;
type ActorExport = v.InferOutput<typeof actorSchema>;

function readBytes(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error("there is no such file.");
  if (!stats.isFile()) throw new Error("this is not a file.");
  if (stats.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(`the file is over the limit of ${MAX_MEGABYTES} MB.`);
  if (stats.size === 0) throw new Error("the file is empty.");
  return readFileSync(path);
}

/** A `.db` file is a log: a later line replaces or deletes an earlier one with its id (NeDB's README). */
function parseLines(text: string): unknown[] {
  const latest = new Map<unknown, unknown>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!line.trim()) continue;
    try {
      const entry = JSON.parse(line) as Data;
      if (entry.$$deleted) latest.delete(entry._id);
      else latest.set(entry._id ?? index, entry);
    } catch (cause) {
      throw new Error(`line ${index + 1}: ${(cause as Error).message}`, { cause });
    }
  }
  return [...latest.values()];
}

/** In one JSON value a comma would stand between two objects. */
const DOCUMENT_ON_EACH_LINE = /\}[ \t]*[\r\n]\s*\{/;

function parse(bytes: Buffer): unknown {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return DOCUMENT_ON_EACH_LINE.test(text) ? parseLines(text) : JSON.parse(text);
  } catch (cause) {
    // The parser quotes the file, line breaks and all.
    const reason = (cause as Error).message.replace(/\s+/g, " ");
    throw new Error(`this is not JSON in UTF-8, as Foundry exports it (${reason}).`, { cause });
  }
}

const isScene = (data: Data): boolean => "walls" in data;

/** An item has a type and system data too, but holds no items. */
const isActor = (data: Data): boolean =>
  ("system" in data || "data" in data) && ("items" in data || "prototypeToken" in data);

/** The module Compendium Folders keeps each folder as an empty document of this name. */
const FOLDER = "#[CF_tempEntity]";

/** An adventure holds lists of documents (types: Adventure.Schema). */
function documentsIn(content: unknown): Data[] {
  return [content]
    .flat()
    .filter(isData)
    .flatMap((data) =>
      Array.isArray(data.scenes) ? [data.scenes, data.actors].flat().filter(isData) : [data],
    )
    .filter(({ name }) => name !== FOLDER);
}

export function readExport(file: string, folder: string): { scenes: Found[]; actors: Found[] } {
  try {
    const documents = documentsIn(parse(readBytes(resolve(folder, file))));
    const found = (test: (data: Data) => boolean): Found[] =>
      documents.filter(test).map((data) => ({ file, data, isAlone: documents.length === 1 }));
    const [scenes, actors] = [found(isScene), found(isActor)];
    if (scenes.length > 0 || actors.length > 0) return { scenes, actors };
    throw new Error(
      'this holds neither a scene nor an actor. In Foundry, right-click one and choose "Export Data".',
    );
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message}`, { cause });
  }
}

const titleOf = ({ file, data, isAlone }: Found, kind: string): string =>
  `${file}: ${isAlone ? `this ${kind}` : `the ${kind} ${JSON.stringify(data.name ?? "")}`}`;

function check<T extends v.GenericSchema>(title: string, schema: T, data: Data): v.InferOutput<T> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(`${title} has a bad "${v.getDotPath(result.issues[0])}". ${result.issues[0].message}.`);
}

export const sceneOf = (found: Found): SceneExport =>
  check(titleOf(found, "scene"), sceneSchema, upgradeScene(found.data));

export function actorOf(found: Found): ActorExport {
  const title = titleOf(found, "actor");
  const { items } = found.data;
  // A compendium's source may keep an actor's items in other files, and loading it without them would lose its skills.
  if (Array.isArray(items) && typeof items[0] === "string") {
    throw new Error(
      `${title} is a compendium's source, without its items. Import it into a world and choose "Export Data".`,
    );
  }
  return check(title, actorSchema, upgradeActor(found.data));
}
