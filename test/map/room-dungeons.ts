/** Dungeons drawn on squared paper, where the room that holds a square is a plain fill of squares. */
import fc from "fast-check";

const PLOT = 10;

const between = (min, max) => fc.integer({ min, max });

const chamber = fc.record({
  width: between(4, 7),
  height: between(4, 7),
  notched: fc.boolean(),
  pillar: fc.boolean(),
});

const passage = fc.record({
  width: between(1, 2),
  offset: between(0, 1),
  doors: fc.tuple(fc.boolean(), fc.boolean()),
});

const steps = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The line between a square and its neighbour. */
const edgeOf = (x, y, dx, dy) =>
  dx
    ? [x + Math.max(dx, 0), y, x + Math.max(dx, 0), y + 1]
    : [x, y + Math.max(dy, 0), x + 1, y + Math.max(dy, 0)];

/** Four chambers in a ring of corridors, in squares. A corridor's end has a door, or is left open. */
function draw({ chambers, passages }) {
  const squares = new Map();
  const openings = new Set();
  const pillars = [];
  function dig(left, top, width, height, name) {
    for (let x = left; x < left + width; x++) {
      for (let y = top; y < top + height; y++) {
        if (!squares.has(`${x},${y}`)) squares.set(`${x},${y}`, { x, y, name });
      }
    }
  }

  const corners = [
    [0, 0],
    [PLOT, 0],
    [0, PLOT],
    [PLOT, PLOT],
  ];
  chambers.forEach(({ width, height, notched, pillar }, index) => {
    const [left, top] = corners[index];
    dig(left, top, width, notched ? 4 : height, `chamber ${index}`);
    dig(left, top, 4, height, `chamber ${index}`);
    if (pillar) pillars.push(...steps.map(([dx, dy]) => edgeOf(left + 1, top + 1, dx, dy)));
  });
  passages.forEach(({ width, offset, doors }, index) => {
    const [name, lane] = [`corridor ${index}`, (index % 2) * PLOT + offset];
    if (index < 2) dig(0, lane, PLOT, width, name);
    else dig(lane, 0, width, PLOT, name);
    const ends = index < 2 ? [index * 2, index * 2 + 1] : [index - 2, index];
    ends.forEach((end, which) => doors[which] || openings.add(String([`chamber ${end}`, name])));
  });

  const walls = new Map();
  const ends = new Set();
  for (const { x, y, name } of squares.values()) {
    for (const [dx, dy] of steps) {
      const beyond = squares.get(`${x + dx},${y + dy}`)?.name;
      if (beyond === name) continue;
      const edge = edgeOf(x, y, dx, dy);
      ends.add(String(edge));
      if (!openings.has(String([name, beyond].sort()))) walls.set(String(edge), edge);
    }
  }
  return { squares: [...squares.values()], walls: [...walls.values(), ...pillars], ends };
}

export const dungeons = fc
  .record({
    chambers: fc.tuple(chamber, chamber, chamber, chamber),
    passages: fc.tuple(passage, passage, passage, passage),
  })
  .map(draw);

/** The squares that a fill reaches before walls, doors and openings, and how many edges stop it. */
export function fill({ ends }, { x, y }) {
  const filled = new Map([[`${x},${y}`, [x, y]]]);
  let edges = 0;
  for (const [x, y] of filled.values()) {
    for (const [dx, dy] of steps) {
      if (ends.has(String(edgeOf(x, y, dx, dy)))) edges++;
      else filled.set(`${x + dx},${y + dy}`, [x + dx, y + dy]);
    }
  }
  return { filled, edges };
}
