import { flagOf } from "../storage/flags.js";
import { drawCard } from "./draw-card.js";
import { drawRequest } from "./draw-request.js";
import { trustedFlag } from "./post.js";
import { scrollChat } from "./sidebar.js";

/** Our cards are drawn from their flags at every render, so their buttons work in any window and after a reload. */
export async function drawMessage(message: ChatMessage, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  if (game.user.isGM && trustedFlag(message, "card") !== undefined) await drawCard(message, content);
  else if (flagOf(message, "request") !== undefined) await drawRequest(message, content);
  else return;
  // Foundry scrolled to the new message before it grew. A card that the GM has worked on stays where it is.
  if (message === game.messages.contents.at(-1) && !flagOf(message, "card.job.serial")) {
    setTimeout(scrollChat);
  }
}
