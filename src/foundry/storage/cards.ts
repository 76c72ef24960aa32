import { stopped } from "../../checks/card/clock.js";
import { followsUp } from "../../checks/card/following.js";
import { cardFormat, storedCard } from "../../checks/card/format.js";
import { plainLines } from "../../checks/card/summary.js";
import { hearingsOf } from "../../checks/kinds/listen/detail.js";
import type { Card } from "../../checks/storage/card.js";
import { readStored, versionOf, type Stored } from "../../checks/storage/format.js";
import type { Hearing } from "../../checks/storage/hearing.js";
import { requestsIn } from "../../checks/storage/spec.js";
import { isRecord, valueAt } from "../../rules/values.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { claimsOn, keyFor, latestRound, winnerOf } from "./claims.js";
import { flagOf, MODULE_ID, writeFlags } from "./flags.js";
import { gamemasters, paragraphs, post, trustedFlag } from "./messages.js";
import { answerTo } from "./queue.js";

/** Anything further up the log is out of sight and mind. */
const RECENT_MESSAGES = 30;

/** A change to a card is a claim under this flag until its writes have been made, and then becomes the card. */
const REVISIONS = "revisions";

/** That a revision's GM has stopped is noted beside the card and not in it, since they may only be slow. */
const STOPPED = "stopped";

export interface PostedCard {
  message: ChatMessage;
  card: Card;
}

function unsavedRevision(message: ChatMessage): unknown {
  const { value } = winnerOf(claimsOn(message, REVISIONS)) ?? {};
  return isRecord(value) ? value : undefined;
}

function rawCardOf(message: ChatMessage): unknown {
  const saved = trustedFlag(message, "card");
  return saved === undefined ? undefined : (unsavedRevision(message) ?? saved);
}

/** It goes up by one with each change. */
export const revisionOf = (message: ChatMessage): number => latestRound(claimsOn(message, REVISIONS));

const hasStopped = (message: ChatMessage): boolean =>
  flagOf(message, `${STOPPED}.revision`) === revisionOf(message);

export function cardOf(message: ChatMessage): Stored<Card> {
  const stored = readStored(cardFormat, rawCardOf(message));
  const clockMoved = flagOf(message, `${STOPPED}.clockMoved`) === true;
  return stored.value && hasStopped(message) ? { value: stopped(stored.value, clockMoved) } : stored;
}

/** Has a card offer Retry. */
export const markAsStopped = (message: ChatMessage, clockMoved: boolean): Promise<boolean> =>
  writeFlags(message, { [STOPPED]: { revision: revisionOf(message), clockMoved } });

/** A card of an earlier version stays as it is until it is saved in the present one, so it is read only once. */
const upgraded = new WeakMap<object, Card | undefined>();

function pendingOf(message: ChatMessage): unknown {
  const raw = rawCardOf(message);
  if (!isRecord(raw) || raw.v === versionOf(cardFormat)) return valueAt(raw, "pending");
  if (!upgraded.has(raw)) upgraded.set(raw, readStored(cardFormat, raw).value);
  return upgraded.get(raw)?.pending;
}

// These two are quick enough to ask of the whole log.

export const isUnfinished = (message: ChatMessage): boolean =>
  valueAt(pendingOf(message), "writes.0") !== undefined;

/** Whether a GM has taken up a card's writes, and has neither saved it nor been seen to stop. */
export const isUnderWay = (message: ChatMessage): boolean =>
  (isUnfinished(message) || unsavedRevision(message) !== undefined) &&
  valueAt(pendingOf(message), "failed") !== true &&
  !hasStopped(message);

export const isInLog = (message: ChatMessage): boolean => game.messages.get(idOf(message)) !== undefined;

const cardsAmong = (messages: ChatMessage[]): PostedCard[] =>
  messages.flatMap((message) => {
    const card = cardOf(message).value;
    return card ? [{ message, card }] : [];
  });

/** In the order of the log. */
export const allCards = (): PostedCard[] => cardsAmong(game.messages.contents);

export const recentCards = (): PostedCard[] => cardsAmong(game.messages.contents.slice(-RECENT_MESSAGES));

export const unfinishedCards = (): PostedCard[] => cardsAmong(game.messages.filter(isUnfinished));

/** Reads the log backwards, and only as far as it must. */
export function latestCard(fits: (card: Card, message: ChatMessage) => boolean): PostedCard | undefined {
  for (const message of game.messages.contents.toReversed()) {
    const card = cardOf(message).value;
    if (card && fits(card, message)) return { message, card };
  }
  return undefined;
}

export function latestHearing(fits: (hearing: Hearing, card: Card) => boolean): Hearing | undefined {
  const hearingIn = (card: Card): Hearing | undefined =>
    hearingsOf(card).find((one) => one.place && fits(one, card));
  const { card } = latestCard((candidate) => hearingIn(candidate) !== undefined) ?? {};
  return card && hearingIn(card);
}

/** The card is drawn from its flags. Its content is what is left to read with the module disabled. */
const contentOf = (card: Card): string => paragraphs(plainLines(card, localize));

export function postCard(card: Card): Promise<ChatMessage> {
  const requests = card.checks.flatMap(({ spec }) => requestsIn(spec));
  return post(gamemasters(), contentOf(card), { card: storedCard(card), requests });
}

/** Puts a card forward as the one to follow a revision. False if another GM's came first. */
export async function proposeCard(message: ChatMessage, card: Card, follows: number): Promise<boolean> {
  const key = keyFor(follows + 1);
  await writeFlags(message, { [REVISIONS]: { [key]: storedCard(card) } });
  return winnerOf(claimsOn(message, REVISIONS), follows + 1)?.key === key;
}

export async function saveCard(message: ChatMessage, card: Card): Promise<void> {
  const spent = claimsOn(message, REVISIONS).flatMap(({ key, value }) => (value ? [[key, false]] : []));
  const flags = {
    card: storedCard(card, flagOf(message, "card")),
    ...(spent.length > 0 && { [REVISIONS]: Object.fromEntries(spent) }),
  };
  await answerTo(message.update({ content: contentOf(card), flags: { [MODULE_ID]: flags } }));
}

/** Another computer's clock made a message's timestamp, so its age goes by when it came here. */
const arrivals = new WeakMap<ChatMessage, number>();

export const noteArrivalOf = (message: ChatMessage): void => void arrivals.set(message, Date.now());

/** Infinite for one that came before this page was loaded. */
export const ageOf = (message: ChatMessage): number => Date.now() - (arrivals.get(message) ?? -Infinity);

export const isFollowedUp = (message: ChatMessage): boolean => flagOf(message, "followedUp") === true;

/** This only tidies the log, so a failure is no reason to trouble the GM. */
export async function foldEarlier(latest: ChatMessage, card: Card): Promise<void> {
  for (const { message, card: earlier } of recentCards()) {
    if (message.id === latest.id || isFollowedUp(message) || !followsUp(card, earlier)) continue;
    await writeFlags(message, { followedUp: true }).catch(() => undefined);
  }
}
