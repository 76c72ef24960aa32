/** Gives the fields of older exports the names that they have in v13 (seen in modules' old compendiums). */
import { isData } from "../playground/world/merge.js";
import type { Data } from "../playground/world/types.js";

/** Whatever is no list of documents is left as it is, for the schema to refuse. */
const upgradeEach = (list: unknown, upgrade: (document: Data) => Data): unknown =>
  Array.isArray(list) ? list.map((entry: unknown) => (isData(entry) ? upgrade(entry) : entry)) : list;

/** Before v10, `system` was called `data`. */
const withSystem = (document: Data): Data => ({ system: document.data, ...document });

const withTexture = (document: Data): Data => ({ texture: { src: document.img }, ...document });

/** Before v11, `delta` was called `actorData`. */
const upgradeToken = (token: Data): Data => ({
  delta: isData(token.actorData) ? withSystem(token.actorData) : undefined,
  ...withTexture(token),
});

/** Before v9 a normal restriction was 1. Assumed: a limited one was 2, and `sense` stood for sight and sound. */
function upgradeWall(wall: Data): Data {
  const renumbered = (value: unknown): unknown => ({ 1: 20, 2: 10 })[Number(value)] ?? value;
  const { move, sense, sight = sense, sound = sense } = wall;
  return { ...wall, move: renumbered(move), sight: renumbered(sight), sound: renumbered(sound) };
}

export function upgradeScene(scene: Data): Data {
  const { grid, gridType: type, gridDistance: distance, gridUnits: units } = scene;
  return {
    environment: { darknessLevel: scene.darkness },
    ...scene,
    grid: isData(grid) ? grid : { size: grid, type, distance, units },
    walls: upgradeEach(scene.walls, upgradeWall),
    tokens: upgradeEach(scene.tokens, upgradeToken),
    tiles: upgradeEach(scene.tiles, withTexture),
  };
}

export const isOldActor = (actor: Data): boolean => "data" in actor && !("system" in actor);

export const upgradeActor = (actor: Data): Data => ({
  prototypeToken: actor.token,
  ...withSystem(actor),
  items: upgradeEach(actor.items, withSystem),
});
