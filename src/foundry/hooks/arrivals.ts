import { attemptsOf } from "../../checks/attempt.js";
import { setupOf } from "../../checks/kinds/index.js";
import { groupBy } from "../../checks/lists.js";
import { arrivalsFormat, type Arrival } from "../../checks/storage/arrivals.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { performNow } from "../perform.js";
import { safely } from "../report.js";
import { snapshotFor } from "../snapshot/index.js";
import { MODULE_ID } from "../storage/flags.js";
import { takeTurn } from "../storage/turns.js";

// Tokens that are dragged together cross a boundary one after another, so a region waits a moment for the rest.
// Meanwhile those who have arrived are kept in the GM's browser, so that a reload loses no check.

const GATHERING_MS = 1500;

let timer: number | undefined;

const arrivals = (): Arrival[] =>
  readStored(arrivalsFormat, game.settings.get(MODULE_ID, "arrivals")).value?.arrivals ?? [];

const keep = (waiting: Arrival[]): Promise<unknown> =>
  game.settings.set(MODULE_ID, "arrivals", stamped(arrivalsFormat, { arrivals: waiting }));

/** Those who have been here before get no second check, and no card. */
function checkForNewcomers(scene: Scene, together: [Arrival, ...Arrival[]]): CheckSpec[] {
  const spec = {
    ...together[0].spec,
    participants: together.flatMap((arrival) => arrival.spec.participants),
  };
  const participants = attemptsOf(setupOf(snapshotFor(scene, [spec]), spec)).flatMap(
    ({ blockedReason, participant }) => (blockedReason ? [] : [participant]),
  );
  return participants.length ? [{ ...spec, participants }] : [];
}

export async function checkArrivals(): Promise<void> {
  if (!game.user.isGM) return;
  await takeTurn(async () => {
    const waiting = arrivals();
    try {
      for (const together of groupBy(waiting, ({ scene, spec }) => `${scene} ${spec.region}`)) {
        const scene = game.scenes.get(together[0].scene);
        if (scene) await performNow(scene, () => checkForNewcomers(scene, together), { unasked: true });
      }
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
