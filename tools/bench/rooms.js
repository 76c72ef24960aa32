import { roomAround } from "../../src/map/room/index.js";
import { scaleOf } from "../../src/map/scale.js";
import { check } from "./checks.js";
import { cave, pillars } from "./hard-maps.js";
import { mediansOf, onePass } from "./timing.js";
import { installWorld } from "./world.js";

const scale = scaleOf({ size: 100, distance: 5, units: "ft" });

/** The walls of a square room around the middle. */
const hall = (feet) =>
  [
    [-1, -1, 1, -1],
    [1, -1, 1, 1],
    [1, 1, -1, 1],
    [-1, 1, -1, -1],
  ].map((line) => line.map((sign) => (sign * feet * scale.pixelsPerFoot) / 2));

/** Rows for `console.table`: the cost of finding a room, in a dungeon and on the hard maps. */
export async function timeRooms() {
  const world = installWorld(5000);
  const listen = () => check(world, "listen", { door: world.door.id });

  async function row(map, lines, starts = [{ x: 0, y: 0 }], runs = 15) {
    const walls = lines.map((c) => ({ c }));
    const find = () => roomAround(scale, lines, starts);
    const [pass, unit, room] = await mediansOf([onePass(walls), listen, find], runs);
    const { area, cutAt } = find();
    return {
      map,
      walls: walls.length,
      "square feet": Math.round([...area.values()].reduce((a, b) => a + b)),
      "cut at": cutAt ?? "whole",
      "one pass, ms": pass.toFixed(2),
      "listen, ms": unit.toFixed(2),
      "room, ms": room.toFixed(2),
      // A pass over a handful of walls is too short to time.
      ...(walls.length > 100 && { passes: Math.round(room / pass) }),
      listens: (room / unit).toFixed(1),
    };
  }

  const party = world.party.map((token) => token.getCenterPoint(token._source));
  return [
    await row(
      "rooms",
      world.walls.map(({ c }) => c),
      party,
      200,
    ),
    await row("no walls", []),
    await row("hall, 200 feet square", hall(200)),
    await row("cave", cave({ half: 2000, step: 20, blob: 400 }).walls),
    await row("wide cave", cave({ half: 2000, step: 10, blob: 900 }).walls),
    await row("rubble", cave({ half: 2000, step: 10, blob: 150 }).walls),
    await row("pillars", pillars({ half: 2000 })),
  ];
}
