import { describe, expect, it } from "vitest";
import { earshot } from "../../src/map/earshot/index.js";

const FAR = 5000;
const level = (y, left = -FAR, right = FAR) => [left, y, right, y];
const limited = (line, side?) => ({ line, sound: "limited", side });

/** Travel from each place to a listener at the origin, to the nearest pixel. */
function travel(partial, places, barriers = []) {
  const points = places.map(([x, y]) => ({ x, y }));
  const ways = earshot({ barriers, partial, square: 100, range: 1200 }, { listener: { x: 0, y: 0 } }, points);
  return ways.map((way) => way && Math.round(way));
}
const fromSouth = (partial, barriers?) => travel(partial, [[0, 400]], barriers)[0];

describe("a room behind a door, with a wall across it", () => {
  const barriers = [level(0, 0, 600), level(500, 0, 600), [0, 0, 0, 500], [600, 0, 600, 500]];
  const source = { listener: { x: 350, y: 550 }, door: level(500, 300, 400) };
  const hear = (wall) =>
    earshot({ barriers, partial: [wall], square: 100, range: 1200 }, source, [{ x: 350, y: 150 }])[0];
  const line = level(350, 0, 600);

  it.each([{ sound: "limited" }, { sound: "proximity", threshold: 600 }, { sound: "normal", side: "right" }])(
    "is heard through %j",
    (kind) => {
      expect(hear({ line, ...kind })).toBeCloseTo(350);
    },
  );

  it("is not heard through the side that a one-way wall stops", () => {
    expect(hear({ line, sound: "normal", side: "left" })).toBeUndefined();
  });

  it("is heard through a door drawn over a one-way wall", () => {
    expect(hear({ line: level(495, 0, 600), sound: "normal", side: "left" })).toBeCloseTo(350);
  });
});

describe("limited walls", () => {
  it("stop sound at the second", () => {
    const places = [
      [0, 200],
      [0, 400],
    ];
    expect(travel([limited(level(100)), limited(level(300))], places)).toEqual([200, undefined]);
  });

  it("are counted round corners too", () => {
    expect(fromSouth([limited(level(100)), limited(level(300))], [level(200, -FAR, 150)])).toBeUndefined();
  });

  it("send sound round the first, to save its crossing for the second", () => {
    expect(fromSouth([limited(level(200, -FAR, 150)), limited(level(300))])).toBe(500);
  });

  it.each([
    ["meet in line", [level(200, -FAR, 0), level(200, 0, FAR)]],
    [
      "meet at a bend",
      [
        [-FAR, FAR, 0, 200],
        [0, 200, FAR, FAR],
      ],
    ],
    ["are drawn twice", [level(200), level(200, FAR, -FAR)]],
    ["overlap", [level(200, -FAR, 300), level(200, -300, FAR)]],
  ])("count once where two %s", (_, lines) => {
    expect(fromSouth(lines.map((line) => limited(line)))).toBe(400);
  });

  it("count once at a bend, from whichever ends they are drawn", () => {
    const bothWays = (x) => [limited([0, 200, x, FAR]), limited([x, FAR, 0, 200])];
    const ways = bothWays(-FAR).flatMap((west) => bothWays(FAR).map((east) => fromSouth([west, east])));
    expect(ways).toEqual([400, 400, 400, 400]);
  });

  it("count twice where sound cuts across a bend, and not at all where it grazes one", () => {
    const spur = (tip) => [limited([-FAR, 100, tip, 200]), limited([tip, 200, -FAR, 300])];
    expect(fromSouth(spur(150))).toBe(500);
    expect(fromSouth([...spur(0), limited(level(350))])).toBe(400);
  });

  it("let sound bend round the stem of a T as it crosses the bar", () => {
    const tee = [limited(level(400)), limited([300, -FAR, 300, 400])];
    expect(travel(tee, [[600, 500]])).toEqual([816]);
  });

  it("count twice where they cross, or lie a hair apart", () => {
    const crossing = [-FAR, FAR].flatMap((x) => [-FAR, FAR].map((y) => limited([0, 200, x, 200 + y])));
    expect(fromSouth(crossing)).toBeUndefined();
    expect(fromSouth([limited(level(200)), limited(level(201))])).toBeUndefined();
  });

  it("let nothing slip through a hairline between them", () => {
    const gapped = [limited(level(100, -FAR, -5)), limited(level(100, 5, FAR))];
    expect(fromSouth(gapped)).toBe(400);
    expect(fromSouth([...gapped, limited(level(300))])).toBeUndefined();
  });

  it("let sound bend round a solid wall that stops just short of them", () => {
    const places = [[300, 800]];
    expect(travel([limited(level(400))], places, [[100, -FAR, 100, 390]])).toEqual([860]);
  });

  it("count only from the side that they stop, if one-way", () => {
    expect(fromSouth([limited(level(100)), limited(level(300), "left")])).toBe(400);
    expect(fromSouth([limited(level(100)), limited(level(300), "right")])).toBeUndefined();
  });
});

describe("walls with a threshold", () => {
  const places = [
    [0, 299],
    [0, 300],
    [0, 301],
  ];

  it("pass those within it, or if reversed those further", () => {
    const wall = { line: level(100), threshold: 200 };
    expect(travel([{ ...wall, sound: "proximity" }], places)).toEqual([299, 300, undefined]);
    expect(travel([{ ...wall, sound: "reverse" }], places)).toEqual([undefined, undefined, 301]);
  });

  it.each(["proximity", "reverse"])("are solid if %s and it is missing or 0", (sound) => {
    expect(fromSouth([{ line: level(100), sound }])).toBeUndefined();
    expect(fromSouth([{ line: level(100), sound, threshold: 0 }])).toBeUndefined();
  });

  it("pass everyone from their open side, if one-way", () => {
    const wall = { line: level(100), sound: "proximity", threshold: 200 };
    expect(travel([{ ...wall, side: "left" }], places)).toEqual([299, 300, 301]);
    expect(travel([{ ...wall, side: "right" }], places)).toEqual([299, 300, undefined]);
  });

  it("measure from the creature, though its sound bends at the frame of the window", () => {
    const window = { line: level(400, 300, 400), sound: "proximity", threshold: 550 };
    const wall = [level(400, -FAR, 300), level(400, 400, FAR)];
    expect(
      travel(
        [window],
        [
          [0, 800],
          [0, 900],
        ],
        wall,
      ),
    ).toEqual([1000, undefined]);
  });
});
