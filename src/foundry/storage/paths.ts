import { readStored, stamped } from "../../checks/storage/format.js";
import { pathsFormat } from "../../checks/storage/paths.js";
import { UserError } from "../../checks/user-error.js";
import { MODULE_ID } from "./flags.js";
import { answerTo } from "./queue.js";

export const storedPaths = (): ReturnType<typeof pathsFormat.read> =>
  readStored(pathsFormat, game.settings.get(MODULE_ID, "paths"));

export const dataPaths = (): Record<string, string> => Object.fromEntries(storedPaths().value?.paths ?? []);

export async function saveDataPaths(paths: Record<string, string>): Promise<void> {
  if (storedPaths().fault?.reason === "newer")
    throw new UserError("KEENEARS.Fault.newer", { name: MODULE_ID });
  const given = Object.entries(paths).filter(([, path]) => path);
  await answerTo(game.settings.set(MODULE_ID, "paths", stamped(pathsFormat, { paths: given })));
}
