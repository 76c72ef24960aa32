/** Rewrites stored data from one version's conventions to the other's, leaving everything where it is on the map. */
import { pointOfRectangle } from "./shapes.js";
import type { Generation, RegionData, TileData, World } from "./types.js";

/** A tile's x and y are its top left corner in v13, and its anchor in v14 (Foundry #13442). */
export function migrateTile(tile: TileData, from: Generation, to: Generation): void {
  tile.x += (to - from) * tile.width * tile.texture.anchorX;
  tile.y += (to - from) * tile.height * tile.texture.anchorY;
}

export function migrateRegion({ shapes }: RegionData, from: Generation, to: Generation): void {
  if (from === to) return;
  for (const shape of shapes.filter(({ type }) => type === "rectangle")) {
    const { width = 0, height = 0 } = shape;
    const middle = pointOfRectangle(shape, { x: 0.5, y: 0.5 }, from);
    const corner = pointOfRectangle(shape, { x: 0, y: 0 }, from);
    Object.assign(shape, to === 14 ? corner : { x: middle.x - width / 2, y: middle.y - height / 2 });
    delete shape.anchorX;
    delete shape.anchorY;
  }
}

export function migrate(world: World, generation: Generation): void {
  for (const { tiles, regions } of world.scenes) {
    for (const tile of tiles) migrateTile(tile, world.generation, generation);
    for (const region of regions) migrateRegion(region, world.generation, generation);
  }
  world.generation = generation;
}
