import type { Phrase } from "../../checks/language.js";
import { announcementFormat } from "../../checks/storage/announcement.js";
import { stamped } from "../../checks/storage/format.js";
import { idOf } from "../documents.js";
import { asHtml, language, localize } from "../language.js";
import { flagOf, MODULE_ID } from "./flags.js";
import { answerTo } from "./queue.js";
import { inheritedMark } from "./self-test.js";

export const gamemasters = (): User[] => game.users.filter((user) => user.isGM);

export const paragraphs = (lines: string[]): string => lines.map((line) => `<p>${asHtml(line)}</p>`).join("");

/**
 * Every message of ours goes through here. None has rolls or a sound, which would show or play to players even
 * in a whisper, and none depends on the user's chat mode.
 */
export async function post(
  audience: User[] | "everyone",
  content: string,
  flags: Record<string, unknown> = {},
): Promise<ChatMessage> {
  // To Foundry, a whisper to nobody is public.
  if (!audience.length) throw new Error(localize("KEENEARS.Error.noAudience"));
  const message = await answerTo(
    ChatMessage.create({
      content,
      speaker: { alias: localize("KEENEARS.Title") },
      whisper: audience === "everyone" ? [] : audience.map(idOf),
      flags: { [MODULE_ID]: { ...flags, ...inheritedMark(flags) } },
    }),
  );
  if (!message) throw new Error(localize("KEENEARS.Error.notWritten"));
  return message;
}

/** Posts plain lines that each user reads in their own language. */
export const announce = (
  audience: User[] | "everyone",
  lines: Phrase[],
  flags: Record<string, unknown> = {},
): Promise<ChatMessage> =>
  post(audience, paragraphs(lines.map(language().say)), {
    ...flags,
    announcement: stamped(announcementFormat, { lines }),
  });

/** A player can put any flag on a message of their own, so only a GM's message is believed. */
export function trustedFlag(message: ChatMessage, key: string): unknown {
  const flag = flagOf(message, key);
  return flag !== undefined && message.author?.isGM ? flag : undefined;
}
