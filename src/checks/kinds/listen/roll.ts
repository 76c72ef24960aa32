import { rollSpecOf, type Result } from "../../../rules/engine.js";
import { questions, type TaskRules } from "../../../rules/rule-set.js";
import type { Attempt } from "../../attempt.js";
import { lockoutAt, newLockout } from "../../history/lockouts.js";
import { groupJudge, type Tools } from "../../rolling.js";
import type { ListeningPost } from "../../storage/post.js";
import type { CheckSpec } from "../../storage/spec.js";
import type { AttemptResult, CheckResult, Setup } from "../kind.js";
import { answerFor } from "./answers.js";
import { postOf, sharePost } from "./posts.js";

/** Making out a known sound has no door, takes no time and is not counted. */
export const isKnownSound = (spec: CheckSpec): boolean => spec.inputs.knownSound === true;

export const allowsContests = ({ inputs = [] }: TaskRules): boolean =>
  inputs.some(({ path }) => path === "opposingSkill");

/** Brings the listener's history at the place to bear on a result: a lockout, and the right to a question. */
function withHistory({ spec, rules }: Setup, attempt: Attempt, result: Result): Omit<AttemptResult, "rolls"> {
  if (isKnownSound(spec)) return { outcomes: [{ result }] };
  const { entry, feet, participant } = attempt;
  const lockout = rules.lockout && lockoutAt(entry, feet, rules.lockout.closerFeet);
  const voided = lockout && !spec.waive ? "lockout" : undefined;
  return {
    outcomes: [{ result, voided }],
    // Without an earlier success, a question counts as a plain listen.
    question: rules.followUps && entry?.successes ? participant.question : undefined,
    learned: questions.filter((question) => entry?.learned.some(({ id }) => id === question)),
    // A good roll that a lockout cancels does not prolong it.
    lockout: rules.lockout && !(voided && result.success) ? (lockout ?? newLockout(entry, feet)) : undefined,
  };
}

/** Gives each listener the index of a post, and makes as few posts as will do. */
function postsOf(setup: Setup, attempts: Attempt[], tools: Tools): [ListeningPost[], number[]] {
  const { snapshot, spec, rules } = setup;
  if (isKnownSound(spec))
    return [[{ nearby: [], variant: 0, hint: { key: "KEENEARS.Hint.knownSound" } }], attempts.map(() => 0)];
  const listeners = attempts.map(({ character }) => character);
  const made: { first: Attempt; post: ListeningPost }[] = [];
  const indices: number[] = [];
  for (const attempt of attempts) {
    const clarity = rules.clarity?.(attempt.surroundings);
    const index = made.findIndex(
      ({ first, post }) => post.clarity === clarity && sharePost(snapshot, first, attempt),
    );
    indices.push(index < 0 ? made.length : index);
    if (index < 0) made.push({ first: attempt, post: postOf(setup, attempt, listeners, tools) });
  }
  return [made.map(({ post }) => post), indices];
}

export async function rollListen(setup: Setup, attempts: Attempt[], tools: Tools): Promise<CheckResult> {
  const { snapshot, rules } = setup;
  const judge = groupJudge(tools.roll);
  const [posts, postIndices] = postsOf(setup, attempts, tools);
  const results = new Map<Attempt, AttemptResult>();

  for (const [index, attempt] of attempts.entries()) {
    const { situation, modifiers } = attempt.input;
    const firstTimeRoll = await rules.firstTimeRoll?.(attempt.input.character, tools.roll);
    const character = {
      ...attempt.input.character,
      ...(firstTimeRoll && { [firstTimeRoll.path]: firstTimeRoll.value }),
    };
    const rollSpec = rollSpecOf(rules, { ...attempt.input, character });
    const rolls = await tools.roll(rollSpec.dice);
    const result = withHistory(setup, attempt, await judge(rollSpec, rolls));
    const post = postIndices[index] ?? 0;
    const heard = posts[post];
    results.set(attempt, {
      ...result,
      rolls,
      firstTimeRoll,
      post,
      answer: result.question && heard && answerFor(result.question, heard, snapshot.scale.unit),
      basis: allowsContests(rules) ? { character, situation: { ...situation }, modifiers } : undefined,
    });
  }
  return { results, posts };
}
