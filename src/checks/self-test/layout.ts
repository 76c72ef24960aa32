import type { Point, Segment } from "../../map/geometry.js";
import { scaleOf } from "../../map/scale.js";

// The self-test's scene, in pixels. Each probe that moves a token has its own, in a lane of its own, so that one
// failure causes no other.

export const SIZE = { width: 2400, height: 2600 };

export const GRID = { type: 1, size: 100, distance: 5, units: "ft" };

export const SCALE = scaleOf(GRID);

/** Foundry's ids are 16 letters or digits. */
export const idFor = (name: string): string => name.padEnd(16, "0");

export const nameOfId = (id: string): string => id.replace(/0+$/, "");

/** The top left corners of the character's tokens. */
export const starts = {
  listener: { x: 200, y: 400 },
  walker: { x: 1000, y: 100 },
  updated: { x: 1700, y: 100 },
  stopped: { x: 1000, y: 400 },
  unconstrained: { x: 1000, y: 500 },
  displaced: { x: 1000, y: 600 },
  faller: { x: 1000, y: 800 },
  noticer: { x: 1000, y: 1000 },
  passer: { x: 1000, y: 1500 },
} satisfies Record<string, Point>;

export type Lane = keyof typeof starts;

/** The top left corner that is so many squares from a lane's start. */
export const along = (lane: Lane, east: number, south = 0): Point => ({
  x: starts[lane].x + east * GRID.size,
  y: starts[lane].y + south * GRID.size,
});

export const middleOf = ({ x, y }: Point, squares = 1): Point => ({
  x: x + (squares * GRID.size) / 2,
  y: y + (squares * GRID.size) / 2,
});

/** Ten feet south of the door. */
export const MONSTER = { x: 200, y: 650 };

export const LARGE_TOKEN = { x: 2000, y: 800 };

export const PIT = along("faller", 2);

export const NOTE = { x: 300, y: 300 };

/** The wall that lies across three of the lanes. */
export const BARRIER_X = 1200;

/** A room with a door and a secret door, and what stands in the lanes. */
export const plainWalls: Segment[] = [
  [500, 200, 500, 100],
  [500, 100, 100, 100],
  [100, 100, 100, 500],
  [100, 500, 200, 500],
  [300, 500, 500, 500],
  [500, 500, 500, 300],
  [BARRIER_X, 350, BARRIER_X, 750],
];

export const doors = {
  door: [200, 500, 300, 500],
  secretDoor: [500, 200, 500, 300],
  passedDoor: [1400, 1500, 1500, 1500],
} satisfies Record<string, Segment>;

/** Walls that stop only some sound, in Foundry's values. A threshold is in feet. */
export const soundWalls = [
  { name: "oneWayLeft", sound: 20, dir: 1 },
  { name: "oneWayRight", sound: 20, dir: 2 },
  { name: "limited", sound: 10 },
  { name: "proximity", sound: 30, threshold: 10 },
  { name: "reverse", sound: 40, threshold: 10 },
  { name: "bareProximity", sound: 30 },
  { name: "bareReverse", sound: 40 },
].map((wall, index) => ({
  ...wall,
  line: [100 + index * 300, 2200, 300 + index * 300, 2200] satisfies Segment,
}));

/** A flat list of a rectangle's corners. */
export const outline = ({ x, y }: Point, width: number, height: number): number[] => [
  ...[x, y, x + width, y],
  ...[x + width, y + height, x, y + height],
];

export const RECTANGLE = { x: 100, y: 1100, width: 400, height: 200 };

export const HOLE = { x: 250, y: 1150, width: 100, height: 100 };

export const TURNED_RECTANGLE = { x: 300, y: 1500, width: 300, height: 100, rotation: 30 };

/** Some are in it and some are not, whichever point it turns about, and none is near an edge. */
export const AROUND_TURNED_RECTANGLE: Point[] = [-70, 10, 90, 170].flatMap((down) =>
  [-20, 60, 140, 220].map((across) => ({ x: TURNED_RECTANGLE.x + across, y: TURNED_RECTANGLE.y + down })),
);

export const UPRIGHT_TILE = { x: 1900, y: 1200, width: 200, height: 100, rotation: 0 };

export const TURNED_TILE = { x: 1900, y: 1500, width: 200, height: 100, rotation: 90 };
