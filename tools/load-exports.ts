import { tokenAt, world } from "../playground/world/builders.js";
import { demoSetup } from "../playground/world/demo.js";
import { valueAt } from "../playground/world/merge.js";
import { placeAtDoor, placeMidMap } from "../playground/world/placement.js";
import type { ActorData, SceneData, Setup, TokenData } from "../playground/world/types.js";
import { readExport, type Export } from "./read-export.js";

type Warn = (message: string) => void;

/** Where an export names its game system (types: DocumentStatsField). Older versions of Foundry use the flag. */
const SYSTEM_PATHS = ["_stats.exportSource.systemId", "_stats.systemId", "flags.exportSource.system"];

const systemOf = ({ actor }: Export): string | undefined =>
  SYSTEM_PATHS.map((path) => valueAt(actor, path)).find(
    (id): id is string => typeof id === "string" && id !== "",
  );

/** A world has one game system, under which the module cannot read another's actors. */
function warnOfMisfits(actors: Export[], system: string, warn: Warn): void {
  for (const actor of actors) {
    const own = systemOf(actor);
    if (own && own !== system) {
      warn(
        `${actor.file}: this actor is from ${own}, but the world runs ${system}, so its sheet may be misread.`,
      );
    }
  }
}

function partyTokens(party: ActorData[], scene: SceneData, warn: Warn): TokenData[] {
  const atDoor = placeAtDoor(scene, party.length);
  if (!atDoor)
    warn(`${scene.name} has no door with room beside it, so the party starts in the middle of the map.`);
  return (atDoor ?? placeMidMap(scene, party.length)).map((spot, index) => ({
    ...tokenAt(`party${index + 1}`, party[index] ?? null, spot, scene.grid),
    disposition: 1,
  }));
}

/** A table with the actors at a door of the scene. The demo supplies whichever of the two the files lack. */
export function loadExports(
  files: string[],
  folder: string,
  { system: chosen, warn = console.warn }: { system?: string; warn?: Warn } = {},
): Setup {
  const demo = demoSetup();
  if (files.length === 0) return { ...demo, system: chosen ?? demo.system };
  const exports = files.map((file) => readExport(file, folder));
  const [map, secondMap] = exports.filter(({ scene }) => scene);
  if (secondMap) throw new Error(`${secondMap.file}: give one scene only; ${map?.file} is a scene too.`);

  const actors = exports.filter(({ actor }) => actor);
  const named = chosen ?? actors.map(systemOf).find(Boolean);
  const system = named ?? demo.system;
  if (!named && actors.length > 0)
    warn(`No actor names its game system, so the world runs ${system}. Choose another with --system.`);
  warnOfMisfits(actors, system, warn);

  const loaded = exports.flatMap(({ actor }) => actor ?? []);
  const given = loaded.map((actor, index) => {
    const isRepeat = loaded.findIndex(({ _id }) => _id === actor._id) < index;
    return { ...actor, _id: isRepeat ? `${actor._id}-${index}` : actor._id, ownership: { player: 3 } };
  });
  const party =
    given.length > 0 ? given : demo.world.actors.filter((actor) => actor.prototypeToken.actorLink);
  const monsters = map ? [] : demo.world.actors.filter((actor) => actor.type === "npc");

  const scene: SceneData = map?.scene ?? (demo.world.scenes[0] as SceneData);
  if (!map) scene.tokens = scene.tokens.filter(({ disposition }) => disposition < 1);
  const tokens = partyTokens(party, scene, warn);
  scene.tokens.push(...tokens);

  const generation = parseInt(map?.scene?._stats.coreVersion ?? "13") >= 14 ? 14 : 13;
  return {
    ...demo,
    world: world({ generation, actors: [...party, ...monsters], scenes: [scene] }),
    system,
    selected: tokens.map(({ _id }) => _id),
  };
}
