import { unique } from "../../checks/lists.js";
import { hasReader } from "../../systems/index.js";
import { openApp } from "../apps/application.js";
import { sceneInView } from "../canvas/view.js";
import { roll } from "../dice.js";
import { movedDefaults, ourBindings } from "../hooks/key-clashes.js";
import { localize } from "../language.js";
import { messageOf, safely } from "../report.js";
import { exists, missingFor, requirements, shortfalls } from "../requirements.js";
import { snapshotOf } from "../snapshot/index.js";
import { partyActors } from "../snapshot/party.js";
import { hasRegisteredReader } from "../snapshot/readers.js";
import { byPath, profileOf } from "../snapshot/sheet.js";
import { MODULE_ID } from "../storage/flags.js";
import { currentFields, rulesInForce } from "../storage/settings.js";
import { template } from "../templates.js";

const verdict = (ok: unknown, what: string): string =>
  `${localize(ok ? "KEENEARS.Installation.ok" : "KEENEARS.Installation.failed")} ${what}`;

async function trial(name: "roll" | "scene", action: () => unknown): Promise<string> {
  const what = localize(`KEENEARS.Installation.${name}`);
  try {
    return verdict(await action(), what);
  } catch (error) {
    return verdict(false, `${what}: ${messageOf(error)}`);
  }
}

/** Members of documents, which can be checked only where the world has one. */
function documentLines(scene?: Scene): string[] {
  const samples: [name: string, sample: unknown, members: string[]][] = [
    [
      "Scene",
      scene,
      ["grid.size", "grid.distance", "grid.units", "dimensions.width", "sounds", "environment.darknessLevel"],
    ],
    [
      "Wall",
      scene?.walls.contents[0],
      ["c", "door", "ds", "sound", "move", "sight", "dir", "threshold.sound"],
    ],
    [
      "Token",
      scene?.tokens.contents[0],
      ["getCenterPoint", "actorLink", "disposition", "hidden", "elevation", "texture"],
    ],
    ["Tile", scene?.tiles.contents[0], ["width", "rotation", "texture", "hidden", "elevation"]],
    [
      "AmbientSound",
      scene?.sounds.contents[0],
      ["path", "walls", "hidden", "volume", "radius", "darkness.min", "elevation"],
    ],
    [
      "Actor",
      game.actors.contents[0],
      ["_source", "statuses", "hasPlayerOwner", "testUserPermission", "prototypeToken"],
    ],
  ];
  return samples.flatMap(([name, sample, members]) =>
    sample
      ? members.map((path) => verdict(exists(path, sample), `${name}#${path}`))
      : [localize("KEENEARS.Installation.noSample", { name })],
  );
}

function keyLines(): string[] {
  if (missingFor("keys").length) return [];
  const moved = movedDefaults().map(({ key, free, modules }) =>
    localize("KEENEARS.Installation.keyTaken", { key, free, modules: modules.join(", ") }),
  );
  const bound = ourBindings().map(({ action, keys, others }) => {
    const binding = `${action}: ${keys}`;
    return others.length
      ? verdict(false, localize("KEENEARS.Installation.keyClash", { binding, others: others.join(", ") }))
      : verdict(true, binding);
  });
  return [...moved, ...bound];
}

function sheetLine(actor: Actor): string {
  const sheet = byPath(profileOf(actor).sheet);
  const found = [`${actor.name}:`, ...[...sheet].map(([path, value]) => `${path}=${value}`)].join(" ");
  const lacking = currentFields()
    .flatMap(({ path, assumed, rolled }) =>
      assumed !== undefined && !rolled && !sheet.has(path) ? [path] : [],
    )
    .join(" ");
  return lacking ? localize("KEENEARS.Installation.lacking", { found, lacking }) : found;
}

/** Plain text to paste into a bug report. Making it changes nothing in the world. */
export async function installationReport(): Promise<string> {
  const scene = sceneInView();
  const lines = [
    localize("KEENEARS.Installation.versions", {
      module: game.modules.get(MODULE_ID).version,
      foundry: game.version,
      system: game.system.id,
      systemVersion: game.system.version,
      rules: rulesInForce(),
    }),
    ...shortfalls(),
    ...unique(Object.values(requirements).flat()).map((path) => verdict(exists(path), path)),
    ...documentLines(scene),
    ...keyLines(),
    await trial("roll", async () => (await roll([20])).every((die) => die >= 1 && die <= 20)),
    await trial("scene", () => scene && !snapshotOf(scene).scale.assumed),
    localize(
      hasReader(game.system.id) || hasRegisteredReader()
        ? "KEENEARS.Installation.reader"
        : "KEENEARS.Installation.noReader",
    ),
    ...partyActors().map(sheetLine),
  ];
  return `${lines.join("\n")}\n`;
}

export async function checkInstallation(): Promise<string> {
  const report = await installationReport();
  console.info(report);
  const app = {
    template: template<{ report: string }>("report"),
    title: "KEENEARS.Installation.title",
    width: 640,
    context: () => ({ report }),
  };
  if (!missingFor("windows").length) safely(() => openApp(app));
  return report;
}
