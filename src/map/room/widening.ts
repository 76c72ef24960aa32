import { along, nearestOn, type Point, type Segment } from "../geometry.js";
import { norm, spanOf } from "./lines.js";
import { WallIndex } from "./wall-index.js";

const STEP_FEET = 1.25;

/** Two corridors that cross leave room for a circle √2 times their width, and that is not yet a wider place. */
const WIDER_BY_SHARE = 1.45;

/** Nor is every bulge in a narrow tunnel. */
const WIDER_BY_FEET = 4;

/** The least that the radius must gain for each foot. Between parallel walls it gains nothing. */
const LEAST_FLARE = 0.04;

/** How far the walls are from a point: the nearest of all, and the nearest to either hand. */
function elbowRoom(
  walls: readonly Segment[],
  { x, y }: Point,
  right: Point,
  most: number,
): [number, number, number] {
  let [nearest, toLeft, toRight] = [most, most, most];
  for (const wall of walls) {
    const point = nearestOn(wall, { x, y });
    const gap = norm(point.x - x, point.y - y);
    const aside = (point.x - x) * right.x + (point.y - y) * right.y;
    nearest = Math.min(nearest, gap);
    if (aside > gap / 4) toRight = Math.min(toRight, gap);
    else if (aside < -gap / 4) toLeft = Math.min(toLeft, gap);
  }
  return [nearest, toLeft, toRight];
}

/** Rolls a circle away from a neck, midway between the walls, for as long as it has room to grow. */
function widensTowards(neck: Segment, sign: number, index: WallIndex): boolean {
  const width = spanOf(neck);
  const wanted = Math.max(width * WIDER_BY_SHARE, width + WIDER_BY_FEET) / 2;
  const right = { x: (neck[2] - neck[0]) / width, y: (neck[3] - neck[1]) / width };
  const centre = along(neck, 0.5);
  for (let rolled = STEP_FEET; rolled <= wanted * 3; rolled += STEP_FEET) {
    centre.x -= right.y * sign * STEP_FEET;
    centre.y += right.x * sign * STEP_FEET;
    const walls = index.around(centre, wanted + STEP_FEET * 2);
    let radius = 0;
    for (let nudge = 0; nudge < 3; nudge++) {
      const [nearest, toLeft, toRight] = elbowRoom(walls, centre, right, wanted + STEP_FEET);
      radius = Math.max(radius, nearest);
      const shift = (toRight - toLeft) / 2;
      const limited = Math.sign(shift) * Math.min(Math.abs(shift), STEP_FEET / 2, nearest);
      centre.x += right.x * limited;
      centre.y += right.y * limited;
    }
    if (radius >= wanted) return true;
    if (radius < width / 2 + rolled * LEAST_FLARE) return false;
  }
  return false;
}

/** Whether the floor opens into something wider, on either side of a neck. */
export const widens = (neck: Segment, index: WallIndex): boolean =>
  widensTowards(neck, 1, index) || widensTowards(neck, -1, index);
