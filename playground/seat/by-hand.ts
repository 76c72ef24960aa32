/** What a GM does with Foundry's own tools, for tests to do without them. */
import { newId } from "../world/ids.js";
import { migrateRegion, migrateTile } from "../world/migration.js";
import type { RegionData, SceneData, TileData, TokenData, WallData, Write } from "../world/types.js";
import { send } from "./document.js";
import { setup, world } from "./link.js";

export type Placed = { Region: RegionData; Tile: TileData; Token: TokenData; Wall: WallData };

/** `data` follows v13's conventions, as the builders' does. */
export async function place<T extends keyof Placed>(
  scene: SceneData,
  type: T,
  data: Placed[T],
): Promise<void> {
  const taken = { Region: scene.regions, Tile: scene.tiles, Token: scene.tokens, Wall: scene.walls }[type];
  if (taken.some(({ _id }) => _id === data._id)) throw new Error(`${type} "${data._id}" exists already.`);
  if (type === "Tile") migrateTile(data as TileData, 13, setup.generation);
  if (type === "Region") migrateRegion(data as RegionData, 13, setup.generation);
  await send({ type, action: "create", id: data._id, sceneId: scene._id, data });
}

/** As a map tool does: deletes every wall, then draws each again without its flags. Gives the new ids by the old. */
export async function redrawWalls({ _id: sceneId, walls }: SceneData): Promise<Record<string, string>> {
  const pairs = walls.map((wall) => ({ old: wall._id, data: { ...wall, _id: newId(), flags: {} } }));
  await send(pairs.map(({ old }): Write => ({ type: "Wall", action: "delete", id: old, sceneId, data: {} })));
  await send(
    pairs.map(({ data }): Write => ({ type: "Wall", action: "create", id: data._id, sceneId, data })),
  );
  return Object.fromEntries(pairs.map(({ old, data }) => [old, data._id]));
}

/** Assumed: clearing the log is one deletion of all messages, which fires the hook for each. */
export async function clearChat(): Promise<void> {
  await send(
    world.messages.map(({ _id }): Write => ({ type: "ChatMessage", action: "delete", id: _id, data: {} })),
  );
}
