import { perceived, rowsOf } from "../../checks/card/outcomes.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { deliver, rollChecks } from "../perform.js";
import { recordJob } from "../storage/history-jobs.js";
import { takeTurn } from "../storage/turns.js";

/** Only a success makes a card. A failure is just kept in the history, so that the door is not rolled for again. */
export const rollPassing = (scene: Scene, passed: () => CheckSpec[]): Promise<void> =>
  takeTurn(async () => {
    for (const spec of passed()) {
      const rolled = await rollChecks(scene, [spec]);
      const changes = rolled.card.job.steps.flatMap((step) => (step.type === "history" ? step.changes : []));
      if (rowsOf(rolled.card).some(perceived)) await deliver(rolled, { unasked: true });
      // Named for its door, so that a GM who is logged in twice records it once.
      else if (!rolled.isOutdated())
        await recordJob(scene, { check: `passing-${spec.scope?.object}`, serial: 0, changes });
    }
  });
