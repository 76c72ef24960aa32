import { describe, expect, test } from "vitest";
import { emptyHistory } from "../../src/checks/history/history.js";
import { checkOnEntering, gathered } from "../../src/checks/moves/regions.js";
import {
  checksOnMove,
  forThoseNotBarred,
  isWatched,
  isWorthACard,
  withHelmetAfter,
} from "../../src/checks/moves/triggers.js";
import { areaPassed, walksIn } from "../../src/checks/moves/walk.js";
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
const pathsOf = (one) => walksIn(one).map(({ path }) => path);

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
    expect(pathsOf(move([to(100, 0)], { method }))).toEqual(walks ? [[[0, 0, 100, 0]]] : []);
  });

  test.each([
    ["through walls", move([to(100, 0)], { ignoresWalls: true })],
    ["by teleporting", move([to(100, 0, { teleports: true })])],
    ["straight up", move([to(0, 0, { elevation: 10 })])],
    ["by growing wider", move([to(50, 0, { width: 2 })])],
    ["by growing longer", move([to(0, 50, { height: 2 })])],
  ])("is not made %s", (_, one) => {
    expect([walksIn(one), areaPassed(scale, one)]).toEqual([[], undefined]);
  });

  test("goes on after a teleport, and each part is on the floor of its end", () => {
    const cellar = { level: "cellar", elevation: -10 };
    const waypoints = [to(100, 0), to(900, 0, { teleports: true }), to(900, 100), to(900, 200, cellar)];
    expect(walksIn(move(waypoints))).toEqual([
      {
        path: [
          [0, 0, 100, 0],
          [900, 0, 900, 100],
        ],
        standing: {},
      },
      { path: [[900, 100, 900, 200]], standing: cellar },
    ]);
  });

  test("passes all that is within ten feet and the token's size of its path", () => {
    const large = { width: 1, height: 2 };
    expect(
      areaPassed(
        scale,
        move([to(100, 0, large), to(100, 500, large)], { origin: { ...at(0, 0), ...large } }),
      ),
    ).toEqual({
      left: -400,
      top: -400,
      right: 500,
      bottom: 900,
    });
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
    expect(isWatched(settings, elf)).toBe(true);
    for (const other of [hero("human", 0, 0), { ...elf, party: false }, { ...elf, animal: true }])
      expect(isWatched(settings, other)).toBe(false);
    expect(isWatched({ ...settings, passingDoors: "off" }, elf)).toBe(false);
  });

  test.each([
    [1, true],
    [6, false],
  ])("who rolls %i is worth a card: %s, and gets no second roll", async (die, worth) => {
    const table = new PlainTable();
    const specs = checksOnMove(table.world, pastSecretDoor(table));
    expect(specs).toMatchObject([{ kind: "passing", participants: [{ character: "elf" }] }]);
    expect(forThoseNotBarred(table.world, specs[0])).toEqual(specs);

    expect(isWorthACard(await table.run(specs, die))).toBe(worth);
    expect(checksOnMove(table.world, pastSecretDoor(table))).toEqual([]);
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
  const walk = move([to(100, 0)]);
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
    expect(checkOnEntering(behavior, { ...walk, method: "paste" }, characters)).toBeUndefined();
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
