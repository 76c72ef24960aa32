import { tellEach, tellParty } from "../../checks/card/messages.js";
import type { Card, Row } from "../../checks/storage/card.js";
import { actorByUuid, playersOf } from "../documents.js";
import { localize } from "../language.js";
import { isInParty, placedById } from "../snapshot/placed.js";

export const audiences = ["each", "party"] as const;

export type Audience = (typeof audiences)[number];

export const hasPlayer = ({ actorUuid }: Row): boolean => playersOf(actorByUuid(actorUuid)).length > 0;

/** The whole table may hear only of the party, and of none of it that is hidden. */
function isKnown(card: Card, row: Row): boolean {
  const scene = game.scenes.get(card.scene);
  const placed = scene && placedById(scene, row.character);
  return placed ? !placed.token.hidden && isInParty(placed.actor, placed.token.disposition) : hasPlayer(row);
}

/** The same card if there is nothing to tell. */
export const tell = (audience: Audience, card: Card): Card =>
  audience === "each"
    ? tellEach(card, hasPlayer, localize)
    : tellParty(card, (row) => isKnown(card, row), localize);
