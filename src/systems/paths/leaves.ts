import type { Value } from "../../rules/field.js";
import { at, nameOf, unlessItThrows } from "../data.js";
import type { ActorData } from "../reader.js";
import { follow } from "./follow.js";

export interface Leaf {
  path: string;
  value: Value;
}

/** For the actor's own data, and again for its items. A getter can make up new children for ever. */
const MOST_VISITS = 3000;

/** Longer texts are descriptions, and longer paths lead to nothing that a sheet shows. */
const LONGEST = 100;

const isLeaf = (value: unknown): value is Value =>
  typeof value === "string"
    ? value.trim() !== "" && value.length <= LONGEST
    : typeof value === "boolean" || Number.isFinite(value);

/** Breadth first, so that the limit cuts off what lies deepest. An array's loop visits what is pushed to it. */
function leavesBelow(queue: [path: string, node: unknown][]): Leaf[] {
  const seen = new Set<unknown>();
  for (const [path, node] of queue) {
    // A linked document leads to the whole world.
    if (typeof node !== "object" || seen.has(node) || at(node, "documentName") || path.length > LONGEST)
      continue;
    seen.add(node);
    const keys = unlessItThrows(() => Object.keys(node ?? {})) ?? [];
    for (const key of keys.slice(0, MOST_VISITS - queue.length))
      queue.push([path ? `${path}.${key}` : key, at(node, key)]);
  }
  return queue.flatMap(([path, value]) => (isLeaf(value) ? [{ path, value }] : []));
}

/** The values that a path can reach, for the GM to pick from: the actor's own, and then its items'. */
export function pathsIn(actor: ActorData): Leaf[] {
  const items = actor.items
    .slice(0, MOST_VISITS / 10)
    .map((item): [string, unknown] => [`items[${nameOf(item)}]`, at(item, "system")]);
  const leaves = [...leavesBelow([["", actor.system]]), ...leavesBelow(items)];
  // A key with a dot in it, or the second item of a name, has no path.
  const reached = leaves.filter(
    ({ path, value }) => unlessItThrows(() => follow(actor, path).found) === value,
  );
  return [...new Map(reached.map((leaf) => [leaf.path, leaf])).values()];
}
