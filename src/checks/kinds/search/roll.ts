import { feetTo } from "../../../map/reach.js";
import { isLine } from "../../../map/shape.js";
import type { Target } from "../../../rules/character.js";
import { resultOf, rollSpecOf } from "../../../rules/engine.js";
import { fields } from "../../../rules/fields.js";
import { term } from "../../../rules/roll-spec.js";
import type { RollInput } from "../../../rules/rule-set.js";
import { hasCovered } from "../../history/history.js";
import type { Tools } from "../../parts/card.js";
import type { Attempt, AttemptResult, CheckResult, Setup } from "../../parts/kind.js";
import { seenFrom, sideAt } from "../../scene/doors.js";
import { isKnownTo, needsNoRoll } from "../../secrets/knowledge.js";
import { mayHoldSecret, mentionOf, type Secret } from "../../secrets/secret.js";
import type { RollOutcome } from "../../storage/card.js";
import type { Mention } from "../../storage/secrets.js";
import type { Searcher } from "./lines.js";
import { type Sought, soughtOn, targetOf } from "./sought.js";

const CLOSE_FEET = 3;

/** Enough to lift any score to where it gets a roll. */
const GREAT_HELP = term("modifier", 200);

const aimedAt = (input: RollInput, target: Target): RollInput => ({
  ...input,
  situation: { ...input.situation, target },
});

/** One thing that a searcher's roll is read against. */
interface SearchTarget {
  input: RollInput;
  outcome: Omit<RollOutcome, "result">;
}

function searchTargetOf({ snapshot, spec, rules }: Setup, attempt: Attempt, secret: Secret): SearchTarget {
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

const secretsCovered = (sought: Sought, { snapshot }: Setup, { share }: Attempt): Secret[] =>
  snapshot.doorsAndTraps
    .filter((thing) => mayHoldSecret(thing) && share?.covers(thing))
    .flatMap((thing) => soughtOn(sought, thing, snapshot.secretEvents));

/** Blank wall is as searchable as anything: the roll is then read against each kind of thing it might have hidden. */
export function searchTargetsOf(
  sought: Sought,
  setup: Setup,
  attempt: Attempt,
  covered = secretsCovered(sought, setup, attempt),
): SearchTarget[] {
  const unknown = covered.filter((secret) => !needsNoRoll(secret, attempt.character));
  if (unknown.length) return unknown.map((secret) => searchTargetOf(setup, attempt, secret));
  return sought.targets.map((target) => ({ input: aimedAt(attempt.input, target), outcome: { target } }));
}

/** The dice that a search could call for, whatever is there. */
function diceFor({ targets }: Sought, { rules }: Setup, { input }: Attempt): number[][] {
  return targets.map((target) => {
    const { dice } = rollSpecOf(rules, aimedAt(input, target));
    return dice.length
      ? dice
      : rollSpecOf(rules, aimedAt({ ...input, modifiers: [GREAT_HELP] }, target)).dice;
  });
}

export async function rollSearch(
  sought: Sought,
  setup: Setup,
  attempts: Attempt[],
  { roll }: Tools,
): Promise<CheckResult<unknown, Searcher>> {
  const results = new Map<Attempt, AttemptResult<Searcher>>();
  const mentions = new Map<string, Mention>();
  for (const attempt of attempts) {
    const covered = secretsCovered(sought, setup, attempt);
    const targets = searchTargetsOf(sought, setup, attempt, covered).map((target) => ({
      ...target,
      rollSpec: rollSpecOf(setup.rules, target.input),
    }));
    // Each kind of die is rolled once, and read against everything that calls for it.
    const rolled = new Map<string, number[]>();
    for (const dice of [
      ...diceFor(sought, setup, attempt),
      ...targets.map(({ rollSpec }) => rollSpec.dice),
    ]) {
      if (!rolled.has(String(dice))) rolled.set(String(dice), await roll(dice));
    }
    const outcomes = targets.map(({ outcome, rollSpec }) => ({
      ...outcome,
      result: resultOf(rollSpec, rolled.get(String(rollSpec.dice)) ?? [], []),
    }));
    for (const secret of covered) mentions.set(secret.id, mentionOf(secret));
    const knew = covered.some((secret) => isKnownTo(secret, attempt.character));
    results.set(attempt, {
      rolls: [...rolled.values()].flat(),
      outcomes,
      detail: knew ? { knew } : undefined,
    });
  }
  return { results, detail: {}, secrets: [...mentions.values()] };
}
