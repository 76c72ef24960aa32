/** How large a scene's flags grow when a party searches room after room. */
import { applyWrite } from "../../src/checks/history/writes.js";
import { specsFor } from "../../src/checks/kinds/catalogue.js";
import { runChecks } from "../../src/checks/run.js";
import { emptyHistory } from "../../src/checks/history/history.js";
import { storedHistory } from "../../src/checks/storage/history.js";
import { snapshotFor } from "../../src/foundry/snapshot/index.js";
import { tools } from "./checks.js";
import { installWorld, ROOM, WALLS_PER_ROOM } from "./world.js";

/** The party's histories, after a shared search of so many rooms for doors and for traps. */
export async function searchRooms(rooms) {
  // The rooms on the scene's east and south edges are not closed, so they are left over.
  const columns = Math.ceil(Math.sqrt(rooms));
  const { scene, party } = installWorld((columns + 1) ** 2 * WALLS_PER_ROOM);
  const participants = party.map(({ id }) => ({ character: id }));
  const specs = specsFor("both", { inputs: {}, scope: { area: "room" }, participants });
  const histories = new Map(party.map(({ id }) => [id, emptyHistory(scene.id, "Hero")]));

  for (let room = 0; room < rooms; room++) {
    for (const [index, token] of party.entries()) {
      const [x, y] = [
        (room % columns) * ROOM + 50 + (index % 4) * 100,
        Math.floor(room / columns) * ROOM + 50 + (index >> 2) * 100,
      ];
      Object.assign(token._source, { x, y });
    }
    const { pending } = await runChecks(snapshotFor(scene, specs), specs, tools);
    const all = pending.writes.flatMap((write) => write.changes ?? []);
    for (const [key, history] of histories) {
      const changes = all.filter(({ record }) => record.key === key);
      histories.set(
        key,
        applyWrite(history, { check: String(room).padStart(16, "x"), serial: 0, changes }, () => false),
      );
    }
  }
  return { scene, histories: [...histories.values()] };
}

/** In bytes. */
export async function weighHistory() {
  const { histories } = await searchRooms(100);
  return JSON.stringify(histories.map(storedHistory)).length;
}
