import type { History } from "../../checks/storage/history.js";
import { rulesFor } from "../../rules/catalogue.js";
import { localize } from "../language.js";
import { notify } from "../report.js";
import { placedOn } from "../snapshot/placed.js";
import { clockRuns, timekeeper } from "../storage/clock.js";
import { reviseEveryHistory } from "../storage/history.js";
import { takeTurn } from "../storage/turns.js";
import { currentSettings } from "../storage/settings.js";

/** Everyone on the scene rests their ears, even where the clock stands still. */
export function rest(scene: Scene): Promise<void> {
  return takeTurn(async () => {
    const { rules, roundSeconds } = currentSettings();
    const rounds = rulesFor(rules, "listen").strain?.restRounds;
    if (!rounds) return notify("info", localize("KEENEARS.Rest.needless"));
    const rested = (history: History): History =>
      history.listens.length ? { ...history, listens: [] } : history;
    const linked = new Set(placedOn(scene).flatMap(({ key, actor }) => (key === actor.id ? [key] : [])));
    await reviseEveryHistory((history, key) =>
      history.scene === scene.id || linked.has(key) ? rested(history) : history,
    );
    if (clockRuns(scene.id)) await timekeeper().add(`rest ${Math.random()}`, rounds * roundSeconds);
    notify("info", localize("KEENEARS.Rest.done", { rounds }));
  });
}
