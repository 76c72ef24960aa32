/** How large a scene's flags grow when a party searches room after room. */
import { applyJob } from "../../src/checks/history/jobs.js";
import { specsFor } from "../../src/checks/kinds/index.js";
import { runChecks } from "../../src/checks/run.js";
import { emptyHistory } from "../../src/checks/history/history.js";
import { storedHistory } from "../../src/checks/storage/history.js";
import { snapshotFor } from "../../src/foundry/snapshot/index.js";
import { installWorld } from "./world.js";

const ROOMS = 100;
const ROOM = 600;

/** The bytes of all their histories, after a shared search of each room for doors and for traps. */
export async function weighHistory(tools) {
  const { scene, party } = installWorld(1210);
  const participants = party.map(({ id }) => ({ character: id }));
  const specs = specsFor("both", { inputs: {}, scope: { area: "room" }, participants });
  const histories = new Map(party.map(({ id }) => [id, emptyHistory(scene.id, "Hero")]));

  for (let room = 0; room < ROOMS; room++) {
    for (const [index, token] of party.entries()) {
      const [x, y] = [
        (room % 10) * ROOM + 50 + (index % 4) * 100,
        Math.floor(room / 10) * ROOM + 50 + (index >> 2) * 100,
      ];
      token.getCenterPoint = () => ({ x, y });
    }
    const { job } = await runChecks(snapshotFor(scene, specs), specs, tools);
    const all = job.steps.flatMap((step) => step.changes ?? []);
    for (const [key, history] of histories) {
      const changes = all.filter(({ record }) => record.key === key);
      histories.set(
        key,
        applyJob(history, { check: String(room).padStart(16, "x"), serial: 0, changes }, () => false),
      );
    }
  }
  return JSON.stringify([...histories.values()].map(storedHistory)).length;
}
