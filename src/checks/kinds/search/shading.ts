import { isOnLevel } from "../../../map/floor-plan.js";
import { entriesOf } from "../../history/history.js";
import { present } from "../../lists.js";
import { groundFigure, type MapFigure } from "../../scene/figures.js";
import { timesSearched } from "../../scene/ground.js";
import type { DoorOrTrap, Snapshot } from "../../scene/snapshot.js";
import type { History } from "../../storage/history.js";
import { searches } from "./sought.js";

export const shadedKinds = ["doors", "traps"] as const;

export type ShadedKind = (typeof shadedKinds)[number];

/** Gives what came of the tries at a hidden thing. Passing a door can find it too. */
function statesIn(
  histories: History[],
  kind: ShadedKind,
): (thing: DoorOrTrap) => "found" | "missed" | "untried" {
  const counts = (other: string): boolean => other === kind || (kind === "doors" && !(other in searches));
  const tallies = histories
    .flatMap(({ places }) => places.flatMap((group) => (counts(group.kind) ? group.entries : [])))
    .flatMap(({ covered }) => covered);
  const tried = new Set(tallies.map(({ id }) => id));
  const found = new Set(tallies.flatMap(({ id, successes }) => (successes ? [id] : [])));
  return ({ id, leaves = [] }) => {
    const ids = [id, ...leaves];
    if (ids.some((leaf) => found.has(leaf))) return "found";
    return ids.some((leaf) => tried.has(leaf)) ? "missed" : "untried";
  };
}

/** The ground that these characters have searched, and a mark on each hidden thing. */
export function shadingOf(
  snapshot: Snapshot,
  histories: History[],
  shown: readonly ShadedKind[],
  level?: string,
): MapFigure[] {
  return shown.flatMap((kind) => {
    const ground = new Set(
      timesSearched(
        snapshot,
        histories.flatMap((history) => entriesOf(history, kind)),
        level,
      ).keys(),
    );
    const stateOf = statesIn(histories, kind);
    const marks = snapshot.doorsAndTraps.flatMap((thing): MapFigure[] => {
      const style = isOnLevel(thing, { level }) && !thing.standsFor && stateOf(thing);
      // A door that has been revealed is no longer sought, but was found.
      return style && (searches[kind].targetOf(thing) || style === "found")
        ? [{ style, ...thing.shape.centre }]
        : [];
    });
    return present(groundFigure(snapshot.scale, ground, kind), ...marks);
  });
}
