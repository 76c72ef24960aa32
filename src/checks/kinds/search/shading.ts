import { isOnLevel } from "../../../map/floor-plan.js";
import { entriesOf } from "../../history/history.js";
import { groundInBlocks, type MapFigure } from "../../scene/figures.js";
import { timesSearched } from "../../scene/ground.js";
import type { Snapshot } from "../../scene/snapshot.js";
import { type Secret, secretsIn } from "../../secrets/secret.js";
import type { History } from "../../storage/history.js";
import { searches } from "./sought.js";

export const shadedKinds = ["doors", "traps"] as const;

export type ShadedKind = (typeof shadedKinds)[number];

function markOn(secret: Secret, tried: Set<string>): MapFigure {
  const { id, leaves = [], shape } = secret.thing;
  const isTried = [id, ...leaves].some((leaf) => tried.has(leaf));
  return { style: secret.state !== "hidden" ? "found" : isTried ? "missed" : "untried", ...shape.centre };
}

/** The ids of the objects that have been rolled for. Passing a door is a try at it too. */
function triedIn(histories: History[], kind: ShadedKind): Set<string> {
  const counts = (other: string): boolean => other === kind || (kind === "doors" && other === "passing");
  const entries = histories.flatMap(({ places }) =>
    places.flatMap((group) => (counts(group.kind) ? group.entries : [])),
  );
  return new Set(entries.flatMap(({ covered }) => covered.map(({ id }) => id)));
}

/** The ground that these characters have searched, and a mark on each hidden thing. */
export function shadingOf(
  snapshot: Snapshot,
  histories: History[],
  shown: readonly ShadedKind[],
  level?: string,
): MapFigure[] {
  const secrets = [...secretsIn(snapshot).values()].filter(({ thing }) => isOnLevel(thing, { level }));
  return shown.flatMap((kind) => {
    const ground = new Set(
      timesSearched(
        snapshot,
        histories.flatMap((history) => entriesOf(history, kind)),
        level,
      ).keys(),
    );
    const tried = triedIn(histories, kind);
    const marks = secrets.flatMap((secret) =>
      searches[kind].sorts.includes(secret.sort) ? [markOn(secret, tried)] : [],
    );
    return [...groundInBlocks(snapshot.scale, ground, kind), ...marks];
  });
}
