import { characterFields } from "../../../rules/catalogue.js";
import { rollSpecOf } from "../../../rules/engine.js";
import { nest, readValues } from "../../../rules/values.js";
import { withCheck } from "../../card/revisions.js";
import { groupJudge, type Tools } from "../../rolling.js";
import type { Card, Row } from "../../storage/card.js";
import { rulesOf } from "../index.js";
import { revisePost, type PostChange } from "./revisions.js";

/** A creature within earshot of one post, and its Prowl or Stealth. */
export interface Sneak {
  post: number;
  id: string;
  skill: number;
}

/** Reads the listeners' rolls again, in a contest with one creature. It costs no further attempt or time. */
export async function contest(
  card: Card,
  index: number,
  { post, id, skill }: Sneak,
  tools: Tools,
): Promise<Card> {
  const check = card.checks[index];
  const sneak = check?.posts[post]?.nearby.find((creature) => creature.id === id);
  if (!check || !sneak) return card;
  const rules = rulesOf(card, check.spec.kind);
  const judge = groupJudge(tools.roll);
  const rows: Row[] = [];
  for (const row of check.rows) {
    if (row.post !== post || !row.basis) {
      rows.push(row);
      continue;
    }
    const character = nest(readValues(characterFields, row.basis.character).accepted);
    const situation = { ...row.basis.situation, opposingSkill: skill };
    const rollSpec = rollSpecOf(rules, {
      task: "listen",
      character,
      situation,
      modifiers: row.basis.modifiers,
    });
    const outcome = { result: await judge(rollSpec, row.rolls), sneak: sneak.name };
    rows.push({ ...row, outcomes: [...row.outcomes, outcome], told: row.told && false });
  }
  const sneaking: PostChange = (old) => ({
    nearby: old.nearby.map((creature) => (creature === sneak ? { ...sneak, silent: "sneaking" } : creature)),
  });
  return revisePost(
    withCheck(card, index, () => ({ ...check, rows })),
    index,
    post,
    sneaking,
    tools.language.localize,
  );
}
