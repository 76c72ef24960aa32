/** Finds room on a map for the tokens that the playground adds. Every point is a token's centre. */
import { along, crosses, distance, ends, extent, side, tokenCentre } from "./geometry.js";
import type { Grid, Point, SceneData, WallData } from "./types.js";

/** Tokens stand a square apart, or closer where whole squares are too few. */
const SPACINGS = [1, 1 / 2, 1 / 4, 1 / 8];
/** In squares. A door further off than this is not one that anybody stands at. */
const NEARBY = 4;

const middleOf = (wall: WallData): Point => along(...ends(wall), 0.5);

function tenFeet({ size, distance: perSquare, units }: Grid): number {
  const unit = units.trim().toLowerCase();
  const feet = /^(ft|f[eo]+t|')/.test(unit) ? 1 : /^(m\.?$|met)/.test(unit) ? 3.281 : /^y/.test(unit) ? 3 : 0;
  return (10 * size) / (feet * perSquare || 5);
}

/** Points of a lattice that no token stands on, up to `span` steps each way from `middle`, the nearest first. */
function freeSpots(scene: SceneData, middle: Point, step: number, span: number): Point[] {
  const taken = scene.tokens.map((token) => tokenCentre(token, scene.grid));
  const lattice = (centre: number): number[] =>
    Array.from({ length: 2 * span + 1 }, (_, n) => (Math.floor(centre / step) + n - span + 0.5) * step);
  return lattice(middle.x)
    .flatMap((x) => lattice(middle.y).map((y) => ({ x, y })))
    .filter((spot) => taken.every((other) => distance(spot, other) >= step / 2))
    .sort((one, other) => distance(one, middle) - distance(other, middle));
}

/** Free points on one side of a door and within 10 feet of it. */
function spotsAt(scene: SceneData, door: WallData, facing: number, squares: number): Point[] {
  const [a, b] = ends(door);
  const middle = middleOf(door);
  const reach = tenFeet(scene.grid);
  const step = scene.grid.size * squares;
  return freeSpots(scene, middle, step, Math.min(Math.ceil(reach / step), 8))
    .filter((spot) => side(a, b, spot) === facing && distance(spot, middle) < reach)
    .filter((spot) => !scene.walls.some((wall) => wall !== door && crosses(spot, middle, wall)));
}

/** Room for `count` tokens at one door: by preference an ordinary one, and a shut one. */
export function placeAtDoor(scene: SceneData, count: number): Point[] | undefined {
  for (const kind of [1, 2]) {
    const doors = scene.walls.filter((wall) => wall.door === kind).sort((a, b) => (a.ds % 2) - (b.ds % 2));
    for (const squares of SPACINGS) {
      for (const door of doors) {
        for (const facing of [1, -1]) {
          const spots = spotsAt(scene, door, facing, squares);
          if (spots.length >= count) return spots.slice(0, count);
        }
      }
    }
  }
  return undefined;
}

/** The `count` free squares nearest to a point, whatever the walls. */
export function placeAround(scene: SceneData, middle: Point, count: number): Point[] {
  const span = Math.ceil(Math.sqrt(count + scene.tokens.length));
  return freeSpots(scene, middle, scene.grid.size, span).slice(0, count);
}

export function placeMidMap(scene: SceneData, count: number): Point[] {
  const { x, y, width, height } = extent(scene);
  return placeAround(scene, { x: x + width / 2, y: y + height / 2 }, count);
}

/** Room for one token beyond the door that `listener` stands at, if there is one. */
export function placeBehindDoor(scene: SceneData, listener: Point): Point | undefined {
  const away = (wall: WallData): number => distance(listener, middleOf(wall));
  const [door] = scene.walls
    .filter((wall) => wall.door > 0 && away(wall) <= NEARBY * scene.grid.size)
    .sort((one, other) => away(one) - away(other));
  if (!door) return undefined;
  const farSide = -side(...ends(door), listener) || 1;
  return SPACINGS.flatMap((squares) => spotsAt(scene, door, farSide, squares))[0];
}
