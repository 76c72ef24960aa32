import { gatheringPlaceOf, kindOf } from "../../checks/kinds/catalogue.js";
import { gathered } from "../../checks/moves/triggers.js";
import { type Arrival, arrivalsFormat } from "../../checks/storage/arrivals.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { idOf } from "../documents.js";
import { performUnasked } from "../perform/index.js";
import { safely } from "../report.js";
import { MODULE_ID } from "../storage/flags.js";
import { takeTurn } from "../storage/turns.js";

// Tokens that are dragged together cross a boundary one after another, so a region or a trap waits a moment for the rest.
// Meanwhile those who have arrived are kept in the GM's browser, so that a reload loses no check.

/** By the kind of check. */
const timers = new Map<string, number>();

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

/** Resolves once the arrival is kept, and not when it has been checked. */
export async function noteArrival(scene: Scene, spec: CheckSpec): Promise<void> {
  clearTimeout(timers.get(spec.kind));
  timers.set(
    spec.kind,
    window.setTimeout(() => safely(checkArrivals), kindOf(spec.kind).gathering?.milliseconds),
  );
  await keep([...arrivals(), { scene: idOf(scene), spec }]);
}

/** For a caller that already has its turn. */
export async function makeUnasked(scene: Scene, specs: CheckSpec[]): Promise<void> {
  for (const spec of specs)
    await (gatheringPlaceOf(spec) ? noteArrival(scene, spec) : performUnasked(scene, spec));
}
