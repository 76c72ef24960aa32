import { withinLimit } from "../../../checks/storage/text.js";
import { withPathRow } from "../../../systems/index.js";
import { MODULE_ID } from "../../storage/flags.js";
import { dataPaths, saveDataPaths } from "../../storage/paths.js";
import { enqueue } from "../../storage/queue.js";
import { template } from "../../templates.js";
import { classFor, type App } from "../application.js";
import type { Control } from "../dom.js";
import { pathsContext, type PathsContext, type Picking } from "./context.js";

type Change = Parameters<typeof withPathRow>[2];

function pathsApp(): App<PathsContext> {
  /** By field, what has been entered and not yet saved. */
  const drafts = new Map<string, Change>();
  let picking: Picking | undefined;

  const isOfPicker = (name: string): name is "actor" | "filter" => name === "actor" || name === "filter";

  function changeIn({ name, value }: Control): [field: string, Change] {
    const [field = "", scale] = name.split(":");
    return [field, scale ? { scale: value } : { path: value }];
  }

  async function save(field: string, change: Change): Promise<void> {
    withinLimit(change.path ?? "");
    try {
      await enqueue(() => saveDataPaths(withPathRow(dataPaths(), field, change)));
    } finally {
      drafts.delete(field);
    }
  }

  return {
    template: template<PathsContext>("paths"),
    title: "KEENEARS.Paths.title",
    width: 680,
    context: () =>
      pathsContext(
        [...drafts].reduce((paths, draft) => withPathRow(paths, ...draft), dataPaths()),
        picking,
      ),
    input(control) {
      if (!isOfPicker(control.name)) drafts.set(...changeIn(control));
      else if (picking) picking[control.name] = control.value;
    },
    change: (control) => isOfPicker(control.name) || save(...changeIn(control)),
    actions: {
      pick({ field = "" }) {
        picking = picking?.field === field ? undefined : { actor: picking?.actor, field };
      },
      use({ field = "", path }) {
        picking = undefined;
        return save(field, { path });
      },
    },
    close() {
      drafts.clear();
      picking = undefined;
    },
  };
}

export function registerPathsMenu(): void {
  game.settings.registerMenu(MODULE_ID, "paths", {
    name: "KEENEARS.Paths.title",
    label: "KEENEARS.Paths.open",
    hint: "KEENEARS.Paths.hint",
    icon: "fa-solid fa-route",
    restricted: true,
    type: classFor(pathsApp()),
  });
}
