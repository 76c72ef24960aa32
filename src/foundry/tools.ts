import type { Tools } from "../checks/rolling.js";
import { roll } from "./dice.js";
import { language } from "./language.js";
import { latestPost } from "./storage/cards.js";
import { bestiary } from "./vocabulary.js";

let lastVariant = Math.floor(Math.random() * 1000);

/** Each hint follows on from the last in the log, whichever GM rolled that, so none comes twice running. */
function nextVariant(): number {
  lastVariant = (latestPost(() => true)?.variant ?? lastVariant) + 1;
  return lastVariant;
}

export const toolsOn = (sceneId: string): Tools => ({
  roll,
  language: language(),
  bestiary,
  nextVariant,
  earlierPost: (place) =>
    latestPost((post, card) => card.scene === sceneId && !card.undone && post.place === place),
});
