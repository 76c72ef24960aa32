import { describe, expect, it } from "vitest";
import { earshot } from "../../src/map/earshot/index.js";

const point = ([x, y]) => ({ x, y });

/** Travel to each place, to the nearest pixel, on a grid of 100 pixels with 12 squares of earshot. */
function travel(barriers, listener, places, { door = undefined, range = 1200 } = {}) {
  const ways = earshot(
    { barriers, square: 100, range },
    { listener: point(listener), door },
    places.map(point),
  );
  return ways.map((way) => way && Math.round(way));
}

const upright = (x, top, bottom) => [x, top, x, bottom];
const FAR = 5000;
const room = [upright(0, 0, 400), upright(400, 0, 400), [0, 0, 400, 0], [0, 400, 400, 400]];

describe("earshot with no door", () => {
  it("goes straight, up to and including its range", () => {
    expect(
      travel(
        [],
        [0, 0],
        [
          [0, 0],
          [300, 400],
          [-1200, 0],
          [0, 1201],
        ],
      ),
    ).toEqual([0, 500, 1200, undefined]);
  });

  it("answers when there is nobody, or nobody near", () => {
    expect(travel(room, [200, 200], [])).toEqual([]);
    expect(travel(room, [200, 200], [[FAR, 0]])).toEqual([undefined]);
  });

  it("goes round a corner, and counts the detour against its range", () => {
    const barriers = [upright(0, -FAR, 400)];
    expect(travel(barriers, [-300, 0], [[300, 0]])).toEqual([1000]);
    expect(travel(barriers, [-300, 0], [[300, 0]], { range: 999 })).toEqual([undefined]);
  });

  it("winds through a maze", () => {
    const barriers = [upright(300, -FAR, 400), upright(600, 0, FAR), upright(900, -FAR, 400)];
    expect(travel(barriers, [0, 0], [[1200, 0]], { range: 6000 })).toEqual([2000]);
  });

  it("runs along a wall that it meets end on", () => {
    expect(
      travel(
        [
          [100, 0, 200, 0],
          [200, 0, 400, 0],
        ],
        [0, 0],
        [
          [300, 0],
          [500, 0],
        ],
      ),
    ).toEqual([300, 500]);
  });

  it("reaches across a very fine grid", () => {
    const soundscape = { barriers: [upright(0, -FAR, 400)], square: 1, range: 1200 };
    expect(earshot(soundscape, { listener: point([-300, 0]) }, [point([300, 0])])[0]).toBeCloseTo(1000, 2);
  });

  it("ignores walls of no length", () => {
    const dots = Array.from({ length: 50 }, (_, index) => upright(0, index * 10 - 250, index * 10 - 250));
    expect(
      travel(
        dots,
        [-100, 0],
        [
          [100, 0],
          [0, 0],
        ],
      ),
    ).toEqual([200, 100]);
  });

  it("finds someone tucked into the corner of a room", () => {
    const barriers = [[0, 0, 10, 0], [10, 0, 400, 0], upright(0, 0, 10), upright(0, 10, 400)];
    expect(travel(barriers, [302, 402], [[2, 2]])).toEqual([500]);
  });
});

describe("earshot in a hall of pillars", () => {
  const steps = [-900, -700, -500, -300, -100, 100, 300, 500, 700, 900];
  const square = (x, y, side) => [
    upright(x, y, y + side),
    [x, y, x + side, y],
    [x, y + side, x + side, y + side],
    upright(x + side, y, y + side),
  ];
  const pillars = steps.flatMap((x) => steps.flatMap((y) => square(x - 20, y - 20, 40)));

  it("hears nobody inside a pillar, but still finds the way into an alcove that faces away", () => {
    const alcove = square(360, -40, 80).slice(0, 3);
    const places = [
      [100, 100],
      [370, 0],
    ];
    expect(travel([...pillars, ...alcove], [0, 0], places, { range: 2000 })).toEqual([undefined, 523]);
  });
});

describe("joints and gaps", () => {
  const across = (barriers) => travel(barriers, [-100, 0], [[100, 0]])[0];

  it.each([
    ["a shared end", [upright(0, -FAR, 0), upright(0, 0, FAR)]],
    [
      "a bend",
      [
        [-FAR, -FAR, 0, 0],
        [0, 0, -FAR, FAR],
      ],
    ],
    [
      "a T-junction",
      [
        [-FAR, -FAR, FAR, FAR],
        [0, 0, 0, FAR],
      ],
    ],
    [
      "a crossing",
      [
        [-FAR, -FAR, FAR, FAR],
        [FAR, -FAR, -FAR, FAR],
      ],
    ],
    ["an overlap", [upright(0, -FAR, 50), upright(0, -50, FAR)]],
    ["a doubled wall", [upright(0, -FAR, FAR), upright(0, FAR, -FAR)]],
    ["a hairline between two ends", [upright(0, -FAR, -1), upright(0, 1, FAR)]],
    ["the widest hairline", [upright(0, -FAR, -10), upright(0, 10, FAR)]],
    ["a hairline between an end and a middle", [upright(0, -FAR, 35), [-FAR, 50, FAR, 50]]],
    ["a hairline between overlapping walls", [upright(-5, -FAR, 200), upright(5, -200, FAR)]],
    [
      "a hairline between two bends",
      [
        [-FAR, -FAR, 0, -5],
        [0, -5, FAR, -FAR],
        [-FAR, FAR, 0, 5],
        [0, 5, FAR, FAR],
      ],
    ],
  ])("lets nothing through %s", (_, barriers) => {
    expect(across(barriers)).toBeUndefined();
  });

  it.each([
    ["half a square between two ends", [upright(0, -FAR, -25), upright(0, 25, FAR)]],
    ["half a square between an end and a middle", [upright(0, -FAR, -25), [-FAR, 25, FAR, 25]]],
    ["just over a hairline", [upright(0, -FAR, -10), upright(0, 11, FAR)]],
  ])("passes through %s", (_, barriers) => {
    expect(across(barriers)).toBe(200);
  });

  it("hears someone exactly on a wall from either side, but nobody through them", () => {
    expect(
      travel(
        room,
        [100, 200],
        [
          [0, 200],
          [0, 0],
          [-100, 200],
        ],
      ),
    ).toEqual([100, 224, undefined]);
    expect(
      travel(
        room,
        [-100, 200],
        [
          [0, 200],
          [0, 0],
          [100, 200],
        ],
      ),
    ).toEqual([100, 224, undefined]);
  });

  it("lets a listener exactly on a wall hear both sides", () => {
    expect(
      travel(
        room,
        [0, 200],
        [
          [100, 200],
          [-100, 200],
          [0, 200],
        ],
      ),
    ).toEqual([100, 100, 0]);
  });
});

describe("earshot behind a door", () => {
  const door = upright(0, -50, 50);
  const jambs = (from) => [upright(0, -FAR, -from), upright(0, from, FAR)];
  const bothSides = [
    [300, 0],
    [-300, 0],
  ];

  it.each([
    ["is among the barriers", [...jambs(50), door]],
    ["is not among the barriers", jambs(50)],
    ["overlaps its walls", jambs(30)],
    ["falls short of its walls", jambs(62)],
    ["is drawn on an unbroken wall", [upright(0, -FAR, FAR)]],
    ["is drawn just beside an unbroken wall", [upright(4, -FAR, FAR)]],
    ["is drawn askew on an unbroken wall", [[-90, -FAR, 100, FAR]]],
  ])("covers only the far side of a door that %s", (_, barriers) => {
    expect(travel(barriers, [-80, 20], bothSides, { door })).toEqual([300, undefined]);
    expect(travel(barriers, [80, 20], bothSides, { door })).toEqual([undefined, 300]);
  });

  it("stops at a wall half a square behind the door", () => {
    const barriers = [...jambs(50), upright(50, -FAR, FAR)];
    expect(
      travel(
        barriers,
        [-80, 0],
        [
          [25, 0],
          [100, 0],
        ],
        { door },
      ),
    ).toEqual([25, undefined]);
  });

  it("covers both rooms when a partition meets the middle of the door", () => {
    const barriers = [...jambs(50), [0, 0, FAR, 0]];
    expect(
      travel(
        barriers,
        [-80, 0],
        [
          [300, 400],
          [300, -400],
          [-300, 0],
        ],
        { door },
      ),
    ).toEqual([500, 500, undefined]);
  });

  it("comes back to the listener's side by another way", () => {
    const barriers = [upright(0, -FAR, -50), upright(0, 50, 400)];
    expect(travel(barriers, [-80, 0], [[-300, 0]], { door })).toEqual([900]);
  });

  it("covers both sides for a listener in line with the door", () => {
    expect(travel(jambs(50), [0, 200], bothSides, { door })).toEqual([300, 300]);
  });

  it("spreads from a door of no length", () => {
    expect(travel([], [-80, 0], bothSides, { door: upright(0, 0, 0) })).toEqual([300, 300]);
  });
});
