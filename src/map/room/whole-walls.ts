import { boxOf, clip, comesNear, type Box } from "../box.js";
import { turn, type Segment } from "../geometry.js";
import { endOf, spanOf, startOf, touch } from "./lines.js";
import { WallIndex } from "./wall-index.js";

/** In feet: no more than the error of arithmetic. */
const EXACT = 1e-6;

/** Foundry keeps whole pixels, so splitting a slanting wall bends it by up to this many. */
const BEND_PIXELS = 1.2;

const MOST_BEND_FEET = 0.15;

const follows = (piece: Segment, line: Segment, mostTurn: number): boolean =>
  Math.abs(turn(line, startOf(piece))) <= mostTurn && Math.abs(turn(line, endOf(piece))) <= mostTurn;

/** The one line that two make, if they touch and neither strays from it by more than the slack. */
function joined(a: Segment, b: Segment, slack: number): Segment | undefined {
  const dx = a[2] - a[0];
  const dy = a[3] - a[1];
  const first = (b[0] - a[0]) * dx + (b[1] - a[1]) * dy;
  const second = (b[2] - a[0]) * dx + (b[3] - a[1]) * dy;
  const start = Math.min(first, second) >= 0 ? startOf(a) : first < second ? startOf(b) : endOf(b);
  const end =
    Math.max(first, second) <= dx * dx + dy * dy ? endOf(a) : first < second ? endOf(b) : startOf(b);
  const whole: Segment = [start.x, start.y, end.x, end.y];
  const limit = slack * spanOf(whole);
  return follows(a, whole, limit) && follows(b, whole, limit) && touch(a, b, slack) ? whole : undefined;
}

function joinAll(pieces: readonly Segment[], box: Box, slack: number): Segment[] {
  const index = new WallIndex(pieces, box);
  const used = new Set<Segment>();
  const wholes: Segment[] = [];
  for (let whole of pieces) {
    if (used.has(whole)) continue;
    used.add(whole);
    const queue = [whole];
    for (const piece of queue) {
      for (const other of index.within(boxOf(piece, slack))) {
        const longer = used.has(other) ? undefined : joined(whole, other, slack);
        if (!longer) continue;
        whole = longer;
        used.add(other);
        queue.push(other);
      }
    }
    wholes.push(whole);
  }
  return wholes;
}

const round = (feet: number): number => Math.round(feet * 2 ** 16) / 2 ** 16;

/** Rounded, and from left to right, so that equal walls are equal numbers. */
function standard(line: Segment): Segment {
  const whole: Segment = [round(line[0]), round(line[1]), round(line[2]), round(line[3])];
  return (whole[2] - whole[0] || whole[3] - whole[1]) > 0 ? whole : [whole[2], whole[3], whole[0], whole[1]];
}

const byPlace = (a: Segment, b: Segment): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3];

/**
 * The walls in a box, in feet, each straight run as one line. A secret door is a piece of such a run, or lies
 * on top of one, so nothing that is worked out from these lines can give it away.
 */
export function wholeWalls(walls: readonly Segment[], foot: number, box: Box): Segment[] {
  const inPixels = boxOf([box.left * foot, box.top * foot, box.right * foot, box.bottom * foot]);
  const pieces: Segment[] = [];
  for (const wall of walls) {
    if (!comesNear(wall, inPixels)) continue;
    const piece = clip([wall[0] / foot, wall[1] / foot, wall[2] / foot, wall[3] / foot], box);
    if (piece && spanOf(piece) > EXACT) pieces.push(piece);
  }
  // Joining bent pieces depends on their order, so it starts from what exact joining has made the same.
  const straight = joinAll(pieces, box, EXACT).map(standard).sort(byPlace);
  return joinAll(straight, box, Math.min(BEND_PIXELS / foot, MOST_BEND_FEET)).sort(byPlace);
}
