import { faultText } from "../../checks/card/faults.js";
import { entriesOf, placeCount } from "../../checks/history/history.js";
import { countedKinds } from "../../checks/kinds/catalogue.js";
import { HistoryError } from "../../checks/run.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { sum } from "../../rules/roll-spec.js";
import { localize } from "../language.js";
import { perform } from "../perform/index.js";
import { safely } from "../report.js";
import { placedOn } from "../snapshot/placed.js";
import { historiesOf, resetHistories } from "../storage/history.js";
import { template } from "../templates.js";
import { openApp } from "./application.js";
import { startExpedition } from "./confirm.js";

interface CountersRow {
  key: string;
  name: string;
  figures: number[];
  fault?: string;
  mayReset: boolean;
}

interface CountersContext {
  sceneName: string;
  columns: string[];
  rows: CountersRow[];
}

function rowsOn(scene: Scene): CountersRow[] {
  return historiesOf(scene).flatMap(([key, { value, fault }]): CountersRow[] => {
    if (fault) {
      const name = placedOn(scene).find((placed) => placed.key === key)?.name ?? key;
      return [
        {
          key,
          name,
          figures: [],
          fault: faultText(name, fault, localize),
          mayReset: fault.reason === "damaged",
        },
      ];
    }
    if (!value?.places.length) return [];
    const tries = countedKinds.map((kind) => sum(entriesOf(value, kind).map((entry) => entry.tries)));
    return [{ key, name: value.name, figures: [...tries, placeCount(value)], mayReset: true }];
  });
}

export function openCounters(scene: Scene): Promise<void> {
  const columns = [
    ...countedKinds.map((kind) => localize(`KEENEARS.Kind.${kind}.count`)),
    localize("KEENEARS.History.places"),
  ];
  return openApp({
    template: template<CountersContext>("counters"),
    title: "KEENEARS.History.title",
    width: 560,
    context: () => ({ sceneName: scene.name, columns, rows: rowsOn(scene) }),
    actions: {
      reset: ({ character = "" }) => resetHistories(scene, [character]),
      expedition: () => startExpedition(scene),
    },
  });
}

/** Performs checks that the GM asked for by hand. If the history is in their way, it offers a reset. */
export async function performOrOfferReset(scene: Scene, specs: CheckSpec[]): Promise<void> {
  try {
    await perform(scene, specs);
  } catch (error) {
    if (error instanceof HistoryError) safely(() => openCounters(scene));
    throw error;
  }
}
