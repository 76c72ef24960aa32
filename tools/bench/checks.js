/** A whole group check, from the scene's documents to the card's data. */
import { languageOf } from "../../src/checks/language.js";
import { runChecks } from "../../src/checks/run.js";
import { followMove } from "../../src/foundry/hooks/movement.js";
import { snapshotFor } from "../../src/foundry/snapshot/index.js";
import { onePass, timesOf } from "./timing.js";
import { installWorld, localize } from "./world.js";

const RUNS = 200;

export const tools = {
  language: languageOf(localize),
  nextVariant: () => 0,
  earlierHearing: () => undefined,
  keptHint: () => undefined,
  roll: async (dice) => dice.map(() => 1),
};

export function check({ scene, party }, kind, { door, scope } = {}) {
  const participants = party.map(({ id }) => ({ character: id, door }));
  const specs = [{ kind, scope, inputs: {}, waive: true, participants }];
  return runChecks(snapshotFor(scene, specs), specs, tools);
}

/** The median and the 95th percentile in milliseconds. */
async function time(task) {
  const [times] = await timesOf([task], RUNS);
  return [0.5, 0.95].map((share) => times[Math.floor(share * RUNS)].toFixed(2)).join(" / ");
}

/** All that one run allocates. The young generation is set large enough that none of it is collected. */
async function megabytes(task) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  await task();
  return ((process.memoryUsage().heapUsed - before) / 2 ** 20).toFixed(1);
}

/** In the scene's first room, where no door is secret and no trap is in the way. */
export const movement = {
  chain: [],
  method: "dragging",
  constrainOptions: {},
  origin: { x: 250, y: 250, width: 1, height: 1 },
  passed: { waypoints: [{ x: 350, y: 250, width: 1, height: 1, action: "walk" }] },
};

/** Rows for `console.table`, on scenes of three sizes. */
export async function timeChecks() {
  const rows = [];
  for (const size of [500, 5000, 50_000]) {
    const world = installWorld(size);
    const listen = () => check(world, "listen", { door: world.door.id });
    const search = () => check(world, "doors");
    rows.push({
      walls: size,
      "one pass, ms": await time(onePass(world.walls)),
      "listen, ms": await time(listen),
      "search, ms": await time(search),
      "room, ms": await time(() => check(world, "doors", { scope: { area: "room" } })),
      "move, ms": await time(() => followMove(world.party[0], movement)),
      "listen, MB": await megabytes(listen),
      "search, MB": await megabytes(search),
      heard: (await listen()).checks[0].detail.hearings[0].nearby.length,
      found: (await search()).checks[0].secrets.length,
    });
  }
  return rows;
}
