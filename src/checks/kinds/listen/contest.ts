import { characterFields } from "../../../rules/catalogue.js";
import { rollSpecOf } from "../../../rules/engine.js";
import { fields } from "../../../rules/fields.js";
import { nest, readValues } from "../../../rules/values.js";
import type { CardAction, Press } from "../../parts/card.js";
import type { Card, Row } from "../../storage/card.js";
import type { Nearby } from "../../storage/hearing.js";
import { groupJudge } from "../dice.js";
import type { ListenDetail, Listener } from "./detail.js";
import { withHearing } from "./hint-actions.js";

/** Reads the listeners' rolls again, in a contest with one creature. It costs no further attempt or time. */
async function contested(
  press: Press<ListenDetail, Listener>,
  index: number,
  sneak: Nearby,
  skill: number,
): Promise<Card> {
  const { card, check, rules, tools } = press;
  const judge = groupJudge(tools.roll);
  const rows: Row<Listener>[] = [];
  for (const row of check.rows) {
    const basis = row.detail?.hearing === index && row.detail.basis;
    if (!basis) {
      rows.push(row);
      continue;
    }
    const rollSpec = rollSpecOf(rules, {
      task: "listen",
      character: nest(readValues(characterFields, basis.character).accepted),
      situation: { ...basis.situation, opposingSkill: skill },
      modifiers: basis.modifiers,
    });
    const outcome = { result: await judge(rollSpec, row.rolls), sneak: sneak.name };
    rows.push({ ...row, outcomes: [...row.outcomes, outcome], told: row.told && false });
  }
  const nearby = check.detail.hearings[index]?.nearby.map((creature) =>
    creature.id === sneak.id ? { ...creature, silent: "sneaking" as const } : creature,
  );
  const rolled = { ...check, rows };
  const checks = card.checks.map((one) => (one === check ? rolled : one));
  return withHearing({ ...press, card: { ...card, checks }, check: rolled }, index, { nearby });
}

/** The GM is asked for a Prowl or Stealth that the creature's sheet lacks. */
export const contest = (
  index: number,
  sneak: Nearby,
  skill = sneak.stealth,
): CardAction<ListenDetail, Listener> => ({
  name: "contest",
  data: { hearing: index, id: sneak.id },
  icon: "user-ninja",
  label: { key: "KEENEARS.Card.contestWith", data: { name: sneak.name } },
  tooltip: { key: "KEENEARS.Card.contest" },
  async apply(press) {
    if (skill !== undefined) return { card: await contested(press, index, sneak, skill) };
    return {
      ask: { name: sneak.name, field: fields.opposingSkill, use: (given) => contest(index, sneak, given) },
    };
  },
});
