import { rulesFor } from "../rules/catalogue.js";
import { momentOn } from "./clock.js";
import { reviseLedgers } from "./ledgers.js";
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
    await reviseLedgers(scene, (ledger) => (ledger.listens.length ? { ...ledger, listens: [] } : ledger));
    if (momentOn(scene).clockRuns) await game.time.advance(rounds * roundSeconds);
    notify("info", words("KEENEARS.Rest.done", { rounds }));
  });
}
