import { gapTo, turn, type Segment } from "../geometry.js";
import { headings, Raster, type Link, type Spot } from "./raster.js";

/** One square, with some give. */
export const SHALLOW_FEET = 5.5;

/** The floor on each side of a neck that has no more than a square's depth of it. */
export function pocketsBeside(neck: Segment, raster: Raster, isCut: (link: Link) => boolean): Set<Spot>[] {
  const mouth = new Set(raster.linksCutBy(neck));

  function pocketOn(sign: number): Set<Spot>[] {
    const pocket = new Set<Spot>();
    for (const link of mouth) {
      const [a, b] = raster.endsOf(link);
      const further = (turn(neck, raster.middleOf(a)) - turn(neck, raster.middleOf(b))) * sign > 0 ? a : b;
      if (!isCut(link)) pocket.add(further);
    }
    // Depth first, which is the quickest way out of what is no pocket.
    const untried = [...pocket];
    for (let spot = untried.pop(); spot !== undefined; spot = untried.pop()) {
      const { x, y } = raster.middleOf(spot);
      if (gapTo(neck, x, y) > SHALLOW_FEET) return [];
      for (const heading of headings) {
        const link = raster.link(spot, heading);
        const next = raster.next(spot, heading);
        if (pocket.has(next) || mouth.has(link) || isCut(link)) continue;
        pocket.add(next);
        untried.push(next);
      }
    }
    return pocket.size > 0 ? [pocket] : [];
  }

  return [1, -1].flatMap(pocketOn);
}
