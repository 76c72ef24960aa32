import { followMove } from "../../src/foundry/hooks/movement.js";
import { check, movement } from "./checks.js";
import { mediansOf, onePass } from "./timing.js";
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

/** A move past no trap, among 500 of them, on the active GM's client and on a player's. */
export async function timeMoves() {
  const { party, walls } = installWorld(5000, { secrets: 500 });
  const moveAs = (isActiveGM) => () => {
    globalThis.game.user = { isGM: isActiveGM, isActiveGM };
    return followMove(party[0], movement);
  };
  const [pass, ...moves] = await mediansOf([onePass(walls), moveAs(true), moveAs(false)], 501);
  return ["active GM", "a player"].map((client, index) => ({
    client,
    "one pass, ms": pass.toFixed(3),
    "move, ms": moves[index].toFixed(3),
    passes: (moves[index] / pass).toFixed(2),
  }));
}
