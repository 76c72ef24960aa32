import type { Tools } from "../../checks/parts/card.js";
import { roll } from "../dice.js";
import { sceneById } from "../documents.js";
import { language } from "../language.js";
import { crowdOn } from "../snapshot/moves.js";
import { ageOf, latestHearing } from "../storage/cards.js";
import { hintsOn } from "../storage/hints.js";

let lastVariant = Math.floor(Math.random() * 1000);

/** Each hint follows on from the last in the log, whichever GM rolled that, so none comes twice running. */
function nextVariant(): number {
  lastVariant = (latestHearing(() => true)?.variant ?? lastVariant) + 1;
  return lastVariant;
}

/** `message` is the card whose button has been pressed. */
export function toolsOn(sceneId: string, dice = roll, message?: ChatMessage): Tools {
  const scene = game.scenes.get(sceneId);
  return {
    roll: dice,
    language: language(),
    nextVariant,
    crowd: () => crowdOn(sceneById(sceneId), message ? ageOf(message) : 0),
    earlierHearing: (place) =>
      latestHearing((hearing, card) => card.scene === sceneId && !card.undone && hearing.place === place),
    keptHint: (place) => scene && hintsOn(scene).find((hint) => hint.place === place),
  };
}
