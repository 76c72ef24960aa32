import { kinds, type Order } from "../../checks/order.js";
import { LedgerRefusal } from "../../checks/run-check.js";
import { sum } from "../../rules/roll-spec.js";
import { castOf } from "../cast.js";
import { ledgersOf, resetLedgers } from "../ledgers.js";
import { perform } from "../perform.js";
import { safely } from "../report.js";
import { sceneById } from "../scenes.js";
import { openPanel } from "./panel.js";

function viewOf(scene: Scene): object[] {
  return ledgersOf(scene).flatMap(([key, { value, fault }]): object[] => {
    if (fault) return [{ key, fault, name: castOf(scene).find((part) => part.key === key)?.name ?? key }];
    if (!value?.places.length) return [];
    const tries = kinds.map((kind) =>
      sum(value.places.map((place) => (place.kind === kind ? place.tries : 0))),
    );
    return [{ key, name: value.name, tries, places: value.places.length }];
  });
}

export function openCounters(scene: Scene): Promise<void> {
  let confirming = false;
  const resettable = (): string[] =>
    ledgersOf(scene).flatMap(([key, { fault }]) => (fault === "newer" ? [] : [key]));
  return openPanel({
    name: "counters",
    title: "KEENEARS.Counters.title",
    width: 560,
    context: () => ({ sceneName: scene.name, kinds, ledgers: viewOf(scene), confirming }),
    actions: {
      reset: ({ key = "" }) => resetLedgers(scene, [key]),
      async resetAll() {
        confirming = !confirming;
        if (!confirming) await resetLedgers(scene, resettable());
      },
    },
  });
}

/** Performs a check that the GM asked for by hand. If the counters are in its way, it offers their reset. */
export async function performOrOfferReset(order: Order): Promise<void> {
  try {
    await perform(order);
  } catch (error) {
    if (error instanceof LedgerRefusal) safely(() => openCounters(sceneById(order.scene)));
    throw error;
  }
}
