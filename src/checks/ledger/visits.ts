import { isOnLevel } from "../../map/floor-plan.js";
import { canReach } from "../../map/reach.js";
import type { Kind } from "../order.js";
import type { Feature, Snapshot } from "../snapshot.js";
import type { Ledger, Place, When } from "./ledger.js";

export interface Visit {
  name: string;
  kind: Kind;
  tries: number;
  last: When;
}

function triesAt(snapshot: Snapshot, feature: Feature, { kind, where, tries, tallies }: Place): number {
  if (typeof where === "string") return where === feature.id ? tries : 0;
  // A search records what hidden things it covered. For these two, only the spot can tell.
  const bySpot =
    kind === "listen" ? feature.door && feature.hidden : kind === "traps" && !feature.preparation.trap;
  if (!bySpot) return tallies[feature.id] ?? 0;
  const [x, y, level] = where;
  const stance = { centre: { x, y }, width: 1, height: 1, level };
  return isOnLevel(feature.levels, level) && canReach(snapshot, stance, feature.shape) ? tries : 0;
}

/** Who has listened or searched at a door or trap, the latest first. */
export function visitsTo(snapshot: Snapshot, feature: Feature, ledgers: Ledger[]): Visit[] {
  return ledgers
    .flatMap(({ name, places }) =>
      places.flatMap((place) => {
        const tries = triesAt(snapshot, feature, place);
        return tries ? [{ name, kind: place.kind, tries, last: place.last }] : [];
      }),
    )
    .sort((a, b) => b.last[1] - a.last[1]);
}
