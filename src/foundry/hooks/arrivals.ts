import { gathered } from "../../checks/moves/regions.js";
import { arrivalsFormat, type Arrival } from "../../checks/storage/arrivals.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import { performUnasked } from "../perform/index.js";
import { safely } from "../report.js";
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

export async function checkArrivals(): Promise<void> {
  if (!game.user.isGM) return;
  await takeTurn(async () => {
    const waiting = arrivals();
    try {
      for (const { scene: id, spec } of gathered(waiting)) {
        const scene = game.scenes.get(id);
        if (scene) await performUnasked(scene, spec);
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
