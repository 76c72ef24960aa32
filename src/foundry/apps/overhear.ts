import { overhearSpec } from "../../checks/kinds/overhear/spec.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { snapshotOf } from "../snapshot/index.js";
import { placedOn } from "../snapshot/placed.js";
import { performOrOfferReset } from "./history.js";

/** "Do they hear us?", from where these listeners stand. */
export function overhearAt(scene: Scene, listen: CheckSpec): Promise<void> {
  const listening = new Set(listen.participants.map(({ character }) => character));
  const placed = placedOn(scene).filter(({ id, party }) => party || listening.has(id));
  return performOrOfferReset(scene, [overhearSpec(snapshotOf(scene, placed), listen)]);
}
