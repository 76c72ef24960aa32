import { resultOf } from "../../../rules/engine.js";
import { inSixRoll } from "../../../rules/in-six.js";
import { type RollSpec, term } from "../../../rules/roll-spec.js";
import type { Tools } from "../../parts/card.js";
import type { Attempt, AttemptResult, CheckKind, CheckResult, Setup } from "../../parts/kind.js";
import { mentionOf, secretById } from "../../secrets/secret.js";
import { succeeded } from "../../storage/outcomes.js";
import { UserError } from "../../user-error.js";
import { here } from "../places/here.js";
import { usualCard } from "../usual.js";
import { springActions, takenBack } from "./actions.js";
import { describeSpring } from "./describe.js";
import { setsOff, type SpringDetail, type SpringRow, springSchema, walkerSchema } from "./detail.js";
import { chanceOfSpringing, isCertain, springTrigger } from "./trigger.js";

const chanceInSixOf = (chance: number): RollSpec => inSixRoll(term("inSix", chance), []);

async function rollSpring(
  { snapshot, spec }: Setup,
  attempts: Attempt[],
  { roll }: Tools,
): Promise<CheckResult<SpringDetail, SpringRow>> {
  const trap = secretById(snapshot, spec.scope?.secret);
  if (!trap) throw new UserError("KEENEARS.UserError.secretGone");
  const rollSpec = chanceInSixOf(chanceOfSpringing(snapshot, trap));

  /** One roll for each entry, until it goes off. Both leaves of a door are one opening. */
  async function resultFor({ character, participant }: Attempt): Promise<AttemptResult<SpringRow>> {
    const entries = participant.approach
      ? spec.participants.filter((one) => one.character === character.id)
      : [participant];
    const result: AttemptResult<SpringRow> = {
      rolls: [],
      outcomes: [],
      detail: { approach: participant.approach },
    };
    for (const { approach } of entries) {
      const rolls = await roll(rollSpec.dice);
      result.rolls.push(...rolls);
      result.outcomes.push({ result: resultOf(rollSpec, rolls, []) });
      if (setsOff(result)) return { ...result, detail: { approach } };
    }
    return result;
  }

  // Of those who were moved together, the first is whoever had least far to walk.
  const pixelsOf = ({ approach }: SpringRow = {}): number => approach?.pixels ?? 0;
  const results: [Attempt, AttemptResult<SpringRow>][] = [];
  for (const attempt of attempts.toSorted((a, b) => pixelsOf(a.participant) - pixelsOf(b.participant))) {
    const unrolled = { rolls: [], outcomes: [], detail: { approach: attempt.participant.approach } };
    results.push([attempt, isCertain(snapshot, trap) ? unrolled : await resultFor(attempt)]);
  }
  results.sort(([, a], [, b]) => pixelsOf(a.detail) - pixelsOf(b.detail));
  return { results: new Map(results), detail: {}, secrets: [mentionOf(trap)] };
}

/** A trap that goes off. It is the trap that rolls, so nobody makes an attempt. */
export const spring: CheckKind<SpringDetail, SpringRow> = {
  rank: 8,
  task: "notice",
  reportedAs: null,
  // Nothing about the walker counts, and the chance is the trap's.
  ownRules: { rollSpec: () => chanceInSixOf(0) },
  roll: rollSpring,
  seconds: () => 0,
  place: {
    ...here,
    // It may have been sprung or disarmed while its arrivals were gathered.
    assign({ snapshot, spec }, attempts) {
      const isArmed = secretById(snapshot, spec.scope?.secret)?.trap === "armed";
      return isArmed
        ? attempts
        : attempts.map((attempt) => ({ ...attempt, barredReason: "KEENEARS.Barred.notArmed" }));
    },
  },
  trigger: springTrigger,
  // Just long enough to hear of all the tokens of one drag.
  gathering: {
    milliseconds: 100,
    placeOf: ({ scope }) => scope?.secret,
    isOpen: ({ detail }) => !detail.ruling,
    isUrgent: true,
  },
  actions: springActions,
  card: {
    ...usualCard,
    detail: springSchema,
    rowDetail: walkerSchema,
    describe: describeSpring,
    outcomeLabel: (outcome) => `KEENEARS.Outcome.spring.${succeeded(outcome) ? "success" : "failure"}`,
    isSettled: ({ check }) => check.detail.ruling !== undefined,
    undo: takenBack,
  },
};
