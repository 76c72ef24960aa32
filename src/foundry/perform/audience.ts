import type { Listeners } from "../../checks/card/messages.js";
import type { Card, Row } from "../../checks/storage/card.js";
import { actorByUuid, idOf, playersOf } from "../documents.js";
import { playersCanSee } from "../sight.js";
import { placedById } from "../snapshot/placed.js";

const playerIds = ({ actorUuid }: Row): string[] => playersOf(actorByUuid(actorUuid)).map(idOf);

export const hasPlayer = (row: Row): boolean => playerIds(row).length > 0;

/** The whole table may hear only of the party, and of none of it that is hidden. */
export const listenersOf = (card: Card): Listeners => ({
  playersOf: playerIds,
  isKnown(row) {
    const scene = game.scenes.get(card.scene);
    const placed = scene && placedById(scene, row.character);
    return placed ? playersCanSee(placed.token) && placed.party : hasPlayer(row);
  },
});
