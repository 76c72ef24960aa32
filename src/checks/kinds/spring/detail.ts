import * as v from "valibot";
import { groupBy } from "../../lists.js";
import type { Drawing } from "../../parts/card.js";
import { type RolledCheck, type Row, tokenMoveSchema } from "../../storage/card.js";
import { succeeded } from "../../storage/outcomes.js";
import { approachSchema } from "../../storage/spec.js";

export const springSchema = v.object({
  /** What the GM has ruled, and the moves that would take it back. */
  ruling: v.optional(v.object({ name: v.picklist(["spring", "stepBack"]), back: v.array(tokenMoveSchema) })),
});

/** Whoever is at a trapped door has no approach. */
export const walkerSchema = v.object({ approach: v.optional(approachSchema) });

export type SpringDetail = v.InferOutput<typeof springSchema>;
export type SpringRow = v.InferOutput<typeof walkerSchema>;
export type SpringDrawing = Drawing<SpringDetail, SpringRow>;

/** A trap that is certain to go off takes no roll. */
export const setsOff = ({ outcomes }: Pick<Row, "outcomes">): boolean =>
  !outcomes.length || outcomes.some(succeeded);

/** Whoever set it off, and then all who followed, whatever they rolled. Those before them have crossed safely. */
export function caughtIn({ rows }: RolledCheck<unknown, SpringRow>): Row<SpringRow>[] {
  const first = rows.findIndex(setsOff);
  return groupBy(first < 0 ? [] : rows.slice(first), ({ character }) => character).map(([row]) => row);
}
