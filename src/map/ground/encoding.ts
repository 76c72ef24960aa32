/**
 * Ground as text: its box as "column,row,width,height" in base 36 and then, unless it fills the box, ";" and the
 * lengths of its gaps and runs by turns, in reading order. Equal ground is equal text.
 */
import { boxAround } from "../box.js";
import { cellAt, columnOf, NEXT_ROW, rowOf, type Cell, type Ground } from "./cells.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const FORMAT = /^(-?[\da-z]{1,5}),(-?[\da-z]{1,5}),([\da-z]{1,5}),([\da-z]{1,5})(?:;([\w-]+))?$/;

/** A square of 640 feet: more than a dozen searchers cover, each in a field of their own. */
const MOST_CELLS = 2 ** 16;

const MOST_CHARACTERS = 2 ** 17;

/** A run of cells, as its first place in the box and its length. */
type Run = [first: number, length: number];

export function encodeGround(ground: Ground): string {
  if (ground.size === 0) return "";
  const points = [...ground].map((cell) => ({ x: columnOf(cell), y: rowOf(cell) }));
  const { left, top, right, bottom } = boxAround(points);
  const [width, height] = [right - left + 1, bottom - top + 1];
  const box = [left, top, width, height].map((number) => number.toString(36)).join(",");
  if (ground.size === width * height) return box;
  const places = points.map(({ x, y }) => (y - top) * width + x - left).sort((a, b) => a - b);
  return `${box};${writeRuns(places)}`;
}

/** Anything malformed or absurdly large is no ground. */
export function decodeGround(text: string): Ground {
  const ground = new Set<Cell>();
  const match = text.length <= MOST_CHARACTERS ? FORMAT.exec(upgradeGround(text)) : null;
  if (!match) return ground;
  const [left = 0, top = 0, width = 0, height = 0] = match.slice(1, 5).map((number) => parseInt(number, 36));
  if (Math.max(-left, -top, left + width, top + height) >= NEXT_ROW / 2) return ground;

  const size = width * height;
  const runs: Run[] | undefined = match[5] ? readRuns(match[5]) : [[0, size]];
  if (!runs?.every(([first, length]) => first + length <= size)) return ground;
  if (runs.reduce((sum, [, length]) => sum + length, 0) > MOST_CELLS) return ground;

  for (const [first, length] of runs) {
    for (let place = first; place < first + length; place++) {
      ground.add(cellAt(left + (place % width), top + Math.floor(place / width)));
    }
  }
  return ground;
}

/** Version 1.1.0 could follow the box with "," and a bitmap, six cells to a digit. Any other text is left as it is. */
export function upgradeGround(text: string): string {
  const [, box, width = "", height = "", bitmap] = /^([^,]+,[^,]+,(\w+),(\w+)),([\w-]+)$/.exec(text) ?? [];
  const digits = Math.ceil((parseInt(width, 36) * parseInt(height, 36)) / 6);
  if (bitmap?.length !== digits || text.length > MOST_CHARACTERS) return text;
  const places = digitsOf(bitmap).flatMap((digit, at) =>
    [0, 1, 2, 3, 4, 5].filter((bit) => digit & (1 << bit)).map((bit) => at * 6 + bit),
  );
  return `${box};${writeRuns(places)}`;
}

function writeRuns(places: readonly number[]): string {
  let text = "";
  let end = 0;
  let first = places[0] ?? 0;
  places.forEach((place, at) => {
    if (places[at + 1] === place + 1) return;
    text += writeCount(first - end) + writeCount(place + 1 - first);
    end = place + 1;
    first = places[at + 1] ?? end;
  });
  return text;
}

/** Five bits to a digit, the lowest first, and a sixth to say that more follow. */
const writeCount = (count: number): string =>
  count < 32 ? DIGITS.charAt(count) : DIGITS.charAt(32 + (count % 32)) + writeCount(Math.floor(count / 32));

function readRuns(text: string): Run[] | undefined {
  const counts: number[] = [];
  let [count, unit] = [0, 1];
  for (const digit of digitsOf(text)) {
    count += (digit % 32) * unit;
    unit *= 32;
    if (digit >= 32) continue;
    counts.push(count);
    [count, unit] = [0, 1];
  }
  if (unit > 1 || counts.length % 2 === 1) return undefined;
  let end = 0;
  return counts.flatMap((length, at): Run[] => {
    end += length;
    return at % 2 === 1 ? [[end - length, length]] : [];
  });
}

const digitsOf = (text: string): number[] => [...text].map((digit) => DIGITS.indexOf(digit));
