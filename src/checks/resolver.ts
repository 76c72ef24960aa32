import type { Roller } from "../rules/rule-set.js";
import type { Approach } from "./approach.js";
import type { Find, Row, Site } from "./card/card.js";
import type { Order } from "./order.js";
import type { Snapshot } from "./snapshot.js";
import type { Words } from "./words.js";

/** What a check borrows from outside. */
export interface Tools {
  roll: Roller;
  words: Words;
  /** Any whole number: it picks among the hints' phrases. */
  variant: number;
}

/** One participant's share of an outcome. */
export type Performance = Pick<Row, "rolls" | "readings"> & Partial<Row> & { tallies?: string[] };

export interface Outcome {
  performances: Map<Approach, Performance>;
  sites?: Site[];
  finds?: Find[];
}

/** Rolls and judges one kind of check, for those whom nothing bars. */
export type Resolver = (
  snapshot: Snapshot,
  order: Order,
  approaches: Approach[],
  tools: Tools,
) => Promise<Outcome>;
