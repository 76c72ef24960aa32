import { describe, expect, test } from "vitest";
import { emptyHistory } from "../../src/checks/history/history.js";
import { passingTrigger } from "../../src/checks/kinds/passing/trigger.js";
import { checkOnEntering } from "../../src/checks/moves/regions.js";
import {
  forThoseNotBarred,
  gathered,
  isWorthACard,
  watchedAreas,
  withHelmetAfter,
} from "../../src/checks/moves/triggers.js";
import { mayTouch, walkOf } from "../../src/checks/scene/walk.js";
import { at, dungeonSnapshot, hero, PlainTable } from "./support.js";

const { scale } = dungeonSnapshot();
const to = (x, y, more?) => ({ ...at(x, y), teleports: false, ...more });
const move = (waypoints, more?) => ({
  method: "dragging",
  ignoresWalls: false,
  origin: at(0, 0),
  waypoints,
  ...more,
});
const legsOf = (one) => walkOf(scale, one).legs;
const linesOf = (one) => legsOf(one).map(({ line }) => line);

describe("a walk", () => {
  test.each([
    ["dragging", true],
    ["keyboard", true],
    ["api", true],
    ["config", false],
    ["hud", false],
    ["paste", false],
    ["undo", false],
  ])("by %s: %s", (method, walks) => {
    expect(linesOf(move([to(100, 0)], { method }))).toEqual(walks ? [[0, 0, 100, 0]] : []);
  });

  test.each([
    ["through walls", move([to(100, 0)], { ignoresWalls: true })],
    ["by teleporting", move([to(100, 0, { teleports: true })])],
    ["straight up", move([to(0, 0, { elevation: 10 })])],
    ["by growing wider", move([to(50, 0, { width: 2 })])],
    ["by growing longer", move([to(0, 50, { height: 2 })])],
  ])("is not made %s", (_, one) => {
    expect(legsOf(one)).toEqual([]);
  });

  test("goes on after a teleport, and each part is on the floor of its end", () => {
    const cellar = { level: "cellar", elevation: -10 };
    const waypoints = [to(100, 0), to(900, 0, { teleports: true }), to(900, 100), to(900, 200, cellar)];
    expect(legsOf(move(waypoints)).map(({ line, end }) => [line, end.level])).toEqual([
      [[0, 0, 100, 0], undefined],
      [[900, 0, 900, 100], undefined],
      [[900, 100, 900, 200], "cellar"],
    ]);
  });

  const stepsOf = ({ steps }) => steps.map(({ x, y }) => `${x},${y}`).join(" ");

  test("leaves a trail of its squares, which the next move carries on and a jump ends", () => {
    const squares = { ...scale, spaces: "squares" };
    const { trail } = walkOf(squares, move([to(300, 100)]));
    expect(stepsOf(trail)).toBe("300,100 200,100 100,0 0,0");
    const next = (waypoint, more?) =>
      walkOf(squares, move([waypoint], { origin: at(300, 100), ...more }), trail).trail;
    expect(stepsOf(next(to(300, 200)))).toBe("300,200 300,100 200,100 100,0 0,0");
    expect([next(to(300, 200)).pixels, next(to(300, 200), { continues: true }).pixels]).toEqual([
      100,
      trail.pixels + 100,
    ]);
    expect(stepsOf(next(to(300, 100, { elevation: 5 })))).toBe(stepsOf(trail));
    expect(stepsOf(next(to(900, 900, { teleports: true })))).toBe("900,900");
    expect(stepsOf(next(to(600, 100), { origin: at(500, 100) }))).toBe("600,100 500,100");
    expect(next(to(900_000, 100)).steps).toHaveLength(20);
  });

  test("with no squares has its steps a square's length apart", () => {
    expect(stepsOf(walkOf(scale, move([to(180, 240)])).trail)).toBe("180,240 120,160 60,80 0,0");
  });

  test("is looked at only near a hidden door, or where a square of its token could be on a floor trap", () => {
    const areas = watchedAreas(scale, new PlainTable().secrets);
    expect(areas).toContainEqual({ left: 700, top: 800, right: 800, bottom: 900 });
    const touches = (y, size) => {
      const [leg] = legsOf(move([to(900, y, size)], { origin: { ...at(0, y), ...size } }));
      return mayTouch(scale, leg, areas.at(-1));
    };
    expect([
      touches(790),
      touches(810),
      touches(910),
      touches(940, { height: 2 }),
      touches(960, { height: 2 }),
    ]).toEqual([false, true, false, true, false]);
    const [x0, y0] = new PlainTable().thing("secretDoor").shape.edges[0];
    expect(areas.some(({ left, top }) => left === x0 - 220 && top === y0 - 220)).toBe(true);
  });
});

describe("a passing elf", () => {
  const pastSecretDoor = (table) => {
    const [x1, y1, x2, y2] = table.thing("secretDoor").shape.edges[0];
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2 - 50];
    return move([to(x + 100, y)], { origin: at(x - 100, y) });
  };

  test("is watched, unlike a human, a stranger, an animal, or anyone once it is turned off", () => {
    const settings = dungeonSnapshot();
    const elf = hero("elf", 0, 0, { values: { race: "elf" } });
    expect(passingTrigger.concerns(settings, elf)).toBe(true);
    for (const other of [hero("human", 0, 0), { ...elf, party: false }, { ...elf, animal: true }])
      expect(passingTrigger.concerns(settings, other)).toBe(false);
    expect(passingTrigger.concerns({ ...settings, passingDoors: "off" }, elf)).toBe(false);
  });

  test.each([
    [1, true],
    [6, false],
  ])("who rolls %i is worth a card: %s, and gets no second roll", async (die, worth) => {
    const table = new PlainTable();
    const specs = passingTrigger.checksAlong(table.world, legsOf(pastSecretDoor(table)));
    expect(specs).toMatchObject([{ kind: "passing", participants: [{ character: "elf" }] }]);
    expect(forThoseNotBarred(table.world, specs[0])).toEqual(specs);

    expect(isWorthACard(await table.run(specs, die))).toBe(worth);
    expect(passingTrigger.checksAlong(table.world, legsOf(pastSecretDoor(table)))).toEqual([]);
    expect(forThoseNotBarred(table.world, specs[0])).toEqual([]);
  });

  test("whereas a check that the GM calls for always has a card", async () => {
    expect(isWorthACard(await new PlainTable().listen({}, 20))).toBe(true);
  });
});

describe("a region", () => {
  const behavior = {
    id: "draught",
    values: { text: "a draught", sense: "hearing", modifier: 2, difficulty: "?" },
  };
  const walk = legsOf(move([to(100, 0)]));
  const entering = (...ids) =>
    checkOnEntering(
      behavior,
      walk,
      ids.map((id) => ({ id, party: true })),
    );

  test("checks those of the party who walk in, with what can be read of its behavior", () => {
    const characters = [
      { id: "elf", party: true },
      { id: "orc", party: false },
      { id: "mule", party: true, animal: true },
    ];
    expect(checkOnEntering(behavior, walk, characters)).toEqual({
      kind: "notice",
      region: "draught",
      text: "a draught",
      inputs: { sense: "hearing", modifier: 2 },
      participants: [{ character: "elf" }],
    });
    expect(checkOnEntering({ id: "bare", values: {} }, walk, characters).text).toBe("");
    expect(checkOnEntering(behavior, walk, characters.slice(1))).toBeUndefined();
    expect(checkOnEntering(behavior, [], characters)).toBeUndefined();
  });

  test("makes one check for all who arrive together, and none for those who have been there", async () => {
    const arrivals = gathered([
      { scene: "here", spec: entering("elf") },
      { scene: "there", spec: entering("dwarf") },
      { scene: "here", spec: { ...entering("human"), region: "other" } },
      { scene: "here", spec: entering("halfling") },
    ]);
    expect(arrivals.map(({ spec }) => spec.participants.length)).toEqual([2, 1, 1]);
    expect(arrivals[0]).toEqual({ scene: "here", spec: entering("elf", "halfling") });

    const table = new PlainTable();
    await table.run([entering("elf")]);
    expect(forThoseNotBarred(table.world, arrivals[0].spec)).toEqual([entering("halfling")]);
  });
});

test("a helmet goes on again only when its wearer ends a move away from where it came off", () => {
  const history = { ...emptyHistory("scene", "Borin"), bareheaded: [{ x: 0, y: 0 }] };
  const after = (...waypoints) => withHelmetAfter(history, scale, move(waypoints));
  expect(after(to(900, 0), to(50, 0))).toBe(history);
  expect(after()).toBe(history);
  expect(after(to(50, 0), to(900, 0))).toEqual({ ...history, bareheaded: [] });
});
