import { bearing } from "../map/geometry.js";
import { feetTo } from "../map/reach.js";
import type { Target } from "../rules/character.js";
import { resultOf, rollSpecOf } from "../rules/engine.js";
import { term } from "../rules/roll-spec.js";
import type { RollInput } from "../rules/rule-set.js";
import { rulesOf, type Approach } from "./approach.js";
import type { Find, Reading } from "./card/card.js";
import { reaches } from "./doors.js";
import { hasCovered } from "./ledger/tallies.js";
import type { Kind, Order } from "./order.js";
import { traps } from "./preparation.js";
import type { Performance, Resolver } from "./resolver.js";
import type { Feature, Snapshot } from "./snapshot.js";

const CLOSE_FEET = 3;

export const targetsOf = (kind: Kind): readonly Target[] =>
  kind === "traps" ? traps : ["hiddenDoor", "secretDoor"];

/** What a search of this kind would take a feature for, if anything. */
export function targetOf(kind: Kind, { door, hidden, standsFor, preparation }: Feature): Target | undefined {
  if (kind === "traps") return preparation.trap;
  if (!door || !hidden || standsFor) return undefined;
  return preparation.concealed ? "hiddenDoor" : "secretDoor";
}

export const aimedAt = (attempt: RollInput, target: Target): RollInput => ({
  ...attempt,
  situation: { ...attempt.situation, target },
});

interface Quarry {
  attempt: RollInput;
  reading: Omit<Reading, "result">;
  find?: Find;
}

function quarryOf(
  snapshot: Snapshot,
  order: Order,
  approach: Approach,
  feature: Feature,
  target: Target,
): Quarry {
  const { attempt, member, ledger } = approach;
  const { id, type, name, hidden, shape, preparation } = feature;
  const { modifier = 0, difficulty = attempt.situation.difficulty } = preparation;
  const close = attempt.situation.close || feetTo(snapshot.scale, member.stance, shape) <= CLOSE_FEET;
  const spent = rulesOf(snapshot, order).oneTry && !order.waive && hasCovered(ledger, order.kind, id);
  return {
    attempt: {
      ...attempt,
      situation: { ...attempt.situation, target, difficulty, close },
      modifiers: [...attempt.modifiers, term("prepared", modifier)],
    },
    reading: {
      target,
      find: id,
      direction: bearing(member.stance.centre, shape.centre),
      voided: spent ? "searched" : undefined,
    },
    find: { id, type, name, target, hidden },
  };
}

/** Blank wall is as searchable as anything: the roll is then read against each kind of thing it might have hidden. */
function quarriesOf(
  snapshot: Snapshot,
  order: Order,
  approach: Approach,
  hidden: [Feature, Target][],
): Quarry[] {
  const inReach = hidden
    .filter(([feature]) => reaches(snapshot, approach.member, feature))
    .map(([feature, target]) => quarryOf(snapshot, order, approach, feature, target));
  if (inReach.length) return inReach;
  return targetsOf(order.kind).map((target) => ({
    attempt: aimedAt(approach.attempt, target),
    reading: { target },
  }));
}

export const search: Resolver = async (snapshot, order, approaches, { roll }) => {
  const rules = rulesOf(snapshot, order);
  const performances = new Map<Approach, Performance>();
  const finds = new Map<string, Find>();
  const hidden = snapshot.features.flatMap((feature): [Feature, Target][] => {
    const target = targetOf(order.kind, feature);
    return target ? [[feature, target]] : [];
  });

  for (const approach of approaches) {
    const quarries = quarriesOf(snapshot, order, approach, hidden).map((quarry) => ({
      ...quarry,
      test: rollSpecOf(rules, quarry.attempt),
    }));
    // One roll is read against everything, though the odds against some of it may allow no roll at all.
    const rolls = await roll(quarries.find(({ test }) => test.dice.length)?.test.dice ?? []);
    const readings = quarries.map(({ reading, test }) => ({ ...reading, result: resultOf(test, rolls, []) }));
    const covered = quarries.flatMap(({ find }) => find ?? []);
    for (const find of covered) finds.set(find.id, find);
    performances.set(approach, { rolls, readings, tallies: covered.map(({ id }) => id) });
  }
  return { performances, finds: [...finds.values()] };
};
