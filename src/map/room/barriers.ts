import type { Point, Segment } from "../geometry.js";
import { gapTo, HAIRLINE, spanOf } from "./lines.js";
import { necksFrom, WIDEST_NECK } from "./necks.js";
import { pocketsBeside, SHALLOW_FEET } from "./pockets.js";
import type { Link, Raster, Spot } from "./raster.js";
import type { WallIndex } from "./wall-index.js";
import { widens } from "./widening.js";

/** Necks are looked for around a patch of this many spots across, when a walk first enters it. */
const PATCH = 8;

const PATCH_FEET = 5;

const WALL = 1;
const NECK = 2;

function remembered(judge: (neck: Segment) => boolean): (neck: Segment) => boolean {
  const verdicts = new Map<Segment, boolean>();
  return (neck) => {
    const verdict = verdicts.get(neck) ?? judge(neck);
    verdicts.set(neck, verdict);
    return verdict;
  };
}

/**
 * Tells whether a link is cut by something that ends a room: a wall, a hairline gap or an opening.
 * Most of a map is never asked about, so necks are found and judged only as they are met.
 */
export function barriersOn(
  raster: Raster,
  index: WallIndex,
  starts: readonly Spot[],
): (link: Link) => boolean {
  const cuts = new Uint8Array(raster.size * 2);
  const necksAcross = new Map<Link, Segment[]>();
  const surveyed = new Uint8Array(raster.size);
  const corners = new Set<number>();

  function addWall(line: Segment): void {
    for (const link of raster.linksCutBy(line)) cuts[link] = WALL;
  }

  function addCorner(corner: Point): void {
    const key = corner.x + corner.y * Math.PI * 1e3;
    if (corners.has(key)) return;
    corners.add(key);
    for (const neck of necksFrom(corner, index)) {
      if (spanOf(neck) <= HAIRLINE) addWall(neck);
      for (const link of raster.linksCutBy(neck)) {
        cuts[link] ||= NECK;
        necksAcross.set(link, [...(necksAcross.get(link) ?? []), neck]);
      }
    }
  }

  function cutOf(link: Link): number | undefined {
    const spot = link >> 1;
    const patch =
      spot - ((spot % raster.columns) % PATCH) - (Math.floor(spot / raster.columns) % PATCH) * raster.columns;
    if (!surveyed[patch]) {
      surveyed[patch] = 1;
      const { x, y } = raster.middleOf(patch);
      const middle = { x: x + PATCH_FEET / 2, y: y + PATCH_FEET / 2 };
      for (const line of index.around(middle, PATCH_FEET / 2 + WIDEST_NECK)) {
        addCorner({ x: line[0], y: line[1] });
        addCorner({ x: line[2], y: line[3] });
      }
    }
    return cuts[link];
  }

  const isWalled = (link: Link): boolean => cutOf(link) === WALL;

  const cutBy = (link: Link, ends: (neck: Segment) => boolean): boolean => {
    const cut = cutOf(link);
    return cut === WALL || (cut === NECK && (necksAcross.get(link) ?? []).some(ends));
  };

  /** The mouth of an alcove or a door's recess is not an opening. */
  const isOpening = remembered(
    (neck) => widens(neck, index) && pocketsBeside(neck, raster, isWalled).length === 0,
  );

  /** The gap in a thick wall is too small to be a room, so a searcher who stands in it has the rooms at its ends. */
  function isStoodIn(neck: Segment): boolean {
    const near = starts.filter((start) => {
      const { x, y } = raster.middleOf(start);
      return gapTo(neck, x, y) <= SHALLOW_FEET;
    });
    if (near.length === 0) return false;
    const isOther = (other: Segment): boolean => !isTwin(other, neck) && isOpening(other);
    const pockets = pocketsBeside(neck, raster, (link) => cutBy(link, isOther));
    return pockets.some((pocket) => near.some((start) => pocket.has(start)));
  }

  const endsRoom = remembered((neck) => isOpening(neck) && !isStoodIn(neck));

  index.lines.forEach(addWall);
  return (link) => cutBy(link, endsRoom);
}

/** A neck between two corners is found from each of them. */
const isTwin = (a: Segment, b: Segment): boolean => gapTo(a, b[0], b[1]) + gapTo(a, b[2], b[3]) < 0.01;
