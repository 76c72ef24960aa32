import { tokenAt, world } from "../playground/world/builders.js";
import { demoSetup } from "../playground/world/demo.js";
import { valueAt } from "../playground/world/merge.js";
import { placeAtDoor, placeMidMap } from "../playground/world/placement.js";
import { outlineOf } from "../playground/world/shapes.js";
import type { ActorData, SceneData, Setup, TokenData } from "../playground/world/types.js";
import { isOldActor } from "./old-exports.js";
import { actorOf, readExport, sceneOf, type Found } from "./read-export.js";

type Warn = (message: string) => void;

/** Where an export names its game system (types: DocumentStatsField). Older versions of Foundry use the flag. */
const SYSTEM_PATHS = ["_stats.exportSource.systemId", "_stats.systemId", "flags.exportSource.system"];

/** What game systems call the type of a player's character. */
const CHARACTER_TYPE = /^(character|player|pc|adventurer)$/i;

/** The types of actor that are part of a map, and never of a party. */
const FIXTURE_TYPE = /^(trap|hazard|loot)$/i;

const systemOf = ({ data }: Found): string | undefined =>
  SYSTEM_PATHS.map((path) => valueAt(data, path)).find(
    (id): id is string => typeof id === "string" && id !== "",
  );

const plain = (name: unknown): string => String(name).normalize().trim().toLowerCase();

/** A scene goes by its name, or by its id where several share one. */
function chooseScene(scenes: Found[], wanted?: string): Found | undefined {
  const isWanted = ({ data }: Found): boolean => plain(data.name) === plain(wanted) || data._id === wanted;
  const [first, second] = wanted === undefined ? scenes : scenes.filter(isWanted);
  if (!second && (first || wanted === undefined)) return first;
  const choices = scenes
    .map(({ data: { name, _id } }) => `\n  "${String(name)}"${_id ? ` (${String(_id)})` : ""}`)
    .join("");
  if (second)
    throw new Error(
      `${second.file}: give one scene only, or choose one with --scene NAME or --scene ID:${choices}`,
    );
  throw new Error(`There is no scene "${wanted}" in these files.${choices && ` They have:${choices}`}`);
}

/**
 * An actor with a file of its own joins the party, and so does a character among many, unless the scene has it as a
 * stranger or foe. Any other is loaded only for its tokens, or joins if there is no scene and nobody else. A trap,
 * hazard or loot never joins.
 */
function castOf(actors: Found[], scene?: SceneData): { party: Found[]; others: Found[] } {
  const tokens = scene?.tokens ?? [];
  const tokensOf = ({ data }: Found): TokenData[] => tokens.filter(({ actorId }) => actorId === data._id);
  const joins = (actor: Found): boolean =>
    actor.isAlone ||
    (CHARACTER_TYPE.test(String(actor.data.type)) &&
      tokensOf(actor).every(({ disposition }) => disposition > 0));
  const creatures = actors.filter(({ data }) => !FIXTURE_TYPE.test(String(data.type)));
  const party = scene || creatures.some(joins) ? creatures.filter(joins) : creatures;
  return { party, others: actors.filter((actor) => !party.includes(actor) && tokensOf(actor).length > 0) };
}

/** Why the module may misread an actor. A world has one game system, and none of that system's code runs here. */
function doubtsAbout(actor: Found, system: string): string[] {
  const own = systemOf(actor);
  const reasons = [
    own && own !== system && `from ${own}, but the world runs ${system}`,
    isOldActor(actor.data) && "from Foundry 9 or earlier",
  ];
  return reasons.flatMap((reason) =>
    reason ? `${actor.file}: an actor is ${reason}, so its sheet may be misread.` : [],
  );
}

function asPlayers(actors: ActorData[]): ActorData[] {
  return actors.map((actor, index) => {
    const isRepeat = actors.findIndex(({ _id }) => _id === actor._id) < index;
    return { ...actor, _id: isRepeat ? `${actor._id}-${index}` : actor._id, ownership: { player: 3 } };
  });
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

/** A table with the party at a door of the scene. The demo supplies whichever of the two the files lack. */
export function loadExports(
  files: string[],
  folder: string,
  {
    system: chosen,
    scene: wanted,
    warn = console.warn,
  }: { system?: string; scene?: string; warn?: Warn } = {},
): Setup {
  const demo = demoSetup();
  const exports = files.map((file) => readExport(file, folder));
  const found = chooseScene(
    exports.flatMap(({ scenes }) => scenes),
    wanted,
  );
  if (files.length === 0) return { ...demo, system: chosen ?? demo.system };
  const map = found && sceneOf(found);
  for (const { name, shapes } of map?.regions ?? []) {
    const unknown = shapes.find((shape) => outlineOf(shape, 14).length === 0);
    if (unknown)
      warn(`The region "${name}" lacks its ${unknown.type}, a shape that the playground cannot draw.`);
  }

  const offered = exports.flatMap(({ actors }) => actors);
  const cast = castOf(offered, map);
  const actors = [...cast.party, ...cast.others];
  const unused = offered.length - actors.length;
  if (unused > 0)
    warn(`Actors left out, as they are no characters and have no token on the scene: ${unused}.`);

  const named = chosen ?? actors.map(systemOf).find(Boolean);
  const system = named ?? demo.system;
  if (!named && actors.length > 0)
    warn(`No actor names its game system, so the world runs ${system}. Choose another with --system.`);
  for (const doubt of new Set(actors.flatMap((actor) => doubtsAbout(actor, system)))) warn(doubt);

  const unowned = (actor: Found): ActorData => ({ ...actorOf(actor), ownership: {} });
  const party =
    cast.party.length > 0
      ? asPlayers(cast.party.map(unowned))
      : demo.world.actors.filter((actor) => actor.prototypeToken.actorLink);
  const others = map ? cast.others.map(unowned) : demo.world.actors.filter((actor) => actor.type === "npc");

  const scene: SceneData = map ?? (demo.world.scenes[0] as SceneData);
  const stays = ({ actorId, disposition }: TokenData): boolean =>
    map ? !party.some(({ _id }) => _id === actorId) : disposition < 1;
  scene.tokens = scene.tokens.filter(stays);
  const tokens = partyTokens(party, scene, warn);
  scene.tokens.push(...tokens);

  const generation = parseInt(map?._stats.coreVersion ?? "13") >= 14 ? 14 : 13;
  return {
    ...demo,
    world: world({ generation, actors: [...party, ...others], scenes: [scene] }),
    system,
    selected: tokens.map(({ _id }) => _id),
  };
}
