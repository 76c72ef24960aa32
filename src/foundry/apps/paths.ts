import { labelOf } from "../../checks/controls.js";
import { faultText } from "../../checks/faults.js";
import { withinLimit } from "../../checks/text.js";
import { localize } from "../language.js";
import { partyActors } from "../snapshot/party.js";
import { profileOf } from "../snapshot/sheet.js";
import { MODULE_ID } from "../storage/flags.js";
import { dataPaths, saveDataPaths, storedPaths } from "../storage/paths.js";
import { enqueue } from "../storage/queue.js";
import { currentFields } from "../storage/settings.js";
import { template } from "../templates.js";
import { classFor } from "./application.js";

interface PathsContext {
  sample?: string;
  fault?: string;
  inputs: { name: string; label: string; path: string; found: string }[];
}

/** Beside each path is what it finds on one of the party, so that the GM sees at once whether it works. */
function pathsContext(): PathsContext {
  const [actor] = partyActors();
  const profile = actor && profileOf(actor);
  const found = new Map<string, unknown>([
    ...(profile?.sheet ?? []),
    ["stealth", profile?.stealth],
    ["creatureType", profile?.creatureType],
  ]);
  const paths = dataPaths();
  const inputs = currentFields().flatMap(({ path, access, rolled }) => (access || rolled ? [] : [path]));
  const { fault } = storedPaths();
  return {
    sample: actor?.name,
    fault: fault && faultText(localize("KEENEARS.Paths.title"), fault, localize),
    inputs: [...inputs, "stealth", "creatureType"].map((name) => ({
      name,
      label: labelOf({ path: name }, localize),
      path: paths[name] ?? "",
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
    type: classFor({
      template: template<PathsContext>("paths"),
      title: "KEENEARS.Paths.title",
      width: 560,
      context: pathsContext,
      change: ({ name, value }) =>
        enqueue(() => saveDataPaths({ ...dataPaths(), [name]: withinLimit(value) })),
    }),
  });
}
