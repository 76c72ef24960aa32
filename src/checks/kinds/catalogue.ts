import * as listed from "./index.js";
import { type RuleSetId, rulesFor } from "../../rules/catalogue.js";
import { fields } from "../../rules/fields.js";
import type { CheckKind, DialogPart, Setup } from "../parts/kind.js";
import type { Settings, Snapshot } from "../scene/snapshot.js";
import type { CheckSpec } from "../storage/spec.js";

const kinds = new Map(Object.entries<CheckKind>(listed).sort(([, a], [, b]) => a.rank - b.rank));

export const kindIds = [...kinds.keys()];

/** Kinds that can be called for in one breath. They are made one after the other, and have one summary. */
const combinations: Record<string, [string, ...string[]] | undefined> = { both: ["doors", "traps"] };

/** What a user can call for: a kind, or a combination of kinds. */
export const choices = kindIds.flatMap((id) => [
  id,
  ...Object.keys(combinations).filter((name) => combinations[name]?.at(-1) === id),
]);

export const kindsIn = (choice: string): [string, ...string[]] => combinations[choice] ?? [choice];

/** The kinds of a combination are alike in all that is asked before the roll. */
export function kindOf(choice: string): CheckKind {
  const kind = kinds.get(kindsIn(choice)[0]);
  if (!kind) throw new RangeError(`There is no kind of check called "${choice}".`);
  return kind;
}

export function dialogOf(choice: string): DialogPart {
  const { dialog } = kindOf(choice);
  if (!dialog) throw new RangeError(`A check of the kind "${choice}" cannot be called for.`);
  return dialog;
}

export const countedKinds = kindIds.filter((id) => kindOf(id).history);

export const requestChoices = choices.filter((choice) => kindOf(choice).players?.request);

export const choicesFor = (verb: string): string[] =>
  choices.filter((choice) => kindOf(choice).dialog?.verb === verb);

/** One kind for each verb: the one that its button starts. */
export const firstKinds = kindIds.filter(
  (id) => kindOf(id).dialog && choicesFor(dialogOf(id).verb)[0] === id,
);

/** Those of them that have a button on HUDs and sheets. */
export const buttonKinds = firstKinds.filter((id) => dialogOf(id).icon);

export const triggers = kindIds.flatMap((id) => kindOf(id).trigger ?? []);

/** The same for checks that happen by themselves and share a card. */
export function gatheringPlaceOf(spec: CheckSpec): string | undefined {
  const place = kindOf(spec.kind).gathering?.placeOf(spec);
  return place && `${spec.kind} ${place}`;
}

type RulesInForce = Pick<Settings, "rules" | "searchRules">;

export function rulesOf({ rules, searchRules }: RulesInForce, choice: string): Setup["rules"] {
  const { task, ownRules } = kindOf(choice);
  return ownRules ? { ...ownRules, fields: [] } : rulesFor(rules, task, searchRules);
}

/** The choice of rules under which a check is made. */
export const ruleSetFor = ({ rules, searchRules }: RulesInForce, choice: string): RuleSetId =>
  ["search", "disarm"].includes(kindOf(choice).task) ? (searchRules ?? rules) : rules;

export const setupOf = (snapshot: Snapshot, spec: CheckSpec): Setup => ({
  snapshot,
  spec,
  kind: kindOf(spec.kind),
  rules: rulesOf(snapshot, spec.kind),
});

/** A time that the GM has set is that of the whole combination. */
export const specsFor = (choice: string, spec: Omit<CheckSpec, "kind">): CheckSpec[] =>
  kindsIn(choice).map((kind, index) => ({
    ...spec,
    kind,
    partOf: kind === choice ? undefined : choice,
    seconds: index && spec.seconds !== undefined ? 0 : spec.seconds,
  }));

export const mindsHelmet = ({ kind, rules }: Pick<Setup, "kind" | "rules">): boolean =>
  kind.task === "listen" && rules.fields.includes(fields.helmet);
