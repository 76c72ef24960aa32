import { isSameMessage } from "../../checks/card/messages.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import { toldFormat, type PlayerMessage, type Told } from "../../checks/storage/told.js";
import { actorByUuid, playersOf } from "../documents.js";
import { language } from "../language.js";
import { flagOf, writeFlags } from "./flags.js";
import { answerTo } from "./queue.js";
import { paragraphs, post, trustedFlag } from "./messages.js";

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

/** Deletes what a card has told the players, except for these messages. */
export async function deleteMessages(check: string, except: PlayerMessage[] = []): Promise<void> {
  for (const message of toldBy(check))
    if (!except.some((kept) => says(message, kept))) await answerTo(message.delete());
}

/** A find that has been revealed needs no mark, and the words stay as they were. */
export async function updateMarks(check: string, messages: PlayerMessage[]): Promise<void> {
  for (const message of toldBy(check)) {
    const { marks } = messages.find((wanted) => says(message, wanted)) ?? {};
    if (marks && marks.length !== toldOf(message)?.marks?.length)
      await writeFlags(message, { told: { marks } });
  }
}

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
