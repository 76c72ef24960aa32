/** A room's area and outline, cell by cell, from the samples of its floor. All points are in feet. */
import { boxAround, clip } from "../box.js";
import { between, distance, gapTo, type Point, type Segment } from "../geometry.js";
import { CELL_FEET, cellUnder, centreOf, columnOf, rowOf, type Cell, type Ground } from "../ground/cells.js";
import type { Scale } from "../scale.js";
import { underFurniture, type Cuts } from "./cuts.js";
import { SAMPLE_FEET, SAMPLES_ACROSS, type IsCut, type Raster, type Sample } from "./raster.js";
import { byPlace } from "./wall-index.js";

export const roomSides = ["north", "east", "south", "west"] as const;

type RoomSide = (typeof roomSides)[number];

export interface Room {
  ground: Ground;
  /** Each cell's part of the outline, in feet. Cells with none are left out. */
  outline: ReadonlyMap<Cell, number>;
  /** Each cell's part of the area, in square feet. */
  area: ReadonlyMap<Cell, number>;
  floor: Floor;
  sides: readonly RoomSide[];
  /** The whole room, of which this may be only some sides, and the walls around it. */
  whole: { floor: Floor; faces: readonly Face[]; walls: readonly Segment[] };
  scale: Scale;
  /** The walk, in feet, at which its ground was cut short. Absent if the room is whole. */
  cutAt?: number;
}

/** For each cell, a bit for each of its samples that is floor. */
type Floor = ReadonlyMap<Cell, number>;

/** A short piece of a room's outline. */
export interface Face {
  wall: Point;
  /** The floor at its foot. */
  sample: Point;
  /** The way into the room, one foot long. */
  inward: Point;
  side: RoomSide;
  feet: number;
}

/** One side of a sample at the edge of the floor, which is on the right as it runs. */
interface Edge {
  sample: Point;
  from: Point;
  to: Point;
  /** Otherwise the floor goes on, and only the distance ends it. */
  walled: boolean;
}

/** Bumps smaller than this do not show at the grain of five-foot squares, and add no length. */
const BUMP_FEET = 2;

/** Keeps the walls of a room that is turned by 45° from falling on the borders between sides. */
const SIDE_BIAS = 0.05;

/** How much floor goes with one side of a room. */
const STRIP_FEET = 5;

/** How far from its floor a room keeps walls, to tell what is set in them. */
const KEPT_FEET = 5;

/** Measures the whole of a room. `reachable` is its floor, and any more that is known to be joined to it. */
export function measure(
  reached: readonly Sample[],
  reachable: readonly Sample[],
  cuts: Cuts,
  isCut: IsCut,
  scale: Scale,
): Room {
  const { raster, layout } = cuts;
  const covered = underFurniture(reached, cuts);
  // In reading order, so that nothing depends on where the walk began.
  const samples = Int32Array.from(covered.length ? [...reached, ...covered] : reached).sort();
  const isFloor = raster.marked(reachable);
  for (const sample of covered) isFloor[sample] = 1;
  // Only a wall is outline where there is floor on both sides.
  const isOutline: IsCut = (link) =>
    isCut(link) && (cuts.hasWall(link) || !raster.endsOf(link).every((end) => isFloor[end]));

  const floor = floorOf(samples, raster);
  // The edge of the floor is a staircase. It takes its length and its sides from straight lines along that.
  const faces = loopsAround(samples, raster, isOutline)
    .flatMap((loop) => straightStretches(loop, BUMP_FEET))
    .flatMap(facesAlong);
  const box = boxAround([...floor.keys()].map(centreOf), KEPT_FEET);
  const walls = [layout.walls, layout.furniture]
    .flatMap((index) => index?.within(box) ?? [])
    .map((line) => clip(line, box))
    .filter((line) => line !== undefined)
    .sort(byPlace);
  return withTotals({ floor, sides: roomSides, whole: { floor, faces, walls }, scale });
}

/** Only some sides of a room, and the squares beside them. A wall is on the north side if it faces south. */
export function sidesOf(room: Room, wanted: readonly RoomSide[]): Room {
  const sides = room.sides.filter((side) => wanted.includes(side));
  const floor = new Map<Cell, number>();
  for (const { wall, sample, inward, side } of room.whole.faces) {
    if (!sides.includes(side)) continue;
    addTo(floor, sample);
    // Steps of half a sample leave none out along a slanting wall.
    for (let depth = SAMPLE_FEET / 4; depth < STRIP_FEET; depth += SAMPLE_FEET / 2) {
      const point = { x: wall.x + inward.x * depth, y: wall.y + inward.y * depth };
      if (isOn(room.floor, point)) addTo(floor, point);
    }
  }
  return withTotals({ ...room, floor, sides });
}

/** Adds up the outline and the area in each cell. */
function withTotals(room: Omit<Room, "ground" | "outline" | "area">): Room {
  const { floor, sides, whole } = room;
  const outline = new Map<Cell, number>();
  for (const { sample, side, feet } of whole.faces) {
    const cell = cellUnder(sample);
    if (feet > 0 && sides.includes(side)) outline.set(cell, (outline.get(cell) ?? 0) + feet);
  }
  const area = new Map([...floor].map(([cell, bits]) => [cell, areaOf(bits)]));
  return { ...room, ground: new Set(floor.keys()), outline, area };
}

/** In square feet. */
function areaOf(bits: number): number {
  let samples = 0;
  for (let rest = bits; rest; rest &= rest - 1) samples++;
  return samples * SAMPLE_FEET ** 2;
}

/** Packs samples into their cells. An array gathers the bits first, since a map is slow to update. */
function floorOf(samples: Int32Array, raster: Raster): Floor {
  const { columns } = raster;
  const bitsAt = new Uint16Array(raster.size);
  const corners: Sample[] = [];
  for (const sample of samples) {
    const across = (sample % columns) % SAMPLES_ACROSS;
    const down = Math.floor(sample / columns) % SAMPLES_ACROSS;
    const corner = sample - across - down * columns;
    const bits = bitsAt[corner] ?? 0;
    if (bits === 0) corners.push(corner);
    bitsAt[corner] = bits | (1 << (down * SAMPLES_ACROSS + across));
  }
  return new Map(corners.map((corner) => [cellUnder(raster.middleOf(corner)), bitsAt[corner] ?? 0]));
}

const withinCell = (feet: number): number => Math.floor(feet / SAMPLE_FEET) & (SAMPLES_ACROSS - 1);

const bitOf = ({ x, y }: Point): number => 1 << (withinCell(y) * SAMPLES_ACROSS + withinCell(x));

export const isOn = (floor: Floor, point: Point): boolean =>
  ((floor.get(cellUnder(point)) ?? 0) & bitOf(point)) !== 0;

function addTo(floor: Map<Cell, number>, point: Point): void {
  const cell = cellUnder(point);
  floor.set(cell, (floor.get(cell) ?? 0) | bitOf(point));
}

/** The middle of each sample of floor in a cell. */
export function samplesIn(floor: Floor, cell: Cell): Point[] {
  const bits = floor.get(cell) ?? 0;
  const samples: Point[] = [];
  for (let bit = 0; bit < SAMPLES_ACROSS ** 2; bit++) {
    if (!(bits & (1 << bit))) continue;
    samples.push({
      x: columnOf(cell) * CELL_FEET + ((bit % SAMPLES_ACROSS) + 0.5) * SAMPLE_FEET,
      y: rowOf(cell) * CELL_FEET + (Math.floor(bit / SAMPLES_ACROSS) + 0.5) * SAMPLE_FEET,
    });
  }
  return samples;
}

/** Each loop of the floor's edge, from its north-west corner. */
function loopsAround(samples: Int32Array, raster: Raster, isCut: IsCut): Edge[][] {
  const isFloor = raster.marked(samples);
  const traced = new Uint8Array(raster.size * 4);
  const isEdge = (sample: Sample, heading: number): boolean =>
    !isFloor[raster.next(sample, heading)] || isCut(raster.link(sample, heading));

  function loopFrom(sample: Sample, heading: number): Edge[] {
    const loop: Edge[] = [];
    while (!traced[sample * 4 + heading]) {
      traced[sample * 4 + heading] = 1;
      const middle = raster.middleOf(sample);
      const walled = isCut(raster.link(sample, heading));
      const to = cornerOf(middle, (heading + 1) % 4);
      loop.push({ sample: middle, from: cornerOf(middle, heading), to, walled });
      for (heading = (heading + 1) % 4; !isEdge(sample, heading); heading = (heading + 3) % 4) {
        sample = raster.next(sample, heading);
      }
    }
    const ranks = loop.map(({ from }) => from.x + from.y * 1.0001);
    const first = ranks.indexOf(ranks.reduce((a, b) => Math.min(a, b)));
    return [...loop.slice(first), ...loop.slice(0, first)];
  }

  const loops: Edge[][] = [];
  for (const sample of samples) {
    for (let heading = 0; heading < 4; heading++) {
      if (isEdge(sample, heading) && !traced[sample * 4 + heading]) loops.push(loopFrom(sample, heading));
    }
  }
  return loops;
}

/** The corner of a sample at which its side to a heading begins. */
function cornerOf({ x, y }: Point, heading: number): Point {
  const half = SAMPLE_FEET / 2;
  return { x: heading === 1 || heading === 2 ? x + half : x - half, y: heading >= 2 ? y + half : y - half };
}

/** Splits a path into stretches that each keep near a straight line, by Douglas and Peucker's method. */
export function straightStretches(path: readonly Edge[], slack: number): (readonly Edge[])[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last) return [];
  const line = between(first.from, last.to);
  let furthest = 0;
  let most = slack;
  path.forEach(({ from }, place) => {
    const gap = gapTo(line, from.x, from.y);
    // Of a run of equals the first is a corner, and rounding must not prefer another.
    if (gap <= most + 1e-9) return;
    furthest = place;
    most = gap;
  });
  if (furthest === 0) return [path];
  return [path.slice(0, furthest), path.slice(furthest)].flatMap((part) => straightStretches(part, slack));
}

/** Gives each walled edge of a stretch an equal part of its straight length, and the side that it faces from. */
function facesAlong(stretch: readonly Edge[]): Face[] {
  const [from, to] = [stretch[0]?.from, stretch.at(-1)?.to];
  if (!from || !to) return [];
  const length = distance(from, to);
  const inward = { x: (from.y - to.y) / (length || 1), y: (to.x - from.x) / (length || 1) };
  const quarters = Math.round(Math.atan2(-inward.x, inward.y) / (Math.PI / 2) + SIDE_BIAS);
  const side = roomSides.at(quarters) ?? "north";
  return stretch
    .filter(({ walled }) => walled)
    .map(({ sample, from, to }) => ({
      sample,
      wall: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
      inward,
      side,
      feet: length / stretch.length,
    }));
}
