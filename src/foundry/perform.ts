import { tell } from "../checks/card/messages.js";
import { summariesOf, type Summary } from "../checks/card/summary.js";
import { runChecks } from "../checks/run.js";
import { requestsIn } from "../checks/spec.js";
import type { Audience, Card } from "../checks/storage/card.js";
import type { CheckSpec } from "../checks/storage/spec.js";
import { listenersOf } from "./chat/audience.js";
import { requireWaiting } from "./chat/requests.js";
import { showChat } from "./chat/sidebar.js";
import { idOf, sceneById } from "./documents.js";
import { localize } from "./language.js";
import { snapshotFor } from "./snapshot/index.js";
import { foldEarlier, placeCard } from "./storage/cards.js";
import { finishJob } from "./storage/job.js";
import { enqueue } from "./storage/queue.js";
import { toolsOn } from "./tools.js";

export interface Delivery {
  /** Sends the results at once. */
  tell?: Audience;
  /** No GM asked for it just now, so it must not move their screen about. */
  unasked?: boolean;
  /** It makes a card even if nobody can make the attempt, so that those who asked learn why. */
  always?: boolean;
  /** Nothing is written until this settles. */
  notBefore?: Promise<unknown>;
}

/** Posts a card that has been rolled, and makes its writes. */
export async function deliver(rolled: Card, delivery: Delivery): Promise<Summary[]> {
  const told = delivery.tell ? tell(rolled, delivery.tell, listenersOf(rolled), localize) : rolled;
  await delivery.notBefore;
  if (!delivery.unasked) showChat();
  const { message, card } = await placeCard(told);
  await finishJob(message, card);
  await foldEarlier(message, card);
  const summaries = summariesOf(idOf(message), rolled);
  for (const summary of summaries) Hooks.callAll("keenEars.checked", summary);
  return summaries;
}

/** For a caller that already has its turn in the queue. */
export async function performNow(
  scene: Scene,
  specs: CheckSpec[],
  delivery: Delivery = {},
): Promise<Summary[]> {
  specs.flatMap(requestsIn).forEach(requireWaiting);
  return deliver(
    await runChecks(snapshotFor(sceneById(idOf(scene)), specs), specs, toolsOn(idOf(scene)), delivery.always),
    delivery,
  );
}

/** The one path of every check: snapshot, roll, judge, then write, the card first. */
export const perform = (scene: Scene, specs: CheckSpec[], delivery?: Delivery): Promise<Summary[]> =>
  enqueue(() => performNow(scene, specs, delivery));
