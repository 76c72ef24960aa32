import { withLatecomers } from "../../checks/card/following.js";
import { tell } from "../../checks/card/messages.js";
import { summariesOf, type Summary } from "../../checks/card/summary.js";
import { gatheringPlaceOf } from "../../checks/kinds/catalogue.js";
import { historyOwed } from "../../checks/kinds/writes.js";
import { forThoseNotBarred, isUrgent, isWorthACard } from "../../checks/moves/triggers.js";
import { runChecks } from "../../checks/run.js";
import type { Audience, Card } from "../../checks/storage/card.js";
import { type CheckSpec, requestsIn } from "../../checks/storage/spec.js";
import { UserError } from "../../checks/user-error.js";
import type { Roller } from "../../rules/rule-set.js";
import { idOf, sceneById } from "../documents.js";
import { localize } from "../language.js";
import { placedIn, snapshotFor } from "../snapshot/index.js";
import {
  ageOf,
  cardOf,
  foldEarlier,
  postCard,
  type PostedCard,
  recentCards,
  revisionOf,
  unfinishedCards,
} from "../storage/cards.js";
import { historyOf } from "../storage/history.js";
import { holdsRequests } from "../storage/outcomes.js";
import { answerTo } from "../storage/queue.js";
import { isTestScene } from "../storage/self-test.js";
import { letOthersFinish, noteStopped, takeTurn } from "../storage/turns.js";
import { listenersOf } from "./audience.js";
import { changeCard, finishWrites, retryNow, takenUp } from "./revise.js";
import { writeChanges } from "./secrets.js";
import { showChat } from "./sidebar.js";
import { toolsOn } from "./tools.js";
import { requireWaiting, whyClosed } from "./waiting.js";

// The one path of every check: snapshot, roll, judge, then write, the card first.

/** A party's second rank may be some steps behind. */
const LATECOMERS_MS = 15_000;

/** How often a check is made afresh because another GM has got in first. */
const MOST_TRIES = 10;

export interface Delivery {
  /** Sends the results at once. */
  tell?: Audience;
  /** No GM asked for it just now, so it must not move their screen about. */
  unasked?: boolean;
}

/** Checks that have been rolled, and of which nothing has been written. */
export interface Rolled {
  card: Card;
  /** Whether the histories that they went by have changed since. */
  isOutdated(): boolean;
}

/** A check goes by the history, so what a failed card owes to that part of it is written first. */
async function writeOwedHistory(scene: Scene, specs: CheckSpec[], keys: string[]): Promise<void> {
  const owing = (): ChatMessage[] =>
    unfinishedCards().flatMap(({ message, card }) =>
      card.scene === scene.id &&
      card.pending.failed &&
      historyOwed(card).some(
        ({ record: { key, kind } }) => keys.includes(key) && specs.some((spec) => spec.kind === kind),
      )
        ? [message]
        : [],
    );
  for (const message of owing()) await retryNow(message);
  if (owing().length) throw new UserError("KEENEARS.UserError.owed");
}

/** For a caller that already has its turn. */
export async function rollChecks(scene: Scene, specs: CheckSpec[], roll?: Roller): Promise<Rolled> {
  const keys = placedIn(sceneById(idOf(scene)), specs).map(({ key }) => key);
  await writeOwedHistory(scene, specs, keys);
  specs.flatMap(requestsIn).forEach(requireWaiting);
  const versions = (): string =>
    JSON.stringify(keys.map((key) => historyOf(scene, key).value).map((one) => [one?.revision, one?.resets]));
  const before = versions();
  const card = await runChecks(snapshotFor(scene, specs), specs, toolsOn(idOf(scene), roll));
  return { card, isOutdated: () => versions() !== before };
}

/** Posts a card and makes its writes. One that proves to be second removes itself before it writes or tells anything. */
async function postAndFinish(card: Card, isOutdated: () => boolean): Promise<ChatMessage | undefined> {
  const message = await postCard(card);
  try {
    const isFirst = holdsRequests(message, card);
    if (isFirst) await letOthersFinish(message);
    if (!isFirst || isOutdated()) return void (await answerTo(message.delete()));
  } catch (error) {
    noteStopped(message);
    throw error;
  }
  if (card.pending.writes.length) await finishWrites(message, card);
  await foldEarlier(message, card);
  return message;
}

/** The card that has just been made at the same place, with this one's characters added. */
function joinedWith(card: Card): PostedCard | undefined {
  const recent = card.checks.some(({ spec }) => gatheringPlaceOf(spec)) ? recentCards() : [];
  for (const { message, card: earlier } of recent) {
    const joined = ageOf(message) < LATECOMERS_MS && withLatecomers(earlier, card);
    if (joined) return { message, card: joined };
  }
  return undefined;
}

const join = async ({ message, card }: PostedCard): Promise<ChatMessage | undefined> =>
  (await changeCard(message, card, revisionOf(message))) ? message : undefined;

/** The write is named for what was checked, so that a GM who is logged in twice records it once. */
function recordOnly(card: Card): Promise<void> {
  const check = card.checks.map(({ spec }) => `${spec.kind}-${spec.scope?.object}`).join();
  return writeChanges(sceneById(card.scene), { check, serial: 0, changes: historyOwed(card) });
}

/** For a caller that already has its turn. Undefined if someone else has got in first, and then nothing is written. */
export async function deliver(
  { card, isOutdated }: Rolled,
  { tell: audience, unasked }: Delivery,
): Promise<Summary[] | undefined> {
  if (isOutdated() || card.checks.some(({ spec }) => requestsIn(spec).some(whyClosed))) return undefined;
  const joined = joinedWith(card);
  if (!joined && !isWorthACard(card)) return recordOnly(card).then(() => []);
  const told = audience ? tell(card, audience, listenersOf(card), localize) : card;
  if (!unasked) showChat();
  const message = await (joined ? join(joined) : postAndFinish(takenUp({ ...told, unasked }), isOutdated));
  const summaries = message && summariesOf(idOf(message), card);
  if (isTestScene(card.scene)) return summaries;
  for (const summary of summaries ?? []) Hooks.callAll("keenEars.checked", summary);
  return summaries;
}

/** For a caller that already has its turn. It is asked again what is to be done if someone else gets in first. */
export async function performNow(
  scene: Scene,
  toBeDone: () => CheckSpec[],
  delivery: Delivery = {},
): Promise<Summary[]> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const specs = toBeDone();
    const summaries = specs.length ? await deliver(await rollChecks(scene, specs), delivery) : [];
    if (summaries) return summaries;
    await letOthersFinish();
  }
  throw new UserError("KEENEARS.UserError.busy");
}

/** A card that the table is waiting for opens every GM's chat. */
export function showIfUrgent(message: ChatMessage): void {
  const card = game.user.isGM && cardOf(message).value;
  if (card && isUrgent(card)) showChat();
}

export const perform = (scene: Scene, specs: CheckSpec[], delivery?: Delivery): Promise<Summary[]> =>
  takeTurn(() => performNow(scene, () => specs, delivery));

/** For a caller that already has its turn, and a check that happens by itself. */
export const performUnasked = (scene: Scene, spec: CheckSpec): Promise<Summary[]> =>
  performNow(scene, () => forThoseNotBarred(snapshotFor(scene, [spec]), spec), { unasked: true });
