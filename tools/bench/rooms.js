import { roomAround } from "../../src/map/room/index.js";
import { scaleOf } from "../../src/map/scale.js";
import { cave, pillars } from "./hard-maps.js";
import { installWorld } from "./world.js";

const scale = scaleOf({ size: 100, distance: 5, units: "ft" });

/** The median in milliseconds, after as many runs to warm up. */
function median(task, runs) {
  const times = [];
  for (let run = -runs; run < runs; run++) {
    const start = performance.now();
    task();
    if (run >= 0) times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
}

function row(map, lines, starts, runs) {
  const walls = lines.map((c) => ({ c }));
  const onePass = () => walls.reduce((sum, { c }) => sum + Math.hypot(c[2] - c[0], c[3] - c[1]), 0);
  const find = () => roomAround(scale, lines, starts, 60);
  const [pass, room] = [median(onePass, runs), median(find, runs)];
  return {
    map,
    walls: walls.length,
    "square feet": Math.round([...find().area.values()].reduce((a, b) => a + b)),
    "one pass, ms": pass.toFixed(2),
    "room, ms": room.toFixed(2),
    passes: Math.round(room / pass),
  };
}

/** Rows for `console.table`: the cost of finding a room, in a dungeon and on the hard maps. */
export async function timeRooms() {
  const { walls, party } = installWorld(5000);
  const lines = walls.map(({ c }) => c);
  const starts = party.map((token) => token.getCenterPoint());
  const middle = [{ x: 0, y: 0 }];
  const rows = [row("rooms", lines, starts, 200), row("no walls", [], middle, 15)];
  delete rows[1].passes;
  return [
    ...rows,
    row("cave", cave({ half: 2000, step: 20, blob: 400 }).walls, middle, 15),
    row("wide cave", cave({ half: 2000, step: 10, blob: 900 }).walls, middle, 15),
    row("rubble", cave({ half: 2000, step: 10, blob: 150 }).walls, middle, 15),
    row("pillars", pillars({ half: 2000 }), middle, 15),
  ];
}
