import { roomAround } from "../../src/map/room/index.js";
import { scaleOf } from "../../src/map/scale.js";
import { cave, pillars } from "./hard-maps.js";
import { mediansOf, onePass } from "./timing.js";
import { installWorld } from "./world.js";

const scale = scaleOf({ size: 100, distance: 5, units: "ft" });

async function row(map, lines, starts, runs) {
  const walls = lines.map((c) => ({ c }));
  const find = () => roomAround(scale, lines, starts, 60);
  const [pass, room] = await mediansOf([onePass(walls), find], runs);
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
  const starts = party.map((token) => token.getCenterPoint(token._source));
  const middle = [{ x: 0, y: 0 }];
  const rows = [await row("rooms", lines, starts, 200), await row("no walls", [], middle, 15)];
  delete rows[1].passes;
  return [
    ...rows,
    await row("cave", cave({ half: 2000, step: 20, blob: 400 }).walls, middle, 15),
    await row("wide cave", cave({ half: 2000, step: 10, blob: 900 }).walls, middle, 15),
    await row("rubble", cave({ half: 2000, step: 10, blob: 150 }).walls, middle, 15),
    await row("pillars", pillars({ half: 2000 }), middle, 15),
  ];
}
