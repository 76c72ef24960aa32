import type { Card, Write } from "../../storage/card.js";
import type { Hearing } from "../../storage/hearing.js";
import type { KeptHint } from "../../storage/hints.js";
import { hearingsOf } from "./detail.js";
import { heardAt } from "./noises.js";

// What was told stays true. A bluff, or a hint that the GM wrote, belongs to its place and not to a card: the scene
// keeps it until the GM drops it or something else is there to hear.

export type Choices = Pick<KeptHint, "heard" | "text" | "bluff" | "ambient">;

export const choicesOn = (hearing: Hearing): Choices => ({
  heard: heardAt(hearing),
  text: hearing.own && typeof hearing.hint === "string" ? hearing.hint : undefined,
  bluff: hearing.bluff,
  ambient: hearing.ambient?.flatMap(({ id, used }) => (used ? [id] : [])) ?? [],
});

const isChosen = ({ text, bluff, ambient }: Choices): boolean =>
  text !== undefined || bluff !== undefined || ambient.length > 0;

/** Whether a new listen has heard something other than what the hint at its place was for. */
export const outdates = (hearing: Hearing, kept?: Choices): boolean =>
  kept !== undefined && isChosen(kept) && kept.heard !== heardAt(hearing);

/** Has the scene keep the hints that a card has at these hearings. */
export function hintWrites(hearings: Hearing[]): Write[] {
  const places = hearings.flatMap(({ place }) => place ?? []);
  return places.length ? [{ type: "keepHints", places }] : [];
}

const hearingAt = (card: Card, place: string): Hearing | undefined =>
  hearingsOf(card).findLast((hearing) => hearing.place === place);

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
      ? log.findLast(({ card }) => !card.undone && hearingAt(card, place))
      : posted;
    const hearing = source && hearingAt(source.card, place);
    const others = hints.filter((hint) => hint !== old);
    return hearing && (old || isChosen(choicesOn(hearing)))
      ? [...others, { place, card: source.id, ...choicesOn(hearing) }]
      : others;
  }, kept);
}
