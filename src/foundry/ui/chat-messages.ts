import { trustedFlag } from "../chat.js";
import { flagOf } from "../flags.js";
import { drawCard } from "./card/draw.js";
import { drawRequest } from "./request-card.js";

/** Our cards are drawn from their flags at every render, so their buttons work in any window and after a reload. */
export async function drawMessage(message: ChatMessage, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  if (game.user.isGM && trustedFlag(message, "card") !== undefined) await drawCard(message, content);
  else if (flagOf(message, "request") !== undefined) await drawRequest(message, content);
}
