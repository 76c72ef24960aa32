import * as v from "valibot";
import { FORMAT, format, readStored, type Stored } from "../checks/stored.js";
import { Refusal } from "../checks/words.js";
import { MODULE_ID } from "./flags.js";

/** Pairs, because Foundry would expand the dots in a key such as "traits.alertness". */
const pathsSchema = v.object({
  v: v.optional(format),
  paths: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
});

export const storedPaths = (): Stored<v.InferOutput<typeof pathsSchema>> =>
  readStored(pathsSchema, game.settings.get(MODULE_ID, "paths"));

/** Where the GM says each input lives in an actor's data. */
export const dataPaths = (): Record<string, string> => Object.fromEntries(storedPaths().value?.paths ?? []);

export async function saveDataPaths(paths: Record<string, string>): Promise<void> {
  if (storedPaths().fault === "newer") throw new Refusal("KEENEARS.Fault.newer", { name: MODULE_ID });
  await game.settings.set(MODULE_ID, "paths", {
    v: FORMAT,
    paths: Object.entries(paths).filter(([, path]) => path),
  });
}
