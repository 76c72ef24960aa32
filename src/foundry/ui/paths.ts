import { withinLimit } from "../../checks/preparation.js";
import { fieldsInForce } from "../../rules/catalogue.js";
import { profileOf } from "../actors.js";
import { partyActors } from "../cast.js";
import { MODULE_ID } from "../flags.js";
import { dataPaths, saveDataPaths, storedPaths } from "../paths.js";
import { enqueue } from "../queue.js";
import { rulesInForce } from "../settings.js";
import { windowFor } from "./panel.js";

/** Beside each path is what it finds on one of the party, so that the GM sees at once whether it works. */
function viewOf(): object {
  const [actor] = partyActors();
  const profile = actor && profileOf(actor);
  const found = new Map<string, unknown>([
    ...(profile?.sheet ?? []),
    ["stealth", profile?.stealth],
    ["creatureType", profile?.creatureType],
  ]);
  const paths = dataPaths();
  const inputs = fieldsInForce(rulesInForce()).flatMap(({ path, access, rolled }) =>
    access || rolled ? [] : [path],
  );
  return {
    sample: actor?.name,
    fault: storedPaths().fault,
    inputs: [...inputs, "stealth", "creatureType"].map((name) => ({
      name,
      path: paths[name],
      found: String(found.get(name) ?? ""),
    })),
  };
}

export function registerPathsMenu(): void {
  game.settings.registerMenu(MODULE_ID, "paths", {
    name: "KEENEARS.Paths.title",
    label: "KEENEARS.Paths.open",
    hint: "KEENEARS.Paths.hint",
    icon: "fa-solid fa-route",
    restricted: true,
    type: windowFor({
      name: "paths",
      title: "KEENEARS.Paths.title",
      width: 560,
      context: viewOf,
      change: ({ name, value }) =>
        enqueue(() => saveDataPaths({ ...dataPaths(), [name]: withinLimit(value) })),
    }),
  });
}
