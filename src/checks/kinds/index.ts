import { rulesFor, type RuleSetId } from "../../rules/catalogue.js";
import type { Settings, Snapshot } from "../snapshot.js";
import type { CheckSpec } from "../storage/spec.js";
import type { CheckKind, Setup } from "./kind.js";
import { listen } from "./listen/index.js";
import { notice } from "./notice/index.js";
import { overhear } from "./overhear/index.js";
import { passing } from "./passing/index.js";
import { doors, trapSearch } from "./search/index.js";

/** Each key is stored in cards and histories, so it stays for good. */
export const kinds = { listen, doors, traps: trapSearch, notice, passing, overhear };

export type Kind = keyof typeof kinds;

export const kindIds = Object.keys(kinds) as Kind[];

export const countedKinds = kindIds.filter((id) => !kinds[id].isNoAttempt);

/** Kinds that can be called for in one breath. They are made one after the other, and have one summary. */
const combinations = { both: ["doors", "traps"] } as const satisfies Record<
  string,
  readonly [Kind, ...Kind[]]
>;

/** What a user can call for: a kind, or a combination of kinds. */
export type Choice = Kind | keyof typeof combinations;

const isKind = (choice: Choice): choice is Kind => choice in kinds;

export const kindsIn = (choice: Choice): readonly [Kind, ...Kind[]] =>
  isKind(choice) ? [choice] : combinations[choice];

/** The kinds of a combination are alike in all that is asked before the roll. */
export const kindOf = (choice: Choice): CheckKind => kinds[kindsIn(choice)[0]];

export const choices = [...kindIds, ...Object.keys(combinations)] as Choice[];

export const requestChoices = choices.filter((choice) => kindOf(choice).requestable);

export const choicesFor = (verb: string): Choice[] =>
  choices.filter((choice) => kindOf(choice).verb === verb);

/** One kind for each verb: the one that its button starts. */
export const firstKinds = kindIds.filter((id) => !kinds[id].unasked && choicesFor(kinds[id].verb)[0] === id);

export function rulesOf(
  { rules, searchRules }: Pick<Settings, "rules" | "searchRules">,
  choice: Choice,
): Setup["rules"] {
  const { task, ownRules } = kindOf(choice);
  return ownRules ? { ...ownRules, fields: [] } : rulesFor(rules, task, searchRules);
}

/** The choice of rules under which a check is made. */
export const ruleSetFor = (
  { rules, searchRules }: Pick<Settings, "rules" | "searchRules">,
  choice: Choice,
): RuleSetId => (kindOf(choice).task === "search" ? (searchRules ?? rules) : rules);

export const setupOf = (snapshot: Snapshot, spec: CheckSpec): Setup => ({
  snapshot,
  spec,
  rules: rulesOf(snapshot, spec.kind),
});

/** A time that the GM has set is that of the whole combination. */
export const specsFor = (choice: Choice, spec: Omit<CheckSpec, "kind">): CheckSpec[] =>
  kindsIn(choice).map((kind, index) => ({
    ...spec,
    kind,
    partOf: kind === choice ? undefined : choice,
    seconds: index && spec.seconds !== undefined ? 0 : spec.seconds,
  }));
