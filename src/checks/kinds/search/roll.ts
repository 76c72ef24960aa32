import { resultOf, rollSpecOf } from "../../../rules/engine.js";
import { term } from "../../../rules/roll-spec.js";
import { unique } from "../../lists.js";
import type { Tools } from "../../parts/card.js";
import type { Attempt, AttemptResult, CheckResult, Setup } from "../../parts/kind.js";
import { isKnownTo } from "../../secrets/knowledge.js";
import { mentionOf } from "../../secrets/secret.js";
import type { Mention } from "../../storage/secrets.js";
import type { SearchDetail, Searcher } from "./detail.js";
import type { Sought } from "./sought.js";
import { aimedAt, searchTargetsOf } from "./targets.js";

/** Enough to lift any score to where it gets a roll. */
const GREAT_HELP = term("modifier", 200);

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
): Promise<CheckResult<SearchDetail, Searcher>> {
  const results = new Map<Attempt, AttemptResult<Searcher>>();
  const rooms = unique(attempts.flatMap(({ share }) => share?.room ?? []));
  const mentions = new Map<string, Mention>();
  for (const attempt of attempts) {
    const covered = attempt.share?.secrets ?? [];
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
    for (const secret of covered) mentions.set(secret.id, mentionOf(secret));
    const knew = covered.some((secret) => isKnownTo(secret, attempt.character));
    const goesOn = Boolean(attempt.share?.room?.turnsLeft);
    results.set(attempt, {
      rolls: [...rolled.values()].flat(),
      outcomes,
      detail: knew || goesOn ? { knew, goesOn } : undefined,
    });
  }
  const earlier = unique(rooms.flatMap((room) => room.earlier)).filter(({ id }) => !mentions.has(id));
  const detail = {
    rooms: rooms.map(({ name, cutAt, turnsLeft, searches }) => ({ name, cutAt, turnsLeft, searches })),
    earlier: earlier.map(({ id }) => id),
  };
  return { results, detail, secrets: [...mentions.values(), ...earlier.map(mentionOf)] };
}
