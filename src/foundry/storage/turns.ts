import { seemsToHaveMovedClock } from "./card-clock.js";
import { cardOf, isInLog, isUnderWay, markAsStopped, revisionOf } from "./cards.js";
import { enqueue } from "./queue.js";

// Each client has a queue of its own, and the chat log is the queue that all GMs share. A card says which writes it
// owes and who is making them, so a GM who has posted or changed one lets those who were ahead finish first.

/** A GM who is connected, and has written nothing for so long, has reloaded or will never be answered. */
const PATIENCE_MS = 5000;

const SIGNS_OF_LIFE = ["createChatMessage", "updateChatMessage", "deleteChatMessage", "updateScene"] as const;

/** By card, the revision whose writes this client has stopped making without being able to say so. */
const givenUp = new WeakMap<ChatMessage, number>();

export const noteStopped = (message: ChatMessage): void => void givenUp.set(message, revisionOf(message));

const writerOf = (message: ChatMessage): string => cardOf(message).value?.pending.by ?? "";

const isBeingWritten = (message: ChatMessage): boolean =>
  game.users.get(writerOf(message))?.active === true && givenUp.get(message) !== revisionOf(message);

/** Resolves when a test passes, or when a user has been silent for too long. */
function until(test: () => boolean, userId: string): Promise<void> {
  if (test()) return Promise.resolve();
  return new Promise((resolve) => {
    let timer = setTimeout(finish, PATIENCE_MS);
    const hooks = [...SIGNS_OF_LIFE, "userConnected" as const].map(
      (name) => [name, Hooks.on(name, look)] as const,
    );
    // A document's hooks get the id of the user who wrote it last of all.
    function look(...given: unknown[]): void {
      if (test()) return finish();
      if (given.at(-1) !== userId) return;
      clearTimeout(timer);
      timer = setTimeout(finish, PATIENCE_MS);
    }
    function finish(): void {
      clearTimeout(timer);
      for (const [name, id] of hooks) Hooks.off(name, id);
      resolve();
    }
  });
}

/** By card: its latest revision, and that revision's place among all that have reached this client. */
const arrived = new WeakMap<ChatMessage, { revision: number; place: number }>();
let arrivals = 0;

export function noteRevision(message: ChatMessage): void {
  const revision = revisionOf(message);
  if (arrived.get(message)?.revision !== revision) arrived.set(message, { revision, place: ++arrivals });
}

/** News of both may come at once, and two GMs who each waited for the other would never go on. */
function isAhead(message: ChatMessage, own?: ChatMessage): boolean {
  const ours = own && arrived.get(own);
  return message !== own && (!ours || (arrived.get(message)?.place ?? 0) < ours.place);
}

/** Waits for the writes that are under way just now, or for those that came before one's own card. */
export async function letOthersFinish(own?: ChatMessage): Promise<void> {
  const ahead = game.messages.filter((message) => isUnderWay(message) && isAhead(message, own));
  // Those that nobody is writing come first, since another GM may be waiting to hear that they have stopped.
  ahead.sort((a, b) => Number(isBeingWritten(a)) - Number(isBeingWritten(b)));
  for (const [message, revision] of ahead.map((one) => [one, revisionOf(one)] as const)) {
    const isOver = (): boolean =>
      !isInLog(message) || revisionOf(message) !== revision || !isUnderWay(message);
    await until(() => isOver() || !isBeingWritten(message), writerOf(message));
    // Whether it moved the clock is settled now, before anything else can move that.
    const card = isOver() ? undefined : cardOf(message).value;
    if (card) await markAsStopped(message, seemsToHaveMovedClock(message, card));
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
  for (const message of game.messages.filter(isUnderWay))
    if (writerOf(message) === game.user.id) noteStopped(message);
  await enqueue(letOthersFinish);
}
