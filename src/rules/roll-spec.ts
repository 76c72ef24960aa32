/** One labelled part of a total. The label is a translation key. */
export interface Term {
  label: string;
  value: number;
}

export interface Verdict {
  success: boolean;
  /** By how much the roll succeeded (0 or more) or failed, where the rules care. */
  margin?: number;
  critical?: boolean;
}

/** How the roll must compare with the target. */
export const comparisons = ["atMost", "below", "atLeast"] as const;

/** A check as a rule set lays it out, before any die is rolled. */
export interface RollSpec {
  /** Faces of the perceiver's dice; none if no roll is allowed. */
  dice: number[];
  /** They add up to the target, except that for "atLeast" they add to the roll. */
  terms: Term[];
  comparison: (typeof comparisons)[number];
  /** In an "atLeast" contest, the opponent's bonus: their roll is added to it. */
  target: number;
  /** The target as a percentage, where the rules think in those. */
  percent?: number;
  opponent?: { dice: number[]; skill: number };
  /** A translation key that says why no roll can succeed. */
  hopeless?: string;
  decide(roll: number, opposingRoll: number): Verdict;
}

export const term = (name: string, value: number): Term => ({ label: `KEENEARS.Term.${name}`, value });

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);

export const totalOf = (terms: readonly Term[]): number => sum(terms.map(({ value }) => value));

/** The base always shows; an adjustment shows only if it changes something. */
export const termsOf = (base: Term, ...adjustments: Term[]): Term[] => [
  base,
  ...adjustments.filter(({ value }) => value !== 0),
];

export const hopeless = (spec: RollSpec, reason: string): RollSpec => ({
  ...spec,
  hopeless: `KEENEARS.Hopeless.${reason}`,
  decide: () => ({ success: false }),
});

/** For someone who has no skill at disarming: no dice, and no chance. */
export const cannotDisarm: RollSpec = hopeless(
  { dice: [], terms: [], comparison: "atMost", target: 0, decide: () => ({ success: false }) },
  "cannotDisarm",
);

/** Reads a table whose rows are `[lowest score, value]`, in rising order. Below it, the first row applies. */
export function lookUp<T>(table: Table<T>, score: number): T {
  return (table.findLast(([lowest]) => score >= lowest) ?? table[0])[1];
}

export type Table<T> = readonly [readonly [number, T], ...(readonly [number, T])[]];
