/** docs/performance.md has the method and the figures. */
import { cpus } from "node:os";
import { languageOf } from "../../src/checks/language.js";
import { runChecks } from "../../src/checks/run.js";
import { snapshotFor } from "../../src/foundry/snapshot/index.js";
import { scriptWeight } from "../weight.js";
import { natureOf } from "../../test/bestiary/support.js";
import { followMove } from "../../src/foundry/hooks/movement.js";
import { timeEarshot } from "./earshot.js";
import { weighHistory } from "./history.js";
import { timeRooms } from "./rooms.js";
import { timeLogs } from "./log.js";
import { installWorld, localize } from "./world.js";

const RUNS = 200;
const tools = {
  language: languageOf(localize),
  bestiary: async () => natureOf,
  nextVariant: () => 0,
  earlierPost: () => undefined,
  roll: async (dice) => dice.map(() => 1),
};

/** The median and the 95th percentile in milliseconds, after as many runs to warm up. */
async function time(task) {
  const times = [];
  for (let run = -RUNS; run < RUNS; run++) {
    const start = performance.now();
    await task();
    if (run >= 0) times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  return [0.5, 0.95].map((share) => times[Math.floor(share * RUNS)].toFixed(2)).join(" / ");
}

/** All that one run allocates. The young generation is set large enough that none of it is collected. */
async function megabytes(task) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  await task();
  return ((process.memoryUsage().heapUsed - before) / 2 ** 20).toFixed(1);
}

const rows = [];
for (const size of [500, 5000, 50_000]) {
  const { scene, walls, party, door } = installWorld(size);
  function check(kind, door, scope) {
    const specs = [
      {
        kind,
        scope,
        inputs: {},
        waive: true,
        participants: party.map(({ id }) => ({ character: id, door })),
      },
    ];
    return runChecks(snapshotFor(scene, specs), specs, tools);
  }
  const [listen, search] = [() => check("listen", door.id), () => check("doors")];
  const room = () => check("doors", undefined, { area: "room" });
  // In the scene's first room, where no door is secret.
  const movement = {
    method: "dragging",
    origin: { x: 250, y: 250 },
    passed: { waypoints: [{ x: 350, y: 250, action: "walk" }] },
  };
  const move = () => followMove(party[0], movement);
  const onePass = () => walls.reduce((sum, { c }) => sum + Math.hypot(c[2] - c[0], c[3] - c[1]), 0);
  rows.push({
    walls: size,
    "one pass, ms": await time(onePass),
    "listen, ms": await time(listen),
    "search, ms": await time(search),
    "room, ms": await time(room),
    "move, ms": await time(move),
    "listen, MB": await megabytes(listen),
    "search, MB": await megabytes(search),
    heard: (await listen()).checks[0].posts[0].nearby.length,
    found: (await search()).checks[0].finds.length,
  });
}
console.log(
  `${cpus()[0].model}, Node ${process.version}. Times are the median / 95th percentile of ${RUNS} runs.`,
);
console.table(rows);

console.table(await timeRooms());
console.table(await timeEarshot());
console.log(`Scene flags after 8 characters have searched 100 rooms: ${await weighHistory(tools)} bytes.`);
console.table([await timeLogs()]);

console.log(`Scripts: ${scriptWeight()} bytes gzipped.`);
