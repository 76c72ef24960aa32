import { rulesFor, type RuleSetId } from "../../rules/catalogue.js";
import type { Snapshot } from "../snapshot.js";
import type { CheckSpec } from "../storage/spec.js";
import type { Setup } from "./kind.js";
import { listen } from "./listen/index.js";
import { notice } from "./notice/index.js";
import { doors, trapSearch } from "./search/index.js";

/** Each key is stored in cards and histories, so it stays for good. */
export const kinds = { listen, doors, traps: trapSearch, notice };

export type Kind = keyof typeof kinds;

export const kindIds = Object.keys(kinds) as Kind[];

export const requestKinds = kindIds.filter((id) => kinds[id].requestable);

export const kindsOf = (verb: string): Kind[] => kindIds.filter((id) => kinds[id].verb === verb);

/** One kind for each verb: the one that its button starts. */
export const firstKinds = kindIds.filter((id) => kindsOf(kinds[id].verb)[0] === id);

export const rulesOf = (rules: RuleSetId, kind: Kind): Setup["rules"] => rulesFor(rules, kinds[kind].task);

export const setupOf = (snapshot: Snapshot, spec: CheckSpec): Setup => ({
  snapshot,
  spec,
  rules: rulesOf(snapshot.rules, spec.kind),
});
