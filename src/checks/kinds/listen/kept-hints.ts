import { postsOf } from "../../card/outcomes.js";
import type { Card } from "../../storage/card.js";
import type { KeptHint } from "../../storage/hints.js";
import type { ListeningPost } from "../../storage/post.js";
import { heardAt } from "./noises.js";

// What was told stays true. A bluff, or a hint that the GM wrote, belongs to its place and not to a card: the scene
// keeps it until the GM drops it or something else is there to hear.

export type Choices = Pick<KeptHint, "heard" | "text" | "bluff" | "ambient">;

export const choicesOn = (post: ListeningPost): Choices => ({
  heard: heardAt(post),
  text: post.own && typeof post.hint === "string" ? post.hint : undefined,
  bluff: post.bluff,
  ambient: post.ambient?.flatMap(({ id, used }) => (used ? [id] : [])) ?? [],
});

const isChosen = ({ text, bluff, ambient }: Choices): boolean =>
  text !== undefined || bluff !== undefined || ambient.length > 0;

/** Whether a new listen has heard something other than what the hint at its place was for. */
export const outdates = (post: ListeningPost, kept?: Choices): boolean =>
  kept !== undefined && isChosen(kept) && kept.heard !== heardAt(post);

const postAt = (card: Card, place: string): ListeningPost | undefined =>
  postsOf(card).findLast((post) => post.place === place);

/** A scene's hints, with those at some places as a card now has them. `log` is the scene's cards, in order. */
export function withHintsOf(
  kept: KeptHint[],
  posted: { id: string; card: Card },
  places: string[],
  log: { id: string; card: Card }[],
): KeptHint[] {
  return places.reduce((hints, place) => {
    const old = hints.find((hint) => hint.place === place);
    if (posted.card.undone && old?.card !== posted.id) return hints;
    // An undone card's hint gives way to that of the last listen there that stands, which may have told it too.
    const source = posted.card.undone
      ? log.findLast(({ card }) => !card.undone && postAt(card, place))
      : posted;
    const post = source && postAt(source.card, place);
    const others = hints.filter((hint) => hint !== old);
    return post && (old || isChosen(choicesOn(post)))
      ? [...others, { place, card: source.id, ...choicesOn(post) }]
      : others;
  }, kept);
}
