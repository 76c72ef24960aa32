import { scaleOf } from "../../../map/scale.js";
import { hintSteps, withPendingWrites } from "../../card/job.js";
import { withCheck, withOtherWords } from "../../card/revisions.js";
import type { Localize } from "../../language.js";
import type { Card } from "../../storage/card.js";
import type { ListeningPost } from "../../storage/post.js";
import { answerFor } from "./answers.js";
import { decoyFor, misleadingFor } from "./bluffs.js";
import { hintFor } from "./hints.js";
import { audibleAt } from "./noises.js";

// What the GM's buttons do to what is heard at one post.

export type PostChange = (post: ListeningPost, card: Card) => Partial<ListeningPost>;

export const anotherHint: PostChange = () => ({});

export const decoy: PostChange = (post, { unit }) => ({
  bluff: decoyFor(post, scaleOf({ size: 1, distance: 1, units: unit }).feetPerUnit),
});

export const mislead: PostChange = (post, card) =>
  audibleAt(post).length ? { bluff: misleadingFor(post) } : decoy(post, card);

export const dropBluff: PostChange = () => ({ bluff: undefined });

export const toggleAmbient =
  (id: string): PostChange =>
  ({ ambient }) => ({
    ambient: ambient?.map((sound) => (sound.id === id ? { ...sound, used: !sound.used } : sound)),
  });

/** The hint is written afresh, and so is each answer that goes with it. */
export function revisePost(
  card: Card,
  index: number,
  at: number,
  change: PostChange,
  localize: Localize,
): Card {
  const old = card.checks[index]?.posts[at];
  if (!old) return card;
  const changed = { ...old, ...change(old, card), variant: old.variant + 1, own: false };
  const post = { ...changed, hint: hintFor(changed, localize) };
  const revised = withCheck(card, index, (check) => ({
    ...check,
    posts: check.posts.with(at, post),
    rows: check.rows.map((row) => {
      if (row.post !== at) return row;
      return withOtherWords(
        row.question ? { ...row, answer: answerFor(row.question, post, card.unit) } : row,
      );
    }),
  }));
  return withPendingWrites(revised, ...hintSteps([post]));
}
