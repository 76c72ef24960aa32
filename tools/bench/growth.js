/** Whether ten times the input takes more than ten times as long. */
import { shadedKinds, shadingOf } from "../../src/checks/kinds/search/shading.js";
import { snapshotOf } from "../../src/foundry/snapshot/index.js";
import { check } from "./checks.js";
import { searchRooms } from "./history.js";
import { mediansOf } from "./timing.js";
import { installOpenGround, installWorld } from "./world.js";

const FACTOR = 10;

/** 100 feet, along both axes at once: 141 feet apart, searchers' walks only just meet. */
const STEP = 2000;

function listenAmong(walls, more) {
  const world = installWorld(walls, more);
  return () => check(world, "listen", { door: world.door.id });
}

function searchInLine(searchers) {
  const world = installOpenGround(
    Array.from({ length: searchers }, (_, index) => [index * STEP, index * STEP]),
  );
  return () => check(world, "traps", { scope: { area: "room" } });
}

async function shadeRooms(rooms) {
  const { scene, histories } = await searchRooms(rooms);
  return () => shadingOf(snapshotOf(scene), histories, shadedKinds);
}

/** Each makes its task at so many times the small size. */
const cases = {
  "listen: 5,000 walls, 100 tiles as doors": {
    runs: 21,
    taskAt: (times) => listenAmong(5000 * times, { doorTiles: 100 * times }),
  },
  "listen: 5,000 walls, 500 double doors": {
    runs: 21,
    taskAt: (times) => listenAmong(5000 * times, { doubleDoors: true }),
  },
  "room search: 8 searchers, 141 feet apart": { runs: 5, taskAt: (times) => searchInLine(8 * times) },
  "shading: 10 searched rooms": { runs: 5, taskAt: (times) => shadeRooms(10 * times) },
};

/** Rows for `console.table`. */
export async function timeGrowth() {
  const rows = [];
  for (const [name, { runs, taskAt }] of Object.entries(cases)) {
    const [small, large] = await mediansOf([await taskAt(1), await taskAt(FACTOR)], runs);
    rows.push({
      case: name,
      "as given, ms": small.toFixed(1),
      [`${FACTOR} times as large, ms`]: large.toFixed(1),
      ratio: (large / small).toFixed(1),
    });
  }
  return rows;
}
