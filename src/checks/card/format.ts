import * as v from "valibot";
import { valueAt } from "../../rules/values.js";
import { kindIds, kindOf } from "../kinds/catalogue.js";
import { cardSchema, type Card, type RolledCheck } from "../storage/card.js";
import { replacing, stamped, whole, type Format } from "../storage/format.js";
import { cardFromV1 } from "../storage/upgrades/card-v1.js";
import { cardFromV2 } from "../storage/upgrades/card-v2.js";

const { entries } = cardSchema.entries.checks.item;

/** A check's detail, and its rows', are whatever its kind says that they are. */
function checkSchemaFor(id: string): v.GenericSchema<unknown, RolledCheck> {
  const { detail, rowDetail } = kindOf(id).card;
  const row = v.object({ ...entries.rows.item.entries, detail: v.optional(rowDetail) });
  return v.object({ ...entries, detail, rows: v.array(row) });
}

const checkSchemas = new Map<unknown, ReturnType<typeof checkSchemaFor>>(
  kindIds.map((id) => [id, checkSchemaFor(id)]),
);

const checkSchema = v.lazy((check) => checkSchemas.get(valueAt(check, "spec.kind")) ?? v.never());

export const cardFormat: Format<Card> = {
  upgrades: [cardFromV1, cardFromV2],
  read: whole(v.object({ ...cardSchema.entries, checks: v.array(checkSchema) })),
};

export const storedCard = (card: Card, old?: unknown): Record<string, unknown> =>
  replacing(old, stamped(cardFormat, card));
