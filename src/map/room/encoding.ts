/**
 * Ground as text: its box as "column,row,width,height" in base 36. Unless it fills the box there follows
 * either "," and a bitmap, or ";" and the lengths of its gaps and runs by turns, whichever is shorter.
 */
import { boxAround } from "../box.js";
import { cellAt, columnOf, NEXT_ROW, rowOf, type Cell, type Ground } from "./lattice.js";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

const FORMAT = /^(-?[\da-z]{1,5}),(-?[\da-z]{1,5}),([\da-z]{1,5}),([\da-z]{1,5})(?:([,;])([\w-]+))?$/;

/** A square of 640 feet: more than a dozen searchers cover, each in a field of their own. */
const MOST_CELLS = 2 ** 16;

const MOST_CHARACTERS = 2 ** 17;

/** Each run of cells, as its first place in the box and its length. */
type Run = [first: number, length: number];

/** Five bits to a digit, the lowest first, and a sixth to say that more follow. */
const writeCount = (count: number): string =>
  count < 32 ? DIGITS.charAt(count) : DIGITS.charAt(32 + (count % 32)) + writeCount(Math.floor(count / 32));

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

function readRuns(digits: readonly number[]): Run[] | undefined {
  const counts: number[] = [];
  let [count, unit] = [0, 1];
  for (const digit of digits) {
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

function writeBitmap(places: readonly number[], size: number): string {
  const digits = new Array<number>(Math.ceil(size / 6)).fill(0);
  for (const place of places) {
    const at = Math.floor(place / 6);
    digits[at] = (digits[at] ?? 0) | (1 << (place % 6));
  }
  return digits.map((digit) => DIGITS.charAt(digit)).join("");
}

function readBitmap(digits: readonly number[], size: number): Run[] | undefined {
  if (digits.length !== Math.ceil(size / 6)) return undefined;
  return digits.flatMap((digit, at) =>
    [0, 1, 2, 3, 4, 5].filter((bit) => digit & (1 << bit)).map((bit): Run => [at * 6 + bit, 1]),
  );
}

export function encodeGround(ground: Ground): string {
  if (ground.size === 0) return "";
  const points = [...ground].map((cell) => ({ x: columnOf(cell), y: rowOf(cell) }));
  const { left, top, right, bottom } = boxAround(points);
  const [width, height] = [right - left + 1, bottom - top + 1];
  const box = [left, top, width, height].map((number) => number.toString(36)).join(",");
  if (ground.size === width * height) return box;

  const places = points.map(({ x, y }) => (y - top) * width + x - left).sort((a, b) => a - b);
  const runs = writeRuns(places);
  return runs.length * 6 < width * height
    ? `${box};${runs}`
    : `${box},${writeBitmap(places, width * height)}`;
}

/** Anything malformed or absurdly large is no ground. */
export function decodeGround(text: string): Ground {
  const ground = new Set<Cell>();
  const match = text.length <= MOST_CHARACTERS ? FORMAT.exec(text) : null;
  if (!match) return ground;
  const [left = 0, top = 0, width = 0, height = 0] = match.slice(1, 5).map((number) => parseInt(number, 36));
  if (Math.max(-left, -top, left + width, top + height) >= NEXT_ROW / 2) return ground;

  const size = width * height;
  const digits = [...(match[6] ?? "")].map((digit) => DIGITS.indexOf(digit));
  const full: Run[] = [[0, size]];
  const runs = match[5] === ";" ? readRuns(digits) : match[5] ? readBitmap(digits, size) : full;
  if (!runs?.every(([first, length]) => first + length <= size)) return ground;
  if (runs.reduce((sum, [, length]) => sum + length, 0) > MOST_CELLS) return ground;

  for (const [first, length] of runs) {
    for (let place = first; place < first + length; place++) {
      ground.add(cellAt(left + (place % width), top + Math.floor(place / width)));
    }
  }
  return ground;
}
