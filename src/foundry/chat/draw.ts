import { announcementFormat } from "../../checks/storage/announcement.js";
import { readStored } from "../../checks/storage/format.js";
import { flagOf } from "../storage/flags.js";
import { drawCard } from "./draw-card.js";
import { drawRequest } from "./draw-request.js";
import { drawTold } from "./draw-told.js";
import { trustedFlag } from "./post.js";
import { scrollChat } from "./sidebar.js";
import { toldOf } from "./told.js";

const drawn = new WeakSet<ChatMessage>();

let scrolling: number | undefined;

/** Our cards are drawn from their flags at every render, so their buttons work in any window and after a reload. */
export async function drawMessage(message: ChatMessage, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  const told = toldOf(message);
  const announcement = readStored(announcementFormat, flagOf(message, "announcement")).value;
  if (told?.lines.length) await drawTold(told, content);
  else if (announcement) await drawTold({ ...announcement, check: "" }, content);
  else if (game.user.isGM && trustedFlag(message, "card") !== undefined) await drawCard(message, content);
  else if (flagOf(message, "request") !== undefined) await drawRequest(message, content);
  else return;
  // Foundry scrolled to a new message before it grew. A card that the GM has worked on stays where it is.
  if (drawn.has(message) && flagOf(message, "card.job.serial") !== 0) return;
  drawn.add(message);
  scrolling ??= window.setTimeout(() => {
    scrolling = undefined;
    if (drawn.has(game.messages.contents.at(-1) ?? message)) scrollChat();
  });
}
