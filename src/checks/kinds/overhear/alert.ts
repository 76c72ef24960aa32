import { withPendingWrites } from "../../card/job.js";
import { withCheck } from "../../card/revisions.js";
import type { Card } from "../../storage/card.js";
import { unalertedIn } from "./describe.js";

export function markAlerted(card: Card, index: number): Card {
  const check = card.checks[index];
  if (!check) return card;
  const tokens = unalertedIn(check);
  return withPendingWrites(
    withCheck(card, index, () => ({ ...check, alerted: tokens })),
    { type: "alert", tokens, alerted: true },
  );
}
