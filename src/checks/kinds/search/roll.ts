import { fromOrigin } from "../../../map/origin.js";
import { feetTo } from "../../../map/reach.js";
import type { Scale } from "../../../map/scale.js";
import type { Target } from "../../../rules/character.js";
import { resultOf, rollSpecOf } from "../../../rules/engine.js";
import { fields } from "../../../rules/fields.js";
import { term } from "../../../rules/roll-spec.js";
import type { RollInput } from "../../../rules/rule-set.js";
import { hasCovered } from "../../history/history.js";
import type { Tools } from "../../parts/card.js";
import type { Attempt, AttemptResult, CheckResult, Setup } from "../../parts/kind.js";
import { seenFrom } from "../../scene/doors.js";
import type { DoorOrTrap } from "../../scene/snapshot.js";
import type { RollOutcome } from "../../storage/card.js";
import { isTrap, type Find } from "../../storage/find.js";
import { isHiddenDoor, type Sought } from "./sought.js";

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
  find?: Find;
}

export function findOf(scale: Scale, thing: DoorOrTrap, target: Target): Find {
  const { id, type, hidden, unseen, leaves, shape, levels, preparation } = thing;
  const { name = thing.name, note, words } = preparation;
  const position = fromOrigin(scale, {
    x: Math.round(shape.centre.x),
    y: Math.round(shape.centre.y),
    level: levels[0],
  });
  const cache = target === "hiddenDoor" && !isHiddenDoor(thing);
  const onDoor = isTrap({ target }) && thing.door;
  return { id, type, name, note, words, target, cache, hidden, unseen, onDoor, leaves, position };
}

function searchTargetOf(
  { snapshot, spec, rules }: Setup,
  attempt: Attempt,
  thing: DoorOrTrap,
  target: Target,
): SearchTarget {
  const { input, character, history } = attempt;
  const { id, leaves = [], shape, preparation } = thing;
  const { modifier = 0, difficulty = input.situation.difficulty } = preparation;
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
      modifiers: [...input.modifiers, term("prepared", modifier)],
    },
    outcome: {
      target,
      find: id,
      direction: seenFrom(character, thing).direction,
      difficulty: rules.inputs?.includes(fields.difficulty) ? preparation.difficulty : undefined,
      voided: spent ? "searched" : undefined,
    },
    find: findOf(snapshot.scale, thing, target),
  };
}

/** Blank wall is as searchable as anything: the roll is then read against each kind of thing it might have hidden. */
export function searchTargetsOf(sought: Sought, setup: Setup, attempt: Attempt): SearchTarget[] {
  const covered: SearchTarget[] = [];
  for (const thing of setup.snapshot.doorsAndTraps) {
    const target = sought.targetOf(thing);
    if (target && attempt.share?.covers(thing)) covered.push(searchTargetOf(setup, attempt, thing, target));
  }
  if (covered.length) return covered;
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
): Promise<CheckResult> {
  const results = new Map<Attempt, AttemptResult>();
  const finds = new Map<string, Find>();
  for (const attempt of attempts) {
    const targets = searchTargetsOf(sought, setup, attempt).map((target) => ({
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
    for (const { find } of targets) if (find) finds.set(find.id, find);
    results.set(attempt, { rolls: [...rolled.values()].flat(), outcomes });
  }
  return { results, detail: {}, finds: [...finds.values()] };
}
