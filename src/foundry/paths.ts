import { format, FORMAT, maybe, readStored, type Stored } from "../checks/stored.js";
import { Refusal } from "../checks/words.js";
import { MODULE_ID } from "./flags.js";
import { answerTo } from "./queue.js";

/** Pairs, because Foundry would expand the dots in a key such as "traits.alertness". */
const pathsSchema = is.object({
  v: maybe(format),
  paths: maybe(is.array(is.tuple([is.string(), is.string()] as const))),
});

export const storedPaths = (): Stored<is.Infer<typeof pathsSchema>> =>
  readStored(pathsSchema, game.settings.get(MODULE_ID, "paths"));

/** Where the GM says each input lives in an actor's data. */
export const dataPaths = (): Record<string, string> => Object.fromEntries(storedPaths().value?.paths ?? []);

export async function saveDataPaths(paths: Record<string, string>): Promise<void> {
  if (storedPaths().fault === "newer") throw new Refusal("KEENEARS.Fault.newer", { name: MODULE_ID });
  await answerTo(
    game.settings.set(MODULE_ID, "paths", {
      v: FORMAT,
      paths: Object.entries(paths).filter(([, path]) => path),
    }),
  );
}
