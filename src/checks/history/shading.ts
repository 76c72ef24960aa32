import { isOnLevel } from "../../map/floor-plan.js";
import { groundFigure, type MapFigure } from "../figures.js";
import { timesSearched } from "../ground.js";
import { kinds } from "../kinds/index.js";
import { hiddenDoors } from "../kinds/search/sought.js";
import { present } from "../lists.js";
import type { DoorOrTrap, Snapshot } from "../snapshot.js";
import type { History } from "../storage/history.js";
import { entriesOf } from "./history.js";

export const shadedKinds = ["doors", "traps"] as const;

export type ShadedKind = (typeof shadedKinds)[number];

/** What came of the tries at one hidden thing. Passing a door can find it too. */
function stateOf(
  kind: ShadedKind,
  { id, leaves = [] }: DoorOrTrap,
  histories: History[],
): "found" | "missed" | "untried" {
  const tried = histories
    .flatMap(({ places }) => places.filter((group) => group.kind === kind || !kinds[group.kind].sought))
    .flatMap((group) => (group.kind === kind || kinds[kind].sought === hiddenDoors ? group.entries : []))
    .flatMap(({ covered }) => covered.filter((thing) => thing.id === id || leaves.includes(thing.id)));
  if (tried.some(({ successes }) => successes)) return "found";
  return tried.length ? "missed" : "untried";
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
    const marks = snapshot.doorsAndTraps.flatMap((thing): MapFigure[] => {
      const style = isOnLevel(thing, { level }) && !thing.standsFor && stateOf(kind, thing, histories);
      // A door that has been revealed is no longer sought, but was found.
      return style && (kinds[kind].sought?.targetOf(thing) || style === "found")
        ? [{ style, ...thing.shape.centre }]
        : [];
    });
    return present(groundFigure(snapshot.scale, ground, kind), ...marks);
  });
}
