// A slow answer to compare with, sharing no code with the product: a ring of waypoints round every wall end,
// and every line between two waypoints tried against every wall. It shuts no hairline gaps.

const RING = 1e-3;
const WAYPOINTS = 8;

const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const ends = ([x0, y0, x1, y1]) => [
  { x: x0, y: y0 },
  { x: x1, y: y1 },
];

function ring({ x, y }) {
  return Array.from({ length: WAYPOINTS }, (_, index) => {
    // An odd angle and an uneven radius keep waypoints off the walls, and their lines off the joints.
    const angle = 0.1234 + (2 * Math.PI * index) / WAYPOINTS;
    const radius = RING * (1 + 0.1 * Math.sin(x + 2 * y + index));
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
}

function gapBetween(point, [a, b]) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const share = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(a.x + dx * share - point.x, a.y + dy * share - point.y);
}

function isOpenTo(creature, { sound, threshold, wall }) {
  if (!threshold) return false;
  const gap = gapBetween(creature, wall);
  return (sound === "proximity" && gap <= threshold) || (sound === "reverse" && gap > threshold);
}

/** How many limited walls lie between two places, counting those along one line once; Infinity if another does. */
function toll(walls, p, q) {
  const lines = [];
  for (const { wall, sound, side: stops } of walls) {
    const [a, b] = wall;
    if (side(a, b, p) === side(a, b, q) || side(p, q, a) === side(p, q, b)) continue;
    // The screen's y runs downwards, so the left is the negative side.
    if (stops && stops !== (side(a, b, p) < 0 ? "left" : "right")) continue;
    if (sound !== "limited") return Infinity;
    if (!lines.some(([c, d]) => side(a, b, c) === 0 && side(a, b, d) === 0)) lines.push(wall);
  }
  return lines.length;
}

/** Dijkstra's search, in which every place is there twice: before sound has crossed a limited wall, and after. */
function search(walls, waypoints, start, goals) {
  const twice = ({ x, y }) => [0, 1].map((crossed) => ({ x, y, crossed, way: Infinity }));
  const layers = walls.some(({ sound }) => sound === "limited") ? 2 : 1;
  const reached = goals.map(twice);
  const places = [...reached, ...waypoints.map(twice)].flatMap((pair) => pair.slice(0, layers));
  const waiting = [{ x: start.x, y: start.y, crossed: 0, way: 0 }, ...places];
  while (waiting.length > 0) {
    const here = waiting.sort((a, b) => b.way - a.way).pop();
    for (const next of waiting) {
      const way = here.way + Math.hypot(here.x - next.x, here.y - next.y);
      if (way < next.way && here.crossed + toll(walls, here, next) <= next.crossed) next.way = way;
    }
  }
  return reached.map(([before, after]) => Math.min(before.way, after.way));
}

/** The shortest way from each point to the listener, or Infinity. Neither may lie on a wall. */
export function shortestWays(barriers, listener, points, partial = []) {
  const walls = [...barriers.map((line) => ({ line, sound: "normal" })), ...partial].map((barrier) => ({
    ...barrier,
    wall: ends(barrier.line),
  }));
  const joints = new Map(walls.flatMap(({ wall }) => wall).map((end) => [`${end.x} ${end.y}`, end]));
  const waypoints = [...joints.values()].flatMap(ring);
  // Plain walls are the same in both directions and to everyone, so one search does.
  if (partial.length === 0) return search(walls, waypoints, listener, points);
  return points.map((creature) => {
    const shut = walls.filter((wall) => !isOpenTo(creature, wall));
    return search(shut, waypoints, creature, [listener])[0];
  });
}

/** Whether any wall's end comes within `gap` of a wall without touching it. */
export function hasGapUnder(gap, barriers) {
  const walls = barriers.map(ends);
  return walls.flat().some((end) =>
    walls.some((wall) => {
      const width = gapBetween(end, wall);
      return width > 1e-9 && width < gap;
    }),
  );
}
