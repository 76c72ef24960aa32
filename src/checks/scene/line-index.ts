import Flatbush from "flatbush";
import { boxAround, boxOf } from "../../map/box.js";
import type { Point, Segment } from "../../map/geometry.js";

/** Gives the items whose lines may come within so many pixels of a point, in the order of their list. */
export type LineIndex<T> = (point: Point, pixels: number) => T[];

function treeOf(lines: Segment[]): Flatbush {
  const tree = new Flatbush(lines.length);
  for (const line of lines) {
    const { left, top, right, bottom } = boxOf(line);
    tree.add(left, top, right, bottom);
  }
  tree.finish();
  return tree;
}

/** It is built when it is first asked, since most scenes never need it. */
export function lineIndex<T>(items: readonly T[], lineOf: (item: T) => Segment): LineIndex<T> {
  let tree: Flatbush | undefined;
  return (point, pixels) => {
    if (!items.length) return [];
    tree ??= treeOf(items.map(lineOf));
    const { left, top, right, bottom } = boxAround([point], pixels);
    return tree
      .search(left, top, right, bottom)
      .sort((a, b) => a - b)
      .map((index) => items[index] as T);
  };
}
