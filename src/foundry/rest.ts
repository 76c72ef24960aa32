import type { Ledger } from "../checks/ledger/ledger.js";
import { rulesFor } from "../rules/catalogue.js";
import { castOf } from "./cast.js";
import { clockRuns, timekeeper } from "./clock.js";
import { reviseEveryLedger } from "./ledgers.js";
import { enqueue } from "./queue.js";
import { notify } from "./report.js";
import { currentSettings } from "./settings.js";
import { words } from "./words.js";

/** Everyone on the scene rests their ears, even where the clock stands still. */
export function rest(scene: Scene): Promise<void> {
  return enqueue(async () => {
    const { rules, roundSeconds } = currentSettings();
    const rounds = rulesFor(rules, "listen").strain?.restRounds;
    if (!rounds) return notify("info", words("KEENEARS.Rest.needless"));
    const rested = (ledger: Ledger): Ledger => (ledger.listens.length ? { ...ledger, listens: [] } : ledger);
    const linked = new Set(castOf(scene).flatMap(({ key, actor }) => (key === actor.id ? [key] : [])));
    await reviseEveryLedger((ledger, key) =>
      ledger.scene === scene.id || linked.has(key) ? rested(ledger) : ledger,
    );
    if (clockRuns(scene.id)) await timekeeper().add(`rest ${Math.random()}`, rounds * roundSeconds);
    notify("info", words("KEENEARS.Rest.done", { rounds }));
  });
}
