import { type Result, rollSpecOf } from "../../../rules/engine.js";
import { questions, type TaskRules } from "../../../rules/rule-set.js";
import { lockoutAt, newLockout } from "../../history/lockouts.js";
import { unique } from "../../lists.js";
import type { Tools } from "../../parts/card.js";
import type { Attempt, AttemptResult, CheckResult, Setup } from "../../parts/kind.js";
import { mentionOf, trapsOnDoor } from "../../secrets/secret.js";
import type { RollOutcome } from "../../storage/card.js";
import type { Hearing } from "../../storage/hearing.js";
import { groupJudge } from "../dice.js";
import { isKnownSound } from "../places/at-door.js";
import { answerFor } from "./answers.js";
import type { ListenDetail, Listener } from "./detail.js";
import { hearingOf, shareHearing } from "./hearings.js";
import { hintWrites, outdates } from "./kept-hints.js";

export const allowsContests = ({ inputs = [] }: TaskRules): boolean =>
  inputs.some(({ path }) => path === "opposingSkill");

/** Brings the listener's history at the place to bear on a result: a lockout, and the right to a question. */
function withHistory(
  { spec, rules }: Setup,
  { entry, feet, participant }: Attempt,
  result: Result,
): Pick<RollOutcome, "voided"> & Pick<Listener, "question" | "learned" | "lockout"> {
  if (isKnownSound(spec)) return {};
  const lockout = rules.lockout && lockoutAt(entry, feet, rules.lockout.closerFeet);
  const voided = lockout && !spec.waive ? "lockout" : undefined;
  return {
    voided,
    // Without an earlier success, a question counts as a plain listen.
    question: rules.followUps && entry?.successes ? participant.question : undefined,
    learned: questions.filter((question) => entry?.learned.some(({ id }) => id === question)),
    // A good roll that a lockout cancels does not prolong it.
    lockout: rules.lockout && !(voided && result.success) ? (lockout ?? newLockout(entry, feet)) : undefined,
  };
}

export function strainAfter({ rules }: Setup, { strain }: Attempt, more: number): Listener["strain"] {
  const limit = rules.strain?.attempts;
  return strain && limit ? { used: Math.min(strain.used + more, limit), limit } : undefined;
}

/** Gives each listener the index of a hearing, and makes as few hearings as will do. */
function hearingsFor(setup: Setup, attempts: Attempt[], tools: Tools): [Hearing[], number[]] {
  const { snapshot, spec, rules } = setup;
  if (isKnownSound(spec))
    return [[{ nearby: [], variant: 0, hint: { key: "KEENEARS.Hint.knownSound" } }], attempts.map(() => 0)];
  const listeners = attempts.map(({ character }) => character);
  const made: { first: Attempt; hearing: Hearing }[] = [];
  const indices: number[] = [];
  for (const attempt of attempts) {
    const clarity = rules.clarity?.(attempt.surroundings);
    const index = made.findIndex(
      ({ first, hearing }) => hearing.clarity === clarity && shareHearing(snapshot, first, attempt),
    );
    indices.push(index < 0 ? made.length : index);
    if (index < 0) made.push({ first: attempt, hearing: hearingOf(setup, attempt, listeners, tools) });
  }
  return [made.map(({ hearing }) => hearing), indices];
}

export async function rollListen(
  setup: Setup,
  attempts: Attempt[],
  tools: Tools,
): Promise<CheckResult<ListenDetail, Listener>> {
  const { snapshot, rules } = setup;
  const judge = groupJudge(tools.roll);
  const [hearings, hearingIndices] = hearingsFor(setup, attempts, tools);
  const results = new Map<Attempt, AttemptResult<Listener>>();

  for (const [index, attempt] of attempts.entries()) {
    const { situation, modifiers } = attempt.input;
    const firstTimeRoll = await rules.firstTimeRoll?.(attempt.input.character, tools.roll);
    const character = {
      ...attempt.input.character,
      ...(firstTimeRoll && { [firstTimeRoll.path]: firstTimeRoll.value }),
    };
    const rollSpec = rollSpecOf(rules, { ...attempt.input, character });
    const rolls = await tools.roll(rollSpec.dice);
    const result = await judge(rollSpec, rolls);
    const { voided, ...known } = withHistory(setup, attempt, result);
    const hearing = hearingIndices[index] ?? 0;
    const heard = hearings[hearing];
    const detail = {
      ...known,
      hearing,
      strain: strainAfter(setup, attempt, 1),
      answer: known.question && heard && answerFor(known.question, heard, snapshot.scale.unit),
      basis: allowsContests(rules) ? { character, situation: { ...situation }, modifiers } : undefined,
    };
    results.set(attempt, { rolls, outcomes: [{ result, voided }], firstTimeRoll, detail });
  }
  const writes = hintWrites(hearings.filter((one) => outdates(one, tools.keptHint(one.place ?? ""))));
  const doors = unique(attempts.flatMap(({ door }) => door ?? []));
  const secrets = doors.flatMap((door) => trapsOnDoor(snapshot, door)).map(mentionOf);
  return { results, detail: { hearings }, secrets, writes };
}
