import { summariesOf, type Summary } from "../checks/card/summary.js";
import { runChecks } from "../checks/run.js";
import { requestsIn } from "../checks/spec.js";
import type { CheckSpec } from "../checks/storage/spec.js";
import { tell, type Audience } from "./chat/audience.js";
import { requireWaiting } from "./chat/requests.js";
import { showChat } from "./chat/sidebar.js";
import { tools } from "./dice.js";
import { idOf, sceneById } from "./documents.js";
import { snapshotFor } from "./snapshot/index.js";
import { postCard } from "./storage/cards.js";
import { finishJob } from "./storage/job.js";
import { enqueue } from "./storage/queue.js";

export interface Delivery {
  /** Sends the results at once. */
  tell?: Audience;
  /** No GM asked for it just now, so it must not move their screen about. */
  unasked?: boolean;
}

/** For a caller that already has its turn in the queue. */
export async function performNow(
  scene: Scene,
  specs: CheckSpec[],
  delivery: Delivery = {},
): Promise<Summary[]> {
  specs.flatMap(requestsIn).forEach(requireWaiting);
  const rolled = await runChecks(snapshotFor(sceneById(idOf(scene)), specs), specs, tools());
  const card = delivery.tell ? tell(delivery.tell, rolled) : rolled;
  if (!delivery.unasked) showChat();
  const message = await postCard(card);
  await finishJob(message, card);
  const summaries = summariesOf(idOf(message), card);
  for (const summary of summaries) Hooks.callAll("keenEars.checked", summary);
  return summaries;
}

/** The one path of every check: snapshot, roll, judge, then write, the card first. */
export const perform = (scene: Scene, specs: CheckSpec[], delivery?: Delivery): Promise<Summary[]> =>
  enqueue(() => performNow(scene, specs, delivery));
