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

/** The shortest way from `start` to each point, or Infinity. Neither may lie on a wall. */
export function shortestWays(barriers, start, points) {
  const walls = barriers.map(ends);
  const clear = (p, q) =>
    !walls.some(([a, b]) => side(a, b, p) !== side(a, b, q) && side(p, q, a) !== side(p, q, b));
  const joints = new Map(walls.flat().map((end) => [`${end.x} ${end.y}`, end]));
  const unreached = ({ x, y }) => ({ x, y, way: Infinity });
  const goals = points.map(unreached);
  const waypoints = [...joints.values()].flatMap(ring).map(unreached);
  const waiting = [{ x: start.x, y: start.y, way: 0 }, ...goals, ...waypoints];
  while (waiting.length > 0) {
    const here = waiting.sort((a, b) => b.way - a.way).pop();
    for (const next of waiting) {
      const way = here.way + Math.hypot(here.x - next.x, here.y - next.y);
      if (way < next.way && clear(here, next)) next.way = way;
    }
  }
  return goals.map((goal) => goal.way);
}

/** Whether any wall's end comes within `gap` of a wall without touching it. */
export function hasGapUnder(gap, barriers) {
  const walls = barriers.map(ends);
  return walls.flat().some((end) =>
    walls.some(([a, b]) => {
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const share = Math.max(0, Math.min(1, ((end.x - a.x) * dx + (end.y - a.y) * dy) / (dx * dx + dy * dy)));
      const width = Math.hypot(a.x + dx * share - end.x, a.y + dy * share - end.y);
      return width > 1e-9 && width < gap;
    }),
  );
}
