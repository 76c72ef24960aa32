import { gapTo, type Segment } from "../geometry.js";
import { Cuts } from "./cuts.js";
import { pocketsBeside, SHALLOW_FEET } from "./pockets.js";
import { Raster, type Link, type Spot } from "./raster.js";
import { walk } from "./walk.js";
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
  feet: number,
): (link: Link) => boolean {
  const cuts = new Cuts(raster, index);
  const isAlcove = (neck: Segment): boolean =>
    pocketsBeside(neck, raster, (link) => cuts.has(link)).length > 0;
  const isOpening = remembered((neck) => widens(neck, index) && !isAlcove(neck));

  function allBut(passed: readonly Segment[]): (link: Link) => boolean {
    const endsRoom = remembered((neck) => isOpening(neck) && !passed.some((other) => isTwin(other, neck)));
    return (link) => cuts.has(link, endsRoom);
  }

  /** The openings at the ends of a gap in a thick wall, for a spot that lies in one. */
  const endsOfGap = (start: Spot): Segment[] =>
    cuts
      .necksNear(raster.middleOf(start), SHALLOW_FEET)
      .filter(
        (neck) =>
          isOpening(neck) && pocketsBeside(neck, raster, allBut([neck])).some((pocket) => pocket.has(start)),
      );

  // Such a gap is too small to be a room, so a searcher who stands in it has the rooms at its ends.
  // With companions in one of them they have only that, or the companions would have the other too.
  const gaps = starts.map((start) => ({ start, ends: endsOfGap(start) }));
  const inRooms = new Set(gaps.flatMap(({ start, ends }) => (ends.length ? [] : [start])));
  const passed = gaps.flatMap(({ start, ends }) => {
    const toCompanions = ends.find(
      (end) =>
        inRooms.size > 0 && walk(raster, allBut([end]), [start], feet).some((spot) => inRooms.has(spot)),
    );
    return toCompanions ? [toCompanions] : ends;
  });
  return allBut(passed);
}
