import type { Box } from "../../map/box.js";

interface Size {
  width: number;
  height: number;
}

const GAP = 10;

/**
 * Where a window covers least of something on the screen: beside it, above or below, as far as the free part of the
 * screen allows. All are in the screen's pixels.
 */
export function clearOf(thing: Box, { width, height }: Size, free: Box): { left: number; top: number } {
  const within = (wanted: number, least: number, most: number): number =>
    Math.max(least, Math.min(wanted, most));
  const [middle, centre] = [(thing.top + thing.bottom - height) / 2, (thing.left + thing.right - width) / 2];
  const places = [
    { left: thing.left - GAP - width, top: middle },
    { left: thing.right + GAP, top: middle },
    { left: centre, top: thing.top - GAP - height },
    { left: centre, top: thing.bottom + GAP },
  ].map(({ left, top }) => ({
    left: within(left, free.left, free.right - width),
    top: within(top, free.top, free.bottom - height),
  }));
  const covered = ({ left, top }: { left: number; top: number }): number =>
    Math.max(0, Math.min(left + width, thing.right) - Math.max(left, thing.left)) *
    Math.max(0, Math.min(top + height, thing.bottom) - Math.max(top, thing.top));
  return places.reduce((best, place) => (covered(place) < covered(best) ? place : best));
}
