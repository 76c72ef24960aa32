import { rollSpecOf, type Result } from "../../rules/engine.js";
import type { TaskRules } from "../../rules/rule-set.js";
import { isKnownSound, rulesOf, type Approach } from "../approach.js";
import type { Site } from "../card/card.js";
import { failureAt, hasHeard, HEARD, learnedAt, lockingFailure } from "../ledger/tallies.js";
import type { Order } from "../order.js";
import type { Performance, Resolver, Tools } from "../resolver.js";
import { groupJudge } from "../rolling.js";
import type { Snapshot } from "../snapshot.js";
import { answerTo } from "./answers.js";
import { hintFor } from "./hints.js";
import { shareSite, siteOf } from "./sites.js";

export const allowsContests = ({ inputs = [] }: TaskRules): boolean =>
  inputs.some(({ path }) => path === "opposingSkill");

/** Brings the listener's history at the place to bear on a result: a lockout, and the right to a question. */
function withHistory(
  rules: TaskRules,
  order: Order,
  approach: Approach,
  result: Result,
): Omit<Performance, "rolls"> {
  if (isKnownSound(order)) return { readings: [{ result }] };
  const { place, feet, participant } = approach;
  const lock = rules.lockout && lockingFailure(place, feet, rules.lockout.closerFeet);
  const voided = lock && !order.waive ? "lockout" : undefined;
  // Without an earlier success, a question counts as a plain listen.
  const question = rules.followUps && hasHeard(place) ? participant.question : undefined;
  const success = rules.followUps ? [HEARD, ...(question ? [question] : [])] : [];
  const failure = rules.lockout && !(voided && result.success) ? [lock ?? failureAt(place, feet)] : [];
  return {
    readings: [{ result, voided }],
    question,
    learned: learnedAt(place),
    outcomes: { success, failure },
    tallies: result.success && !voided ? success : failure,
  };
}

/** Gives each listener the index of a site, and makes as few sites as will do. */
function sitesOf(snapshot: Snapshot, order: Order, approaches: Approach[], tools: Tools): [Site[], number[]] {
  const { words, variant } = tools;
  if (isKnownSound(order)) {
    return [[{ nearby: [], variant, hint: words("KEENEARS.Hint.knownSound") }], approaches.map(() => 0)];
  }
  const rules = rulesOf(snapshot, order);
  const listeners = approaches.map(({ member }) => member);
  const made: { first: Approach; site: Site }[] = [];
  const indices = approaches.map((approach) => {
    const clarity = rules.clarity?.(approach.surroundings);
    const index = made.findIndex(
      ({ first, site }) => site.clarity === clarity && shareSite(snapshot, first, approach),
    );
    if (index >= 0) return index;
    const site = { ...siteOf(snapshot, approach, listeners, words), clarity, variant, hint: "" };
    return made.push({ first: approach, site: { ...site, hint: order.text ?? hintFor(site, words) } }) - 1;
  });
  return [made.map(({ site }) => site), indices];
}

export const listen: Resolver = async (snapshot, order, approaches, tools) => {
  const rules = rulesOf(snapshot, order);
  const judge = groupJudge(tools.roll);
  const [sites, siteIndices] = sitesOf(snapshot, order, approaches, tools);
  const performances = new Map<Approach, Performance>();

  for (const [index, approach] of approaches.entries()) {
    const { situation, modifiers } = approach.attempt;
    const discovery = await rules.firstTimeRoll?.(approach.attempt.character, tools.roll);
    const character = {
      ...approach.attempt.character,
      ...(discovery && { [discovery.path]: discovery.value }),
    };
    const test = rollSpecOf(rules, { ...approach.attempt, character });
    const rolls = await tools.roll(test.dice);
    const history = withHistory(rules, order, approach, await judge(test, rolls));
    const site = siteIndices[index] ?? 0;
    const heard = sites[site];
    performances.set(approach, {
      ...history,
      rolls,
      discovery,
      site,
      answer:
        history.question && heard && answerTo(history.question, heard, snapshot.scale.unit, tools.words),
      basis: allowsContests(rules) ? { character, situation: { ...situation }, modifiers } : undefined,
    });
  }
  return { performances, sites };
};
