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
import { render } from "./ui/templates.js";
import { words } from "./words.js";

const say = (key: string, data?: Record<string, string | number>): string =>
  words(`KEENEARS.Installation.${key}`, data);

const verdict = (ok: boolean, subject: string): string => say(ok ? "ok" : "failed", { subject });

async function trial(subject: string, action: () => unknown): Promise<string> {
  try {
    return verdict(Boolean(await action()), say(subject));
  } catch (error) {
    return verdict(false, `${say(subject)}: ${messageOf(error)}`);
  }
}

/** Members of documents, which can be checked only where the world has one. */
function documentLines(scene?: Scene): string[] {
  const samples: [string, unknown, string][] = [
    ["Scene", scene, "grid.size grid.distance grid.units"],
    ["Wall", scene?.walls.contents[0], "c door ds sound move sight"],
    ["Token", scene?.tokens.contents[0], "getCenterPoint actorLink disposition hidden"],
    ["Tile", scene?.tiles.contents[0], "width rotation texture hidden"],
    ["Actor", game.actors.contents[0], "_source statuses hasPlayerOwner testUserPermission prototypeToken"],
  ];
  return samples.flatMap(([name, sample, members]) =>
    sample
      ? members.split(" ").map((path) => verdict(exists(path, sample), `${name}#${path}`))
      : [say("noSample", { name })],
  );
}

function readerLine(actor: Actor): string {
  const { sheet } = profileOf(actor);
  const lacking = fieldsInForce(rulesInForce()).filter(
    ({ path, assumed, rolled }) => assumed !== undefined && !rolled && !sheet.has(path),
  );
  return say("actor", {
    name: actor.name,
    found: [...sheet].map((entry) => entry.join("=")).join(", ") || say("none"),
    lacking: lacking.map(({ path }) => path).join(", ") || say("none"),
  });
}

/** A plain-text report to paste into a bug report. Making it changes nothing in the world. */
export async function installationReport(): Promise<string> {
  const scene = sceneInView();
  return [
    say("versions", {
      module: game.modules.get(MODULE_ID).version,
      foundry: game.version,
      system: `${game.system.id} ${game.system.version}`,
      rules: rulesInForce(),
    }),
    ...shortfalls(),
    ...Object.values(requirements).flatMap((paths) => paths.map((path) => verdict(exists(path), path))),
    ...documentLines(scene),
    await trial("roll", async () => (await roll([20])).every((die) => die >= 1 && die <= 20)),
    await trial("template", () => render("report", {})),
    ...(scene ? [await trial("scene", () => !snapshotOf(scene, []).scale.assumed)] : []),
    say(hasReader(game.system.id) ? "reader" : "noReader"),
    ...partyActors().slice(0, 12).map(readerLine),
  ].join("\n");
}
