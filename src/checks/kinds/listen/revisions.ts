import { characterFields } from "../../../rules/catalogue.js";
import { rollSpecOf } from "../../../rules/engine.js";
import type { TaskRules } from "../../../rules/rule-set.js";
import { nest, readValues } from "../../../rules/values.js";
import { groupJudge, type Tools } from "../../rolling.js";
import type { ListeningPost, Nearby, RolledCheck, Row } from "../../storage/card.js";
import { hintFor } from "./hints.js";

export const withPost = (
  check: RolledCheck,
  index: number,
  revise: (post: ListeningPost) => ListeningPost,
): RolledCheck => ({
  ...check,
  posts: check.posts.map((post, at) => (at === index ? revise(post) : post)),
});

/** A creature within earshot of one post, and its Prowl or Stealth. */
export interface Sneak {
  post: number;
  id: string;
  skill: number;
}

/** Reads the listeners' rolls again, in a contest with one creature. It costs no further attempt or time. */
export async function contest(
  check: RolledCheck,
  rules: TaskRules,
  { post, id, skill }: Sneak,
  tools: Tools,
): Promise<RolledCheck> {
  const sneak = check.posts[post]?.nearby.find((creature) => creature.id === id);
  if (!sneak) return check;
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
  return withPost({ ...check, rows }, post, (old) => {
    const nearby = old.nearby.map((creature): Nearby =>
      creature === sneak ? { ...sneak, silent: "sneaking" } : creature,
    );
    return { ...old, nearby, hint: hintFor({ ...old, nearby }, tools.language.localize) };
  });
}
