import type { Tools } from "../checks/rolling.js";
import { roll } from "./dice.js";
import { language } from "./language.js";
import { latestPost } from "./storage/cards.js";
import { hintsOn } from "./storage/hints.js";

let lastVariant = Math.floor(Math.random() * 1000);

/** Each hint follows on from the last in the log, whichever GM rolled that, so none comes twice running. */
function nextVariant(): number {
  lastVariant = (latestPost(() => true)?.variant ?? lastVariant) + 1;
  return lastVariant;
}

export function toolsOn(sceneId: string, dice = roll): Tools {
  const scene = game.scenes.get(sceneId);
  return {
    roll: dice,
    language: language(),
    nextVariant,
    earlierPost: (place) =>
      latestPost((post, card) => card.scene === sceneId && !card.undone && post.place === place),
    keptHint: (place) => scene && hintsOn(scene).find((hint) => hint.place === place),
  };
}
