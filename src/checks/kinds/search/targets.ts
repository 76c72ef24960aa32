import { feetTo } from "../../../map/reach.js";
import { isLine } from "../../../map/shape.js";
import type { Target } from "../../../rules/character.js";
import { fields } from "../../../rules/fields.js";
import { term } from "../../../rules/roll-spec.js";
import type { RollInput } from "../../../rules/rule-set.js";
import { hasCovered } from "../../history/history.js";
import type { Attempt, Setup } from "../../parts/kind.js";
import { seenFrom, sideAt } from "../../scene/doors.js";
import { needsNoRoll } from "../../secrets/knowledge.js";
import type { Secret } from "../../secrets/secret.js";
import type { RollOutcome } from "../../storage/card.js";
import { type Sought, targetOf } from "./sought.js";

// What a searcher's roll is read against.

const CLOSE_FEET = 3;

export const aimedAt = (input: RollInput, target: Target): RollInput => ({
  ...input,
  situation: { ...input.situation, target },
});

/** One thing that a searcher's roll is read against. */
interface SearchTarget {
  input: RollInput;
  outcome: Omit<RollOutcome, "result">;
}

export function searchTargetOf(
  { snapshot, spec, rules }: Setup,
  attempt: Attempt,
  secret: Secret,
): SearchTarget {
  const { input, character, history, share } = attempt;
  const { thing, modifier = 0, backModifier, difficulty = input.situation.difficulty } = secret;
  const { id, leaves = [], shape } = thing;
  const target = targetOf(secret.kind);
  const isBehind = isLine(shape) && (share?.sideOf?.(thing) ?? sideAt(thing, character)) === "back";
  // In a room, or at an object, the searcher goes right up to everything.
  const walksUp = spec.scope?.area === "room" || spec.scope?.object !== undefined;
  const close =
    input.situation.close || walksUp || feetTo(snapshot.scale, character.position, shape) <= CLOSE_FEET;
  const spent =
    rules.oneTry && !spec.waive && [id, ...leaves].some((leaf) => hasCovered(history, spec.kind, leaf));
  return {
    input: {
      ...input,
      situation: { ...input.situation, target, difficulty, close },
      modifiers: [...input.modifiers, term("prepared", isBehind ? (backModifier ?? modifier) : modifier)],
    },
    outcome: {
      target,
      secret: secret.id,
      direction: seenFrom(character, thing).direction,
      difficulty: rules.inputs?.includes(fields.difficulty) ? secret.difficulty : undefined,
      voided: spent ? "searched" : undefined,
    },
  };
}

/** Blank wall is as searchable as anything: the roll is then read against each kind of thing it might have hidden. */
export function searchTargetsOf(sought: Sought, setup: Setup, attempt: Attempt): SearchTarget[] {
  const unknown = (attempt.share?.secrets ?? []).filter((secret) => !needsNoRoll(secret, attempt.character));
  if (unknown.length) return unknown.map((secret) => searchTargetOf(setup, attempt, secret));
  return sought.targets.map((target) => ({ input: aimedAt(attempt.input, target), outcome: { target } }));
}
