import { earshot } from "../../src/map/earshot/index.js";
import { check } from "./checks.js";
import { cave, pillars, scatter } from "./hard-maps.js";
import { mediansOf, onePass } from "./timing.js";
import { installWorld } from "./world.js";

const RUNS = 15;
const listener = { x: 0, y: 0 };

/** Forty creatures on the floor, and one in the rock, for whom the search runs to its end. */
function inCave(shape, range = 1200) {
  const { walls, isFloor, isRock } = cave(shape);
  return { barriers: walls, range, points: [...scatter(40, range, isFloor), ...scatter(1, range, isRock)] };
}

/** Forty creatures anywhere, and one inside the nearest pillar. */
function inHall(half, range = 1200) {
  return { barriers: pillars({ half }), range, points: [...scatter(40, range), { x: 100, y: 100 }] };
}

/** Houses 20 feet square with two windows in each side, among 300 creatures. */
function inTown() {
  const [barriers, partial] = [[], []];
  for (let left = -1400; left < 1400; left += 500) {
    for (let top = -1450; top < 1400; top += 500) {
      for (let step = 0; step < 400; step += 100) {
        const [x, y] = [left + step, top + step];
        const lines = [0, 400].flatMap((far) => [
          [x, top + far, x + 100, top + far],
          [left + far, y, left + far, y + 100],
        ]);
        if (step % 200) partial.push(...lines.map((line) => ({ line, sound: "proximity", threshold: 200 })));
        else barriers.push(...lines);
      }
    }
  }
  return { barriers, partial, range: 1200, points: scatter(300, 1200) };
}

function asTerrain({ barriers, ...rest }) {
  return { ...rest, barriers: [], partial: barriers.map((line) => ({ line, sound: "limited" })) };
}

const hardScenes = {
  cave: () => inCave({ half: 2000, step: 10, blob: 400 }),
  "cave, 120 ft": () => inCave({ half: 3000, step: 10, blob: 400 }, 2400),
  rubble: () => inCave({ half: 2000, step: 10, blob: 150 }),
  pillars: () => inHall(2000),
  "pillars, 120 ft": () => inHall(3000, 2400),
  windows: inTown,
  "limited cave": () => asTerrain(inCave({ half: 2000, step: 20, blob: 400 })),
  "limited pillars": () => asTerrain(inHall(2000)),
};

/** Rows for `console.table`: the cost of earshot on the maps that try it hardest. */
export async function timeEarshot() {
  // A second yardstick, for a map whose cost lies in its creatures: a whole check among 5,000 plain walls.
  const world = installWorld(5000);
  const plainListen = () => check(world, "listen", { door: world.door.id });
  const rows = [];
  for (const [map, build] of Object.entries(hardScenes)) {
    const { points, barriers, partial = [], range } = build();
    const walls = [...barriers, ...partial.map(({ line }) => line)].map((c) => ({ c }));
    const listen = () => earshot({ barriers, partial, square: 100, range }, { listener }, points);
    const [pass, plain, time] = await mediansOf([onePass(walls), plainListen, listen], RUNS);
    rows.push({
      map,
      walls: walls.length,
      creatures: points.length,
      heard: listen().filter((way) => way !== undefined).length,
      "one pass, ms": pass.toFixed(2),
      "plain listen, ms": plain.toFixed(1),
      "earshot, ms": time.toFixed(1),
      passes: Math.round(time / pass),
      "plain listens": (time / plain).toFixed(1),
    });
  }
  return rows;
}
