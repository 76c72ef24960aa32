import { isSameMessage } from "../../checks/card/messages.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import { type Find, type PlayerMessage, tellsOf, type Told, toldFormat } from "../../checks/storage/told.js";
import { actorByUuid, playersOf } from "../documents.js";
import { language } from "../language.js";
import { flagOf } from "./flags.js";
import { paragraphs, post, trustedFlag } from "./messages.js";
import { answerTo } from "./queue.js";

export const toldOf = (message: ChatMessage): Told | undefined =>
  readStored(toldFormat, trustedFlag(message, "told")).value;

export const toldBy = (check: string): ChatMessage[] =>
  game.messages.filter((message) => flagOf(message, "told.check") === check && toldOf(message) !== undefined);

function says(message: ChatMessage, wanted: PlayerMessage): boolean {
  const told = toldOf(message);
  return told !== undefined && isSameMessage(told, wanted);
}

function audienceOf({ users, actorUuid }: PlayerMessage): User[] | "everyone" {
  if (actorUuid) return playersOf(actorByUuid(actorUuid));
  return users ? users.flatMap((id) => game.users.get(id) ?? []) : "everyone";
}

async function deleteWhere(check: string, test: (told: Told) => boolean): Promise<void> {
  for (const message of toldBy(check)) {
    const told = toldOf(message);
    if (told && test(told)) await answerTo(message.delete());
  }
}

/** Deletes the results that a card has told the players, except for these. */
export const deleteOutdated = (check: string, kept: PlayerMessage[]): Promise<void> =>
  deleteWhere(check, (told) => !told.stays && !kept.some((message) => isSameMessage(told, message)));

/** Deletes what a card has told of these finds, or else all that it has told. */
export const deleteMessages = (check: string, finds?: Find[]): Promise<void> =>
  deleteWhere(check, (told) => !finds || finds.some((find) => tellsOf(told, find)));

export async function sendMessages(check: string, messages: PlayerMessage[]): Promise<void> {
  for (const wanted of messages) {
    const audience = audienceOf(wanted);
    const firstCopy = (): ChatMessage | undefined => toldBy(check).find((message) => says(message, wanted));
    if (firstCopy() || !audience.length) continue;
    const sent = await post(audience, paragraphs(wanted.lines.map(language().say)), {
      told: stamped(toldFormat, { check, ...wanted }),
    });
    // Another GM pressed the button in the same instant, and the server had theirs first.
    if (firstCopy()?.id !== sent.id) await answerTo(sent.delete());
  }
}
