import { stopped } from "../../checks/card/clock.js";
import { seemsToHaveMovedClock } from "./card-clock.js";
import {
  cardOf,
  isInLog,
  isUnfinished,
  revisionOf,
  saveCard,
  unfinishedCards,
  type PostedCard,
} from "./cards.js";
import { enqueue } from "./queue.js";

// Each client has a queue of its own, and the chat log is the queue that all GMs share. A card says which writes it
// owes and who is making them, so a GM who has posted or changed one lets those who were ahead finish first.

/** A GM who is still connected and takes longer than this has reloaded, or will never be answered. */
const PATIENCE_MS = 5000;

/** By card, the revision whose writes this client has stopped making without being able to say so. */
const givenUp = new WeakMap<ChatMessage, number>();

export const noteStopped = (message: ChatMessage): void => void givenUp.set(message, revisionOf(message));

const cardsUnderWay = (): PostedCard[] => unfinishedCards().filter(({ card }) => !card.job.failed);

const isBeingWritten = ({ message, card }: PostedCard): boolean =>
  game.users.get(card.job.by ?? "")?.active === true && givenUp.get(message) !== revisionOf(message);

/** Resolves when a test passes, or when patience runs out. */
function until(test: () => boolean): Promise<void> {
  if (test()) return Promise.resolve();
  return new Promise((resolve) => {
    const hooks = (["updateChatMessage", "deleteChatMessage", "userConnected"] as const).map(
      (name) => [name, Hooks.on(name, () => void (test() && finish()))] as const,
    );
    const timer = setTimeout(finish, PATIENCE_MS);
    function finish(): void {
      clearTimeout(timer);
      for (const [name, id] of hooks) Hooks.off(name, id);
      resolve();
    }
  });
}

/** Leaves the card offering Retry. This is done before anything else can move the clock, and so blur what it did. */
async function markAsStopped(message: ChatMessage): Promise<void> {
  const card = cardOf(message).value;
  if (card) await saveCard(message, stopped(card, seemsToHaveMovedClock(message, card)));
}

/** Waits for the writes that are under way just now, apart from those of one's own card. */
export async function letOthersFinish(own?: ChatMessage): Promise<void> {
  const ahead = cardsUnderWay().flatMap((posted) =>
    posted.message === own ? [] : [{ ...posted, revision: revisionOf(posted.message) }],
  );
  for (const { revision, ...posted } of ahead) {
    const { message } = posted;
    const isOver = (): boolean =>
      !isInLog(message) ||
      revisionOf(message) !== revision ||
      !isUnfinished(message) ||
      cardOf(message).value?.job.failed === true;
    await until(() => isOver() || !isBeingWritten(posted));
    if (!isOver()) await markAsStopped(message);
  }
}

/** Runs a GM's task once this client's earlier ones, and other GMs' writes, are done. */
export const takeTurn = <T>(task: () => Promise<T>): Promise<T> =>
  enqueue(async () => {
    await letOthersFinish();
    return task();
  });

/** Whatever this GM was writing when the page was last closed is not being written any more. */
export async function noteReload(): Promise<void> {
  if (!game.user.isGM) return;
  for (const { message, card } of cardsUnderWay()) if (card.job.by === game.user.id) noteStopped(message);
  await enqueue(letOthersFinish);
}
