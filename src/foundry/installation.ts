import { fieldsInForce } from "../rules/catalogue.js";
import { hasReader } from "../systems/index.js";
import { profileOf } from "./actors.js";
import { partyActors } from "./cast.js";
import { roll } from "./dice.js";
import { MODULE_ID } from "./flags.js";
import { messageOf } from "./report.js";
import { exists, requirements, shortfalls } from "./requirements.js";
import { sceneInView } from "./scenes.js";
import { rulesInForce } from "./settings.js";
import { snapshotOf } from "./snapshot/index.js";
import { parse } from "./ui/dom.js";
import { render } from "./ui/templates.js";

async function trial(name: string, action: () => unknown): Promise<object> {
  try {
    return { name, ok: await action() };
  } catch (error) {
    return { name, error: messageOf(error) };
  }
}

/** Members of documents, which can be checked only where the world has one. */
function samplesIn(scene?: Scene): [name: string, sample: unknown, members: string][] {
  return [
    ["Scene", scene, "grid.size grid.distance grid.units"],
    ["Wall", scene?.walls.contents[0], "c door ds sound move sight"],
    ["Token", scene?.tokens.contents[0], "getCenterPoint actorLink disposition hidden"],
    ["Tile", scene?.tiles.contents[0], "width rotation texture hidden"],
    ["Actor", game.actors.contents[0], "_source statuses hasPlayerOwner testUserPermission prototypeToken"],
  ];
}

function readingOf(actor: Actor): object {
  const { sheet } = profileOf(actor);
  const lacking = fieldsInForce(rulesInForce()).filter(
    ({ path, assumed, rolled }) => assumed !== undefined && !rolled && !sheet.has(path),
  );
  return { name: actor.name, found: Object.fromEntries(sheet), lacking };
}

/** A plain-text report to paste into a bug report. Making it changes nothing in the world. */
export async function installationReport(): Promise<string> {
  const scene = sceneInView();
  const html = await render("installation", {
    game,
    module: game.modules.get(MODULE_ID).version,
    rules: rulesInForce(),
    shortfalls: shortfalls(),
    parts: Object.values(requirements).flatMap((paths) => paths.map((path) => ({ path, ok: exists(path) }))),
    samples: samplesIn(scene).map(([name, sample, members]) => ({
      name,
      members: sample && members.split(" ").map((path) => ({ path, ok: exists(path, sample) })),
    })),
    trials: [
      await trial("roll", async () => (await roll([20])).every((die) => die >= 1 && die <= 20)),
      await trial("scene", () => scene && !snapshotOf(scene, []).scale.assumed),
    ],
    hasReader: hasReader(game.system.id),
    actors: partyActors().map(readingOf),
  });
  return parse(html, document).textContent;
}
