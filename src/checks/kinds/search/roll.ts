import { feetTo } from "../../../map/reach.js";
import type { Target } from "../../../rules/character.js";
import { resultOf, rollSpecOf } from "../../../rules/engine.js";
import { fields } from "../../../rules/fields.js";
import { term } from "../../../rules/roll-spec.js";
import type { RollInput } from "../../../rules/rule-set.js";
import type { Attempt } from "../../attempt.js";
import { reaches, seenFrom } from "../../doors.js";
import { hasCovered } from "../../history/history.js";
import type { Tools } from "../../rolling.js";
import type { DoorOrTrap } from "../../snapshot.js";
import type { Find, RollOutcome } from "../../storage/card.js";
import type { AttemptResult, CheckResult, Setup } from "../kind.js";
import type { Sought } from "./sought.js";

const CLOSE_FEET = 3;

const aimedAt = (input: RollInput, target: Target): RollInput => ({
  ...input,
  situation: { ...input.situation, target },
});

/** One thing that a searcher's roll is read against. */
interface SearchTarget {
  input: RollInput;
  outcome: Omit<RollOutcome, "result">;
  find?: Find;
}

function searchTargetOf(
  { snapshot, spec, rules }: Setup,
  attempt: Attempt,
  thing: DoorOrTrap,
  target: Target,
): SearchTarget {
  const { input, character, history } = attempt;
  const { id, type, name, hidden, shape, preparation } = thing;
  const { modifier = 0, difficulty = input.situation.difficulty } = preparation;
  const close = input.situation.close || feetTo(snapshot.scale, character.position, shape) <= CLOSE_FEET;
  const spent = rules.oneTry && !spec.waive && hasCovered(history, spec.kind, id);
  return {
    input: {
      ...input,
      situation: { ...input.situation, target, difficulty, close },
      modifiers: [...input.modifiers, term("prepared", modifier)],
    },
    outcome: {
      target,
      find: id,
      direction: seenFrom(character, thing).direction,
      difficulty: rules.inputs?.includes(fields.difficulty) ? preparation.difficulty : undefined,
      voided: spent ? "searched" : undefined,
    },
    find: { id, type, name, target, hidden },
  };
}

/** Blank wall is as searchable as anything: the roll is then read against each kind of thing it might have hidden. */
export function searchTargetsOf(sought: Sought, setup: Setup, attempt: Attempt): SearchTarget[] {
  const { snapshot } = setup;
  const inReach = snapshot.doorsAndTraps.flatMap((thing) => {
    const target = sought.targetOf(thing);
    return target && reaches(snapshot, attempt.character, thing)
      ? [searchTargetOf(setup, attempt, thing, target)]
      : [];
  });
  if (inReach.length) return inReach;
  return sought.targets.map((target) => ({ input: aimedAt(attempt.input, target), outcome: { target } }));
}

export async function rollSearch(
  sought: Sought,
  setup: Setup,
  attempts: Attempt[],
  { roll }: Tools,
): Promise<CheckResult> {
  const results = new Map<Attempt, AttemptResult>();
  const finds = new Map<string, Find>();
  for (const attempt of attempts) {
    const targets = searchTargetsOf(sought, setup, attempt).map((target) => ({
      ...target,
      rollSpec: rollSpecOf(setup.rules, target.input),
    }));
    // One roll is read against everything, though the odds against some of it may allow no roll at all.
    const rolls = await roll(targets.find(({ rollSpec }) => rollSpec.dice.length)?.rollSpec.dice ?? []);
    const outcomes = targets.map(({ outcome, rollSpec }) => ({
      ...outcome,
      result: resultOf(rollSpec, rolls, []),
    }));
    for (const { find } of targets) if (find) finds.set(find.id, find);
    results.set(attempt, { rolls, outcomes });
  }
  return { results, finds: [...finds.values()] };
}
