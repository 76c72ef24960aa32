import { along, crosses, distance, ends, side, tokenCentre } from "./geometry.js";
import type { Grid, Point, SceneData, WallData } from "./types.js";

function tenFeet({ size, distance: perSquare, units }: Grid): number {
  const unit = units.trim().toLowerCase();
  const feet = /^(ft|f[eo]+t|')/.test(unit) ? 1 : /^(m\.?$|met)/.test(unit) ? 3.281 : /^y/.test(unit) ? 3 : 0;
  return (10 * size) / (feet * perSquare || 5);
}

/** Free points, `step` apart, on one side of a door and within 10 feet of it, the nearest first. */
function spotsAt(scene: SceneData, door: WallData, facing: number, step: number): Point[] {
  const [a, b] = ends(door);
  const middle = along(a, b, 0.5);
  const reach = tenFeet(scene.grid);
  const taken = scene.tokens.map((token) => tokenCentre(token, scene.grid));
  const lattice = (centre: number): number[] => {
    const span = Math.min(Math.ceil(reach / step), 8);
    return Array.from(
      { length: 2 * span + 1 },
      (_, n) => (Math.floor(centre / step) + n - span + 0.5) * step,
    );
  };
  return lattice(middle.x)
    .flatMap((x) => lattice(middle.y).map((y) => ({ x, y })))
    .filter((spot) => side(a, b, spot) === facing && distance(spot, middle) < reach)
    .filter((spot) => taken.every((other) => distance(spot, other) >= step / 2))
    .filter((spot) => !scene.walls.some((wall) => wall !== door && crosses(spot, middle, wall)))
    .sort((one, other) => distance(one, middle) - distance(other, middle));
}

/** Centres for `count` tokens at one door, a shut one if possible; closer together if whole squares are too few. */
export function placeParty(scene: SceneData, count: number): Point[] | undefined {
  const doors = scene.walls.filter((wall) => wall.door === 1).sort((a, b) => (a.ds % 2) - (b.ds % 2));
  for (const squares of [1, 1 / 2, 1 / 4, 1 / 8]) {
    for (const door of doors) {
      for (const facing of [1, -1]) {
        const spots = spotsAt(scene, door, facing, scene.grid.size * squares);
        if (spots.length >= count) return spots.slice(0, count);
      }
    }
  }
  return undefined;
}
