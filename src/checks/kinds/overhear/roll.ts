import { chanceOf, rollSpecOf } from "../../../rules/engine.js";
import { term } from "../../../rules/roll-spec.js";
import type { Tools } from "../../parts/card.js";
import type { Attempt, CheckResult, Setup } from "../../parts/kind.js";
import { seenFrom } from "../../scene/doors.js";
import { groupJudge } from "../dice.js";
import { creaturesInEarshot, type InEarshot } from "../listen/earshot.js";
import { allowsContests } from "../listen/roll.js";
import type { OverhearDetail } from "./detail.js";

const canHear = ({ creature }: InEarshot): boolean => !creature.conditions.length;

/** The party is as quiet as its worst sneak. */
function worstSneak({ rules }: Setup, attempts: Attempt[]): { name: string; skill: number } {
  return attempts
    .map(({ character: { name, stealth } }) => ({ name, skill: stealth ?? rules.untrainedSneak ?? 0 }))
    .reduce((worst, next) => (next.skill < worst.skill ? next : worst));
}

export async function rollOverhear(
  setup: Setup,
  attempts: Attempt[],
  tools: Tools,
): Promise<CheckResult<OverhearDetail>> {
  const { snapshot, spec, rules } = setup;
  const [first] = attempts;
  if (!first) return { results: new Map(), detail: { hearings: [] } };
  const party = attempts.map(({ character }) => character);
  const inEarshot = creaturesInEarshot(snapshot, first, party, tools);
  const awake = inEarshot.filter(canHear);
  const sneak = allowsContests(rules) ? worstSneak(setup, attempts) : undefined;

  // An unprepared place is for the GM to decide, so the roll is made though nothing is marked there.
  const anyone = {
    id: "",
    name: tools.language.localize("KEENEARS.Overhear.anyone"),
    actorUuid: "",
    values: {},
  };
  const keenest = (awake.length ? awake.map(({ creature }) => creature) : [anyone])
    .map(({ id, name, actorUuid = "", values }) => {
      const rollSpec = rollSpecOf(rules, {
        task: "listen",
        character: values,
        situation: {
          difficulty: first.input.situation.difficulty,
          opposingSkill: sneak?.skill,
          inTheOpen: !first.door,
        },
        modifiers: [term("modifier", Number(spec.inputs.modifier ?? 0))],
      });
      return { hearer: { id, name, actorUuid, values }, rollSpec, chance: chanceOf(rollSpec) };
    })
    .reduce((best, next) => (next.chance > best.chance ? next : best));

  const rolls = await tools.roll(keenest.rollSpec.dice);
  const result = await groupJudge(tools.roll)(keenest.rollSpec, rolls);
  const attempt = {
    ...first,
    character: { ...first.character, ...keenest.hearer },
    away: undefined,
  };
  const door = first.door && seenFrom(first.character, first.door);
  // Here `silent` says why a creature cannot hear, or that it is listening already.
  const nearby = inEarshot.map(({ creature, nearby }) => ({
    ...nearby,
    silent: creature.conditions[0] ?? (creature.mark === "alerted" ? creature.mark : undefined),
  }));
  return {
    results: new Map([[attempt, { rolls, outcomes: [{ result, sneak: sneak?.name }] }]]),
    detail: { hearings: [{ door, nearby, variant: 0, hint: "" }] },
  };
}
