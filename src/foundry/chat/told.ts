import type { PlayerMessage } from "../../checks/storage/card.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import { toldFormat, type Told } from "../../checks/storage/told.js";
import { actorByUuid, playersOf } from "../documents.js";
import { answerTo } from "../storage/queue.js";
import { paragraphs, post, trustedFlag } from "./post.js";

const toldOf = (message: ChatMessage): Told | undefined =>
  readStored(toldFormat, trustedFlag(message, "told")).value;

const toldBy = (check: string): ChatMessage[] =>
  game.messages.filter((message) => toldOf(message)?.check === check);

const copiesOf = ({ check, part }: Told): ChatMessage[] =>
  toldBy(check).filter((message) => toldOf(message)?.part === part);

export async function sendMessages(check: string, serial: number, messages: PlayerMessage[]): Promise<void> {
  for (const [index, { actorUuid, lines }] of messages.entries()) {
    const told = { check, part: `${serial} ${index}` };
    const audience = actorUuid ? playersOf(actorByUuid(actorUuid)) : "everyone";
    if (copiesOf(told).length || !audience.length) continue;
    const sent = await post(audience, paragraphs(lines), { told: stamped(toldFormat, told) });
    // Another GM pressed the button in the same instant, and the server had theirs first.
    if (copiesOf(told)[0]?.id !== sent.id) await answerTo(sent.delete());
  }
}

export async function deleteMessages(check: string): Promise<void> {
  for (const message of toldBy(check)) await answerTo(message.delete());
}
