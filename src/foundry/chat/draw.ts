import { announcementFormat } from "../../checks/storage/announcement.js";
import { readStored } from "../../checks/storage/format.js";
import { keepAtBottom } from "../perform/sidebar.js";
import { flagOf } from "../storage/flags.js";
import { trustedFlag } from "../storage/messages.js";
import { requestOf, stateOf } from "../storage/outcomes.js";
import { toldOf } from "../storage/told.js";
import { drawCard } from "./draw-card.js";
import { drawRequest } from "./draw-request.js";
import { drawTold } from "./draw-told.js";

const drawn = new WeakSet<ChatMessage>();

/** Gives nothing for a message that is not ours. */
function startDrawing(message: ChatMessage, content: HTMLElement): Promise<void> | undefined {
  const told = toldOf(message);
  if (told?.lines.length) return drawTold(message, told, content);
  const announcement = readStored(announcementFormat, flagOf(message, "announcement")).value;
  if (announcement) return drawTold(message, { ...announcement, check: "" }, content);
  if (game.user.isGM && trustedFlag(message, "card") !== undefined) return drawCard(message, content);
  return flagOf(message, "request") === undefined ? undefined : drawRequest(message, content);
}

/** A GM's log holds cards. A request that is over, and a copy of what a card has told, add nothing to them. */
function isSpent(message: ChatMessage): boolean {
  if (flagOf(message, "request") !== undefined)
    return requestOf(message).value !== undefined && stateOf(message) !== "open";
  if (flagOf(message, "announcement") !== undefined) return trustedFlag(message, "requests") !== undefined;
  return game.messages.get(toldOf(message)?.check ?? "") !== undefined;
}

/** Scrolling up draws older messages for the first time, just as new ones are. */
const isNewest = (message: ChatMessage): boolean =>
  game.messages.contents.findLast(({ visible }) => visible) === message;

/** Our cards are drawn from their flags at every render, so their buttons work in any window and after a reload. */
export async function drawMessage(message: ChatMessage, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  const drawing = content && startDrawing(message, content);
  if (!drawing) return;
  element.classList.toggle("keen-ears-spent", game.user.isGM && isSpent(message));
  // A card that the GM has worked on stays where it is.
  const isFresh = !drawn.has(message) || flagOf(message, "card.pending.serial") === 0;
  drawn.add(message);
  await (isFresh && isNewest(message) ? keepAtBottom(drawing) : drawing);
}
