import { check } from "./checks.js";
import { mediansOf } from "./timing.js";
import { installWorld } from "./world.js";

/** What secrets add to a check on 5,000 walls. */

const RUNS = 41;

const tasks = {
  listen: (world) => check(world, "listen", { door: world.door.id }),
  "search in reach": (world) => check(world, "traps"),
  "search a room": (world) => check(world, "traps", { scope: { area: "room" } }),
};

/** Rows for `console.table`. */
export async function timeSecrets() {
  const worlds = [0, 500, 5000].map((secrets) => installWorld(5000, { secrets }));
  const rows = [];
  for (const [name, task] of Object.entries(tasks)) {
    const [none, some, many] = await mediansOf(
      worlds.map((world) => () => task(world)),
      RUNS,
    );
    rows.push({
      check: name,
      "no secrets, ms": none.toFixed(1),
      "500, ms": some.toFixed(1),
      "5,000, ms": many.toFixed(1),
      "500 to none": (some / none).toFixed(2),
      "5,000 to 500": (many / some).toFixed(1),
    });
  }
  return rows;
}
