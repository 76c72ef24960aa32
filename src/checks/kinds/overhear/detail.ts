import * as v from "valibot";
import type { Card, RolledCheck } from "../../storage/card.js";
import { texts } from "../../storage/format.js";
import { hearingSchema } from "../../storage/hearing.js";

export const overhearSchema = v.object({
  /** Who might hear the party, if any of it took part. */
  hearings: v.array(hearingSchema),
  /** The ids of the tokens that the GM has marked as alerted from the card. */
  alerted: v.optional(texts),
});

export type OverhearDetail = v.InferOutput<typeof overhearSchema>;

const isOverhear = (check: RolledCheck): check is RolledCheck<OverhearDetail> =>
  check.spec.kind === "overhear";

/** The tokens that cards which have not been undone have marked as alerted. */
export const alertedBy = (cards: Card[], scene: string): string[] =>
  cards
    .filter((card) => !card.undone && card.scene === scene)
    .flatMap(({ checks }) => checks.filter(isOverhear).flatMap(({ detail }) => detail.alerted ?? []));
