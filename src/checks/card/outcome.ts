import { taskOf } from "../order.js";
import { isBlankWall, succeeded, type Card, type Reading } from "./card.js";

/** A translation key that sums up a reading for the GM. */
export function outcomeOf({ order }: Card, reading: Reading): string {
  const task = isBlankWall(reading) ? "blank" : taskOf(order.kind);
  return `KEENEARS.Outcome.${task}.${succeeded(reading) ? "success" : "failure"}`;
}
