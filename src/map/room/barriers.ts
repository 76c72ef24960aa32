import { gapTo, type Segment } from "../geometry.js";
import { Cuts } from "./cuts.js";
import { pocketsBeside, SHALLOW_FEET } from "./pockets.js";
import { Raster, type Link, type Spot } from "./raster.js";
import { WallIndex } from "./wall-index.js";
import { widens } from "./widening.js";

function remembered(judge: (neck: Segment) => boolean): (neck: Segment) => boolean {
  const verdicts = new Map<Segment, boolean>();
  return (neck) => {
    const verdict = verdicts.get(neck) ?? judge(neck);
    verdicts.set(neck, verdict);
    return verdict;
  };
}

/** A neck between two corners is found from each of them. */
const isTwin = (a: Segment, b: Segment): boolean => gapTo(a, b[0], b[1]) + gapTo(a, b[2], b[3]) < 0.01;

/** Tells whether a link is cut by something that ends a room: a wall, a hairline gap or an opening. */
export function barriersOn(
  raster: Raster,
  index: WallIndex,
  starts: readonly Spot[],
): (link: Link) => boolean {
  const cuts = new Cuts(raster, index);
  const isAlcove = (neck: Segment): boolean =>
    pocketsBeside(neck, raster, (link) => cuts.has(link)).length > 0;
  const isOpening = remembered((neck) => widens(neck, index) && !isAlcove(neck));

  /** The gap in a thick wall is too small to be a room, so a searcher who stands in it has the rooms at its ends. */
  function isStoodIn(neck: Segment): boolean {
    const near = starts.filter((start) => {
      const { x, y } = raster.middleOf(start);
      return gapTo(neck, x, y) <= SHALLOW_FEET;
    });
    if (near.length === 0) return false;
    const isOther = (other: Segment): boolean => !isTwin(other, neck) && isOpening(other);
    const pockets = pocketsBeside(neck, raster, (link) => cuts.has(link, isOther));
    return pockets.some((pocket) => near.some((start) => pocket.has(start)));
  }

  const endsRoom = remembered((neck) => isOpening(neck) && !isStoodIn(neck));
  return (link) => cuts.has(link, endsRoom);
}
