import * as v from "valibot";
import { bestiaryOf } from "../bestiary/bestiary.js";
import { vocabularySchema } from "../bestiary/vocabulary.js";
import type { Bestiary } from "../checks/rolling.js";
import { MODULE_ID } from "./storage/flags.js";
import { answerTo } from "./storage/queue.js";

const languages = ["en", "de", "fr", "es", "pt-BR"];

let loading: Promise<Bestiary> | undefined;

async function load(): Promise<Bestiary> {
  const entries = languages.map(async (id) => {
    const response = await answerTo(fetch(`modules/${MODULE_ID}/vocabulary/${id}.json`));
    return [id, v.parse(vocabularySchema, await response.json())] as const;
  });
  return bestiaryOf(Object.fromEntries(await Promise.all(entries)));
}

/** Only a GM's client has use for monsters' names, so only it loads them. After a failure it tries again. */
export function bestiary(): Promise<Bestiary> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
