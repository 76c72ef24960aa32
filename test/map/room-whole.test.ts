import { describe, expect, it } from "vitest";
import { byRoom, groundAround, roomOf } from "../../src/checks/scene/ground.js";
import { wallsOn } from "../../src/foundry/snapshot/walls.js";
import { roomAround } from "../../src/map/room/index.js";
import { sidesOf } from "../../src/map/room/measure.js";
import {
  at,
  box,
  door,
  finds,
  loop,
  measures,
  moved,
  path,
  roomAt,
  scale,
  tile,
  total,
  turnedPoint,
} from "./room-plans.js";

const shapeOf = ({ floor, outline, cutAt, whole }) => [[...floor], [...outline], whole.faces, cutAt];

describe("a room that closes", () => {
  const hall = box(0, 0, 100, 80);

  it("is whole from a corner, and the same from anywhere", () => {
    const room = roomAt(hall, 2.5, 2.5);
    expect(measures(room)).toEqual({ area: 8000, outline: 360 });
    expect(room).not.toHaveProperty("cutAt");
    expect(finds(room, door(100, 75, 100, 80))).toBe(true);
    expect(shapeOf(roomAt(hall, 50, 40))).toEqual(shapeOf(room));
  });

  it("holds searchers however far apart", () => {
    const walls = [...box(0, 0, 145, 20), ...box(0, 20, 20, 40)];
    expect(roomAround(scale, walls, [at(2, 2), at(10, 30), at(143, 18)]).occupants).toEqual([0, 2]);
  });

  it.each([
    [150, undefined],
    [160, 60],
  ])("%d feet long, searched from its end, is cut at %s", (length, cutAt) => {
    const room = roomAt(box(0, 0, length, 10), 2.5, 5);
    expect(room.cutAt).toBe(cutAt);
    expect(total(room.area)).toBeCloseTo(cutAt ? 625 : 1500, -1.3);
  });

  it("is judged by the walk, and not the flight", () => {
    const folded = loop(0, 0, 90, 0, 90, 25, 0, 25, 0, 15, 80, 15, 80, 10, 0, 10);
    expect([roomAt(folded, 2.5, 5).cutAt, roomAt(folded, 85, 12).cutAt]).toEqual([60, undefined]);
  });

  it("is judged from the nearest searcher in it", () => {
    const walls = [...box(0, 0, 250, 20), ...box(200, 20, 250, 40)];
    const cutWith = (other) => roomAround(scale, walls, [at(2, 10), other]).cutAt;
    expect([cutWith(at(240, 10)), cutWith(at(240, 30))]).toEqual([undefined, 60]);
  });

  it.each([
    [20, 20],
    [100, 100],
    [125, undefined],
    [150, undefined],
  ])("is cut by a given walk of %d feet at %s", (within, cutAt) => {
    const room = roomAt(hall, 2.5, 2.5, within);
    expect([room.cutAt, sidesOf(room, ["north"]).cutAt]).toEqual([cutAt, cutAt]);
    expect([finds(room, tile(within - 2, 3, 1)), total(room.area) === 8000]).toEqual([within <= 100, !cutAt]);
  });
});

it.each([
  [undefined, 60],
  [100, 100],
])("open ground with a walk of %s is cut at %d feet", (within, cutAt) => {
  const room = roomAt([], 0, 0, within);
  expect(room.cutAt).toBe(cutAt);
  expect(total(room.area) / (Math.PI * cutAt ** 2)).toBeCloseTo(1, 1);
});

describe("a wide gap", () => {
  /** A 40-foot room, with a gap in its east wall. */
  const gap = (top, bottom) => path(40, top, 40, 0, 0, 0, 0, 40, 40, 40, 40, bottom);
  const passage = (top, bottom, length) => [
    ...gap(top, bottom),
    ...path(40, top, 40 + length, top, 40 + length, bottom, 40, bottom),
  ];

  it.each([
    [15, 90, true],
    [15, 35, true],
    [15, 30, false],
    [20, 45, true],
    [20, 40, false],
    [25, 90, false],
  ])("of %d feet that leads on for %d ends the room: %s", (width, length, ends) => {
    const walls = passage(10, 10 + width, length);
    const areas = [roomAt(walls, 20, 20), roomAt(walls, 60, 17)].map(({ area }) => total(area));
    expect(areas).toEqual(ends ? [1600, width * length] : [1, 1].fill(1600 + width * length));
  });

  it.each([0, 20, 45, 200])("ends it when the map is turned by %d°", (degrees) => {
    const turn = (point) => turnedPoint(point, degrees);
    expect(total(roomAround(scale, moved(passage(10, 25, 90), turn), [turn(at(5, 5))]).area)).toBeCloseTo(
      1600,
      -1.7,
    );
  });

  it("ends it beside a corner, and where the passage soon bends", () => {
    const bent = [...gap(10, 25), ...path(40, 10, 65, 10, 65, 90, 50, 90, 50, 25, 40, 25)];
    expect([passage(0, 15, 90), bent].map((walls) => total(roomAt(walls, 5, 5).area))).toEqual([1600, 1600]);
  });

  it.each([
    [40, 1600],
    [20, 2400],
  ])("before a chamber %d feet deep leaves a room of %d square feet", (depth, area) => {
    const walls = [...gap(12.5, 27.5), ...path(40, 0, 40 + depth, 0, 40 + depth, 40, 40, 40)];
    expect(total(roomAt(walls, 5, 5).area)).toBe(area);
  });

  it("is none between a block and the sides of a hall", () => {
    expect(total(roomAt([...box(0, 0, 100, 45), ...box(42.5, 15, 57.5, 30)], 5, 5).area)).toBe(4275);
  });
});

describe("furniture", () => {
  const hall = box(0, 0, 60, 40);
  const BARE = { area: 2400, outline: 200 };
  const among = (furniture, walls = hall, within?) => roomAt(walls, 30, 2.5, within, furniture);
  const pews = [10, 17, 24, 31].flatMap((y) => [...path(5, y, 25, y), ...path(35, y, 60, y)]);

  it.each([
    ["rows of benches", pews],
    ["a long table", box(10, 15, 40, 20)],
    ["a railing from a pillar", path(20, 20, 45, 20), [...hall, ...box(17, 18, 20, 22)]],
  ])("adds no outline and hides no floor: %s", (_, furniture, walls?) => {
    expect(measures(among(furniture, walls))).toEqual(BARE);
  });

  it("is walked round, and is no outline where the walk ends at it", () => {
    const room = among(path(15, 10, 45, 10), hall, 15);
    expect([finds(room, tile(30, 8, 1)), finds(room, tile(30, 12, 1))]).toEqual([true, false]);
    expect(total(sidesOf(room, ["south"]).outline)).toBe(0);
  });

  it.each([
    ["bars", path(0, 20, 60, 20)],
    ["bars that stop a hairline short", [...path(0.8, 20, 30, 20), ...path(30.8, 20, 59.2, 20)]],
  ])("is outline where it shuts floor off: %s", (_, furniture) => {
    expect(measures(among(furniture))).toEqual({ area: 1200, outline: 160 });
  });

  it("shuts floor off with the pillars in it", () => {
    const room = among([...path(0, 20, 28, 20), ...path(32, 20, 60, 20)], [...hall, ...box(28, 18, 32, 22)]);
    expect([room.cutAt, finds(room, tile(30, 30, 1))]).toEqual([undefined, false]);
  });

  it("is outline round a chasm", () => {
    expect(measures(among(box(20, 10, 40, 30)))).toEqual({ area: 2000, outline: 280 });
  });

  it("does not end a corridor that has windows", () => {
    const walls = [...path(20, 0, 0, 0, 0, 5, 70, 5, 70, 0, 50, 0), ...path(33, 0, 37, 0)];
    expect(measures(among([...path(20, 0, 33, 0), ...path(37, 0, 50, 0)], walls))).toEqual({
      area: 350,
      outline: 150,
    });
  });
});

describe("a wall across a room", () => {
  const position = { centre: at(5, 5), width: 1, height: 1 };
  const plain = { move: 20, sight: 20, sound: 20, door: 0, ds: 0, threshold: {} };
  function planWith(across, more) {
    const contents = [
      ...box(0, 0, 40, 30).map((c) => ({ ...plain, c })),
      ...across.map((c) => ({ ...plain, c, ...more })),
    ];
    return { scale, walls: wallsOn({ walls: { contents } }, scale, { of: () => ({ levels: [] }) }) };
  }

  it.each([
    ["mist", { move: 0, sight: 10 }, 1200],
    ["a wall that stops only sound", { move: 0, sight: 0 }, 1200],
    ["a veil that is seen through from near", { move: 0, sight: 30 }, 1200],
    ["a curtain", { move: 0 }, 600],
    ["bars", { sight: 0 }, 600],
    ["a hedge", { sight: 10 }, 600],
  ])("%s leaves it the same floor, whether or not it is an open secret door", (_, kind, area) => {
    const plans = [kind, { ...kind, door: 2, ds: 1 }].map((more) => planWith(path(20, 0, 20, 30), more));
    const [room, secret] = plans.map((plan) => roomOf(plan, [position]));
    const beside = { ...position, centre: { x: 17 * scale.pixelsPerFoot, y: 15 * scale.pixelsPerFoot } };
    expect(groundAround(plans[1], beside)).toEqual(groundAround(plans[0], beside));
    expect(total(room.area)).toBe(area);
    expect(shapeOf(secret)).toEqual(shapeOf(room));
  });

  it("is furniture if it stops only walking, and wall if it is a door", () => {
    const outlineWith = (more) =>
      total(byRoom(planWith(path(20, 0, 20, 25), more), [position], (one) => one)[0].room.outline);
    expect([outlineWith({ sight: 0 }), outlineWith({ sight: 0, door: 1 })]).toEqual([140, 100]);
  });
});
