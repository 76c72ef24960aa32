import { attemptsOf } from "../../checks/attempt.js";
import { setupOf } from "../../checks/kinds/index.js";
import { groupBy } from "../../checks/lists.js";
import { arrivalsFormat, type Arrival } from "../../checks/storage/arrivals.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import { performNow } from "../perform.js";
import { safely } from "../report.js";
import { snapshotFor } from "../snapshot/index.js";
import { MODULE_ID } from "../storage/flags.js";
import { enqueue } from "../storage/queue.js";

// Tokens that are dragged together cross a boundary one after another, so a region waits a moment for the rest.
// Meanwhile those who have arrived are kept in the GM's browser, so that a reload loses no check.

const GATHERING_MS = 1500;

let timer: number | undefined;

const arrivals = (): Arrival[] =>
  readStored(arrivalsFormat, game.settings.get(MODULE_ID, "arrivals")).value?.arrivals ?? [];

const keep = (waiting: Arrival[]): Promise<unknown> =>
  game.settings.set(MODULE_ID, "arrivals", stamped(arrivalsFormat, { arrivals: waiting }));

/** Those who have been here before get no second check, and no card. */
async function checkNewcomers(together: [Arrival, ...Arrival[]]): Promise<void> {
  const scene = game.scenes.get(together[0].scene);
  if (!scene) return;
  const spec = {
    ...together[0].spec,
    participants: together.flatMap((arrival) => arrival.spec.participants),
  };
  const participants = attemptsOf(setupOf(snapshotFor(scene, [spec]), spec)).flatMap(
    ({ blockedReason, participant }) => (blockedReason ? [] : [participant]),
  );
  if (participants.length) await performNow(scene, [{ ...spec, participants }], { unasked: true });
}

export function checkArrivals(): Promise<void> {
  return enqueue(async () => {
    const waiting = game.user.isGM ? arrivals() : [];
    try {
      for (const together of groupBy(waiting, ({ scene, spec }) => `${scene} ${spec.region}`))
        await checkNewcomers(together);
    } finally {
      if (waiting.length) await keep(arrivals().slice(waiting.length));
    }
  });
}

export async function noteArrival(arrival: Arrival): Promise<void> {
  clearTimeout(timer);
  timer = window.setTimeout(() => safely(checkArrivals), GATHERING_MS);
  await keep([...arrivals(), arrival]);
}
