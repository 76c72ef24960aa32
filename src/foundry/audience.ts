import type { Card, Row } from "../checks/card/card.js";
import { toldToAll, toldToEach } from "../checks/card/revisions.js";
import { actorByUuid, playersOf } from "./actors.js";
import { isInParty, partById } from "./cast.js";
import { words } from "./words.js";

export const audiences = ["each", "party"] as const;

export type Audience = (typeof audiences)[number];

export const hasPlayer = ({ actorUuid }: Row): boolean => playersOf(actorByUuid(actorUuid)).length > 0;

/** The whole table may hear only of the party, and of none of it that is hidden. */
function isKnown({ order }: Card, row: Row): boolean {
  const scene = game.scenes.get(order.scene);
  const part = scene && partById(scene, row.member);
  return part ? !part.token.hidden && isInParty(part.actor, part.token.disposition) : hasPlayer(row);
}

/** The same card if there is nothing to tell. */
export const toldTo = (audience: Audience, card: Card): Card =>
  audience === "each"
    ? toldToEach(card, hasPlayer, words)
    : toldToAll(card, (row) => isKnown(card, row), words);
