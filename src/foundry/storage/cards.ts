import { followsUp, withLatecomers } from "../../checks/card/following.js";
import { plainLines } from "../../checks/card/summary.js";
import { requestsIn } from "../../checks/spec.js";
import { cardFormat, storedCard, type Card } from "../../checks/storage/card.js";
import { readStored, type Stored } from "../../checks/storage/format.js";
import type { ListeningPost } from "../../checks/storage/post.js";
import { gamemasters, paragraphs, post, trustedFlag } from "../chat/post.js";
import { localize } from "../language.js";
import { flagOf, MODULE_ID, writeFlags } from "./flags.js";
import { answerTo } from "./queue.js";

/** Anything further up the log is out of sight and mind. */
const RECENT_MESSAGES = 30;

/** A party's second rank may be some steps behind. */
const LATECOMERS_MS = 15_000;

export interface PostedCard {
  message: ChatMessage;
  card: Card;
}

export const cardOf = (message: ChatMessage): Stored<Card> =>
  readStored(cardFormat, trustedFlag(message, "card"));

const cardsAmong = (messages: ChatMessage[]): PostedCard[] =>
  messages.flatMap((message) => {
    const card = cardOf(message).value;
    return card ? [{ message, card }] : [];
  });

/** In the order of the log. */
export const allCards = (): PostedCard[] => cardsAmong(game.messages.contents);

export const recentCards = (): PostedCard[] => cardsAmong(game.messages.contents.slice(-RECENT_MESSAGES));

/** Reads the log backwards, and only as far as it must. */
export function latestPost(fits: (post: ListeningPost, card: Card) => boolean): ListeningPost | undefined {
  for (const message of game.messages.contents.toReversed()) {
    const card = cardOf(message).value;
    const post = card?.checks.flatMap(({ posts }) => posts).find((one) => one.place && fits(one, card));
    if (post) return post;
  }
  return undefined;
}

export async function saveCard(message: ChatMessage, card: Card): Promise<void> {
  await writeFlags(message, { card: storedCard(card, flagOf(message, "card")) });
}

/** The card is drawn from its flags. Its content is what is left to read with the module disabled. */
const contentOf = (card: Card): string => paragraphs(plainLines(card, localize));

/** Posts a card, or adds it to the one that its region has just made. */
export async function placeCard(card: Card): Promise<PostedCard> {
  const fresh = game.messages.contents
    .slice(-RECENT_MESSAGES)
    .filter(({ timestamp }) => Date.now() - (timestamp ?? 0) < LATECOMERS_MS);
  for (const { message, card: earlier } of cardsAmong(fresh)) {
    const joined = withLatecomers(earlier, card);
    if (!joined) continue;
    await answerTo(
      message.update({ content: contentOf(joined), flags: { [MODULE_ID]: { card: storedCard(joined) } } }),
    );
    return { message, card: joined };
  }
  const requests = card.checks.flatMap(({ spec }) => requestsIn(spec));
  return { message: await post(gamemasters(), contentOf(card), { card: storedCard(card), requests }), card };
}

export const isFollowedUp = (message: ChatMessage): boolean => flagOf(message, "followedUp") === true;

/** This only tidies the log, so a failure is no reason to trouble the GM. */
export async function foldEarlier(latest: ChatMessage, card: Card): Promise<void> {
  for (const { message, card: earlier } of recentCards()) {
    if (message.id === latest.id || isFollowedUp(message) || !followsUp(card, earlier)) continue;
    await writeFlags(message, { followedUp: true }).catch(() => undefined);
  }
}
