import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overrule } from "../../src/checks/card/actions.js";
import { withLatecomers } from "../../src/checks/card/following.js";
import { plainLines, summariesOf } from "../../src/checks/card/summary.js";
import {
  checksAlong,
  checksOnOpening,
  forThoseNotBarred,
  gathered,
  isUrgent,
  isWatched,
  isWorthACard,
} from "../../src/checks/moves/triggers.js";
import { walkOf } from "../../src/checks/scene/walk.js";
import { springing } from "../../src/checks/secrets/changes.js";
import { along, between } from "../../src/map/geometry.js";
import { scaleOf } from "../../src/map/scale.js";
import { boxShape, outlineShape, turnedAbout } from "../../src/map/shape.js";
import { timesUsualRuns } from "../runs.js";
import { at, buttonsOf, dungeonSnapshot, hero, localize, PlainTable, trapAt, wallAt } from "./support.js";

const scale = scaleOf({ size: 100, distance: 5, units: "ft", type: 1 });
const FILE = ["Ann", "Bob", "Cat", "Dan"];

/** A file of four on open ground, heading east to a pit at 1050,550. Ann is in front, at 850. */
function corridor({ prep = {}, thing = {}, ...more } = {}) {
  const pit = trapAt(
    "pit",
    1050,
    550,
    { trap: "majorTrap", name: "Pit", note: "2d6", ...prep },
    { image: "pit.png", ...thing },
  );
  const characters = FILE.map((id, rank) => hero(id, 850 - 100 * rank, 550));
  return new PlainTable({ scale, walls: [], doorsAndTraps: [pit], characters, ...more });
}

const trails = new WeakMap();

/** Moves one token by each offset in turn, and gives the checks that this calls for. */
function walk(table, id, offsets, more = {}) {
  const character = table.who(id);
  const origin = character.position;
  let { x, y } = origin.centre;
  const waypoints = offsets.map(([dx, dy = 0]) => ({
    ...origin,
    centre: { x: (x += dx), y: (y += dy) },
    ...more,
  }));
  const { legs, trail } = walkOf(
    table.world.scale,
    { method: "dragging", origin, waypoints },
    trails.get(character),
  );
  trails.set(character, trail);
  character.position = { ...origin, centre: { x, y } };
  return checksAlong({ ...table.world, characters: [character] }, legs);
}

/** Drags tokens together, and rolls what comes of it as one check. */
function drag(table, ids, offsets, ...dice) {
  const [arrival] = gathered(
    ids.flatMap((id) => walk(table, id, offsets)).map((spec) => ({ scene: "", spec })),
  );
  return table.run(forThoseNotBarred(table.world, arrival.spec), ...dice);
}

/** Has latecomers join the last card. */
async function follow(table, ids, offsets, ...dice) {
  const late = await drag(table, ids, offsets, ...dice);
  table.cards.pop();
  return table.change((card) => withLatecomers(card, late));
}

const press = (table, name, data?) => table.press(table.button(name, data));
const xs = (table) => table.world.characters.map(({ position }) => position.centre.x);
const places = (table) => table.world.characters.map(({ position: { centre } }) => `${centre.x},${centre.y}`);

describe("a file that is dragged over a pit", () => {
  test("makes one card, on which whoever had least far to walk is first, and nothing else happens", async () => {
    const table = corridor();
    const card = await drag(table, FILE.toReversed(), [[600]]);
    expect(table.text).toContain(
      "Ann walks into a trap Pit · 2d6 · The Barrow Halls Behind: Bob, Cat, Dan Spring it Step back",
    );
    expect([card.pending.writes, card.clock.seconds, table.rolled, summariesOf("id", card)]).toEqual([
      [],
      0,
      [],
      [],
    ]);
    expect([isWorthACard(card), isUrgent(card), table.secret("pit-trap").trap]).toEqual([
      true,
      true,
      "armed",
    ]);
    expect(plainLines(card, localize)).toEqual(["A trap goes off", ...FILE]);
    expect(table.effectOf(table.button("show"))).toEqual({ show: { x: 1050, y: 550, levels: [] } });
  });

  test("has its first put in the pit and the rest at its edge by Spring it, until Undo", async () => {
    const table = corridor();
    await drag(table, FILE, [[600]]);
    const spring = table.button("spring");
    table.press(spring);
    expect([xs(table), table.said]).toEqual([[1050, 950, 850, 750], ["A trap goes off!"]]);
    expect(table.secret("pit-trap")).toMatchObject({ state: "shown", trap: "sprung" });
    expect(buttonsOf(table.card)).toEqual(["show", "undo"]);
    expect(() => table.press(spring)).toThrow("ruled");

    table.move("Dan", 750, 950);
    press(table, "undo");
    expect([xs(table), table.said, table.thing("pit").hidden]).toEqual([[1450, 1350, 1250, 750], [], true]);
    expect(table.secret("pit-trap")).toMatchObject({ state: "hidden", trap: "armed" });
    expect(buttonsOf(table.card)).toEqual(["show", "spring", "stepBack", "undo"]);
  });

  test("stops short in its order by Step back, which shows and tells nothing", async () => {
    const table = corridor();
    await drag(table, FILE, [[600]]);
    const stepBack = table.button("stepBack");
    table.press(stepBack);
    expect([xs(table), table.said]).toEqual([[950, 850, 750, 650], []]);
    expect(table.secret("pit-trap")).toMatchObject({ state: "hidden", trap: "armed" });
    expect(table.text).toContain("Ann stops just short of a trap");
    expect(() => table.press(stepBack)).toThrow("ruled");
    expect(withLatecomers(table.card, table.card)).toBeUndefined();

    press(table, "reveal", { secret: "pit-trap" });
    expect(table.thing("pit").hidden).toBe(false);
    press(table, "undo");
    expect([xs(table), table.thing("pit").hidden]).toEqual([[1450, 1350, 1250, 1150], true]);
  });

  test("steps back round a corner, though it came a key at a time", async () => {
    const characters = FILE.map((id, rank) => hero(id, 950, 450 - 100 * rank));
    const table = corridor({ characters });
    for (const [rank, id] of FILE.entries())
      for (let step = 0; step <= rank; step++) walk(table, id, [[0, 100]]);
    await drag(table, ["Ann"], [[100]]);
    for (const id of FILE.slice(1)) await follow(table, [id], [[100]]);
    press(table, "spring");
    expect(places(table)).toEqual(["1050,550", "950,550", "950,450", "950,350"]);
  });

  test.each([
    [true, "spring", [1050, 950, 850, 750]],
    [true, "stepBack", [950, 850, 750, 650]],
    [false, "spring", [1050, 750, 950, 850]],
  ])(
    "with two who have not reached it, and were following: %s, is put by %s at %j",
    async (follows, button, expected) => {
      const table = corridor();
      await drag(table, FILE, [[300]]);
      for (const character of table.world.characters) character.follows = follows;
      press(table, button);
      expect(xs(table)).toEqual(expected);
      press(table, "undo");
      expect(xs(table)).toEqual([1150, 1050, 950, 850]);
    },
  );

  test("is not moved on by the card of a second pit that it never reached", async () => {
    const table = corridor();
    table.world.doorsAndTraps.push(trapAt("far", 1350, 550, { trap: "majorTrap" }));
    const arrivals = gathered(
      FILE.flatMap((id) => walk(table, id, [[900]])).map((spec) => ({ scene: "", spec })),
    );
    for (const { spec } of arrivals) await table.run([spec]);
    table.press(table.button("spring", {}, table.cards[0]), 0);
    press(table, "stepBack");
    expect(xs(table)).toEqual([1050, 950, 850, 750]);
  });

  test("is still placed by its card when the pit has been sprung from elsewhere", async () => {
    const table = corridor();
    await drag(table, FILE, [[600]]);
    table.changeSecrets([springing("pit-trap")]);
    press(table, "spring");
    expect([xs(table), table.said]).toEqual([[1050, 950, 850, 750], []]);
  });

  test.each([
    [2, (along, across) => [along, across]],
    [5, (along, across) => [across, along]],
  ])("is put on whole hexagons in a grid of type %i", async (type, turned) => {
    const row = 50 * Math.sqrt(3);
    const characters = FILE.map((id, rank) => hero(id, ...turned(500 - 100 * rank, 500)));
    const table = corridor({ scale: scaleOf({ size: 100, distance: 5, units: "ft", type }), characters });
    const [x, y] = turned(900, 700);
    table.thing("pit").shape = boxShape({ x, y }, ...turned(150, 900));
    await drag(table, FILE, [turned(800, 4 * row)]);
    press(table, "spring");
    for (const {
      position: { centre },
    } of table.world.characters) {
      const [along, across] = turned(centre.x - 500, centre.y - 500);
      expect(across / row).toBeCloseTo(Math.round(across / row));
      expect(Math.abs(along / 100 - Math.round(across / row) / 2) % 1).toBeCloseTo(0);
    }
    expect(new Set(places(table)).size).toBe(4);
  });

  test("is shown where it went in, and each separate part of a region gets a mark", async () => {
    const square = (x, y, half = 50) =>
      boxShape({ x, y }, half * 2, half * 2).edges.flatMap(([x, y]) => [x, y]);
    const table = corridor({ thing: { type: "Region" } });
    table.thing("pit").shape = outlineShape([square(350, 200, 150), square(350, 200), square(1050, 550)]);
    await drag(table, ["Ann"], [[600]]);
    expect(table.effectOf(table.button("show")).show).toMatchObject({ x: 1050, y: 550 });
    press(table, "spring");
    expect(table.marks("Bob")).toEqual([
      { style: "trap", x: 250, y: 200 },
      { style: "trap", x: 1050, y: 550 },
    ]);
  });

  test("steps back no further than a wall, and then shares a square", async () => {
    const table = corridor({
      walls: [wallAt([800, 0, 800, 900])],
      characters: FILE.map((id) => hero(id, 950, 550)),
    });
    await drag(table, FILE, [[200]]);
    press(table, "stepBack");
    expect(xs(table)).toEqual([950, 850, 850, 850]);
  });

  test("keeps to its own lanes when it walks abreast, and a large token needs all its squares", async () => {
    const ogre = hero("Ogre", 600, 600, { position: { ...at(600, 600), width: 2, height: 2 } });
    const table = corridor({ characters: [hero("Ann", 850, 550), hero("Bob", 850, 650), ogre] });
    table.thing("pit").shape = boxShape({ x: 1100, y: 600 }, 200, 200);
    await drag(table, ["Ann", "Bob", "Ogre"], [[800]]);
    press(table, "stepBack");
    expect(places(table)).toEqual(["950,550", "950,650", "800,600"]);
  });

  test("is one token if it is a party's", async () => {
    const table = corridor({ characters: [hero("party:a", 850, 550), hero("party:b", 850, 550)] });
    await drag(table, ["party:a", "party:b"], [[400]]);
    expect(press(table, "spring").pending.writes[0].moves).toEqual([
      { token: "party", to: { x: 1050, y: 550 } },
    ]);
  });

  test("is put on a trap that is too narrow to hold a step", async () => {
    const table = corridor();
    table.thing("pit").shape = boxShape({ x: 1010, y: 550 }, 10, 300);
    await drag(table, ["Ann"], [[400]]);
    press(table, "spring");
    expect(xs(table)[0]).toBe(1010);
  });
});

describe("under X-in-6", () => {
  test("each rolls, and those before the one who sets it off have crossed", async () => {
    const table = corridor({ rules: "x-in-6" });
    await drag(table, FILE.slice(0, 3), [[600]], 3, 2, 6);
    const late = await follow(table, ["Dan"], [[600]], 6);
    expect([table.rolled, isWorthACard(late)]).toEqual([[6, 6, 6, 6], true]);
    expect(table.text).toMatch(
      /Bob walks into a trap .* Behind: Cat, Dan Crossed safely: Ann .* Ann Holds d6: 3, needs 2 or less .* Bob Goes off/,
    );
    press(table, "spring");
    expect([xs(table), buttonsOf(table.card).includes("overrule")]).toEqual([[1450, 1050, 950, 850], false]);
  });

  test("one that holds makes no card, and the GM may overrule one that did not", async () => {
    const table = corridor({ rules: "x-in-6" });
    expect(isWorthACard(await drag(table, FILE, [[600]], 3, 4, 5, 6))).toBe(false);
    await drag(table, ["Ann"], [[-600]], 1);
    table.press(overrule(0, 0));
    expect(table.text).toContain("The trap does not go off");
  });

  test("each entry has its roll, and it is the one that goes off that counts", async () => {
    const table = corridor({ rules: "x-in-6" });
    await drag(table, ["Ann"], [[400], [-400]], 6, 1);
    press(table, "stepBack");
    expect([table.rolled, xs(table)[0]]).toEqual([[6, 6], 1150]);
  });

  test("a large token has one roll for its crossing", async () => {
    const ogre = hero("Ogre", 0, 0, { position: { ...at(800, 600), width: 2, height: 2 } });
    const table = corridor({ rules: "x-in-6", characters: [ogre] });
    await drag(table, ["Ogre"], [[600]], 6);
    expect(table.rolled).toEqual([6]);
  });

  test.each([
    ["x-in-6", 6, []],
    ["adnd1e", 5, [6]],
  ])("a trap's own chance beats that of %s", async (rules, springs, rolled) => {
    const table = corridor({ rules, prep: { springs } });
    expect([isWorthACard(await drag(table, ["Ann"], [[400]], 5)), table.rolled]).toEqual([true, rolled]);
  });
});

describe("a floor trap", () => {
  const goesOff = (options?, more?, edit?) => {
    const table = corridor(options);
    edit?.(table);
    return walk(table, "Ann", [[400]], more).length > 0;
  };
  const event = (type, who?) => (table) =>
    table.changeSecrets([{ secret: "pit-trap", add: [{ type, who }] }]);

  test.each([
    ["a minor one on something hidden", { prep: { trap: "minorTrap" } }, true],
    [
      "a minor one on a region",
      { prep: { trap: "minorTrap" }, thing: { type: "Region", hidden: false } },
      true,
    ],
    ["a guess", { prep: { trap: undefined }, thing: { guess: "majorTrap" } }, true],
    ["a major one in plain view", { thing: { hidden: false } }, true],
    ["a minor one in plain view", { prep: { trap: "minorTrap" }, thing: { hidden: false } }, false],
    ["one on a chest", { prep: { cache: true }, thing: { hidden: false } }, false],
    ["one on a door", { thing: { hidden: false, door: true } }, false],
    ["one on a marker of a wall's door", { thing: { standsFor: "door" } }, false],
    ["one that fires itself", { thing: { firesItself: true } }, false],
  ])("is %s: %j, %s", (_, options, expected) => {
    expect(goesOff(options)).toBe(expected);
  });

  test.each([
    [{ flies: true }, {}, false],
    [{ teleports: true }, {}, false],
    [{ elevation: 4 }, {}, true],
    [{ elevation: 5 }, {}, false],
    [{ elevation: 20 }, { top: 20 }, true],
    [{ elevation: 0 }, { top: 20 }, true],
    [{ elevation: 0 }, { top: 20, type: "Region" }, false],
    [{ elevation: -10 }, { type: "Region" }, true],
    [{ elevation: -10 }, {}, false],
    [{ level: "crypt" }, { levels: ["hall"] }, false],
    [{ level: "hall", elevation: 30 }, { levels: ["hall"], floors: { hall: 30 } }, true],
  ])("under a move of %j, being %j, goes off: %s", (move, thing, expected) => {
    expect(goesOff({ thing }, move)).toBe(expected);
  });

  test.each([
    ["found", "Actor.Ann", true],
    ["told", "Actor.Bob", true],
    ["told", "Actor.Ann", false],
    ["told", undefined, false],
    ["shown", undefined, false],
    ["disarmed", undefined, false],
    ["sprung", undefined, false],
  ])("once %s (%s) goes off under Ann: %s", (type, who, expected) => {
    expect(goesOff({}, {}, event(type, who))).toBe(expected);
  });

  test("goes off under the party's mule, and not under an orc", () => {
    const as = (more) => (table) => Object.assign(table.who("Ann"), more);
    expect([goesOff({}, {}, as({ animal: true })), goesOff({}, {}, as({ party: false }))]).toEqual([
      true,
      false,
    ]);
    const settings = dungeonSnapshot();
    expect([true, false].map((party) => isWatched(settings, hero("Ann", 0, 0, { party })))).toEqual([
      true,
      false,
    ]);
  });

  test("is not entered by stepping off it, along its edge, or diagonally past its corner", () => {
    const from = (x, y, ...offsets) =>
      walk(corridor({ characters: [hero("Ann", x, y)] }), "Ann", offsets).length;
    expect([
      from(1050, 550, [300]),
      from(850, 500, [400]),
      from(950, 550, [100, 100]),
      from(950, 450, [100, 100]),
    ]).toEqual([0, 0, 0, 1]);
  });

  test("makes its card though a history is damaged, and none once it has been disarmed meanwhile", async () => {
    const table = corridor();
    table.who("Ann").history = { fault: { reason: "damaged", fields: [] } };
    const specs = walk(table, "Ann", [[400]]);
    expect(isWorthACard(await table.run(specs))).toBe(true);
    event("disarmed")(table);
    expect([forThoseNotBarred(table.world, specs[0]), buttonsOf(table.card).includes("spring")]).toEqual([
      [],
      false,
    ]);
  });

  test("that is a guess can be dismissed, and two in a row each have a card, in their order", async () => {
    const table = corridor({ prep: { trap: undefined }, thing: { guess: "majorTrap" } });
    table.world.doorsAndTraps.unshift(trapAt("far", 1250, 550, { trap: "majorTrap" }));
    const specs = walk(table, "Ann", [[600]]);
    expect(specs.map(({ scope }) => scope.secret)).toEqual(["pit-trap", "far-trap"]);
    const [far] = [await table.run([specs[1]]), await table.run([specs[0]])];
    expect([buttonsOf(table.card).includes("dismiss"), withLatecomers(far, table.card)]).toEqual([
      true,
      undefined,
    ]);
    table.world.doorsAndTraps = [];
    expect(buttonsOf(table.card)).toEqual(["restore", "undo"]);
  });
});

describe("a trapped door", () => {
  function opened(more = {}, characters?) {
    const table = new PlainTable(characters && { characters });
    Object.assign(table.thing("orcDoor"), { preparation: { trap: "minorTrap" }, ...more });
    return { table, specs: checksOnOpening(table.world, table.thing("orcDoor")) };
  }

  test("goes off beside the nearest of the party, though they know of it, and moves nobody", async () => {
    const { table } = opened();
    table.changeSecrets([{ secret: "orcDoor-trap", add: [{ type: "told" }] }]);
    await table.run(checksOnOpening(table.world, table.thing("orcDoor")));
    expect(table.text).toContain("A trapped door opens beside Pip Minor trap");
    expect(buttonsOf(table.card)).toEqual(["show", "spring", "undo"]);
    expect(press(table, "spring").pending.writes.map(({ type }) => type)).toEqual(["secrets", "tell"]);
  });

  test("goes by a person before an animal, and has one roll for both of its leaves", async () => {
    const { table, specs } = opened({}, [hero("mule", 350, 650, { animal: true }), hero("Ann", 350, 750)]);
    table.world.rules = "x-in-6";
    await table.run(
      gathered([...specs, ...specs].map((spec) => ({ scene: "", spec }))).map(({ spec }) => spec),
      6,
    );
    expect([table.last.rows.map(({ name }) => name), table.rolled]).toEqual([["Ann"], [6]]);
  });

  test("stays quiet with none of the party near, or if another module fires it", () => {
    expect(opened({}, [hero("far", 350, 950), hero("orc", 350, 650, { party: false })]).specs).toEqual([]);
    expect(opened({ firesItself: true }).specs).toEqual([]);
  });
});

test("what a walk sets off agrees with walking it in small steps, however it is cut into moves", () => {
  const number = (min, max) => fc.integer({ min, max });
  const point = fc.record({ x: number(100, 1100), y: number(100, 1100) });
  const box = fc.record({
    centre: point,
    width: number(40, 400),
    height: number(40, 400),
    degrees: number(0, 359),
    hasHole: fc.boolean(),
  });
  const cut = number(1, 99).map((percent) => percent / 100);
  const path = fc.array(fc.record({ to: point, cuts: fc.uniqueArray(cut, { maxLength: 3 }) }), {
    minLength: 1,
    maxLength: 3,
  });

  // The oracle knows nothing of edges: it turns a point back, and compares it with the box's half sizes.
  function depthIn({ centre, width, height, degrees, hasHole }, { x, y }) {
    const turned = turnedAbout({ x: 0, y: 0 }, x - centre.x, y - centre.y, -degrees);
    const depth = (share) =>
      Math.min(width * share - Math.abs(turned.x), height * share - Math.abs(turned.y));
    return hasHole ? Math.min(depth(0.5), -depth(0.25)) : depth(0.5);
  }
  function shapeOf({ centre, width, height, degrees, hasHole }) {
    const outline = (share) =>
      boxShape(centre, width * share, height * share, degrees).edges.flatMap(([x, y]) => [x, y]);
    return outlineShape(hasHole ? [outline(1), outline(0.5)] : [outline(1)]);
  }

  let entered = 0;
  fc.assert(
    fc.property(
      fc.array(box, { minLength: 1, maxLength: 4 }),
      point,
      path,
      number(1, 3),
      fc.constantFrom(undefined, "squares", "rows", "columns"),
      (boxes, start, legs, size, spaces) => {
        const corners = [start, ...legs.map(({ to }) => to)];
        const lines = legs.map(({ to }, index) => between(corners[index], to));
        const offsets = Array.from({ length: size }, (_, index) => (index - (size - 1) / 2) * 100);
        const middles = offsets.flatMap((x) => offsets.map((y) => ({ x, y })));
        const steps = lines.flatMap((line) =>
          Array.from({ length: 801 }, (_, step) => along(line, step / 800)),
        );
        // A step is under 2 pixels, so a graze of less than that may fall between two.
        const enters = (one, margin) =>
          middles.some((middle) => {
            const depths = steps.map(({ x, y }) => depthIn(one, { x: x + middle.x, y: y + middle.y }));
            const outside = depths.findIndex((depth) => depth < -margin);
            return outside >= 0 && depths.findLastIndex((depth) => depth > margin) > outside;
          });

        function setOff(moves) {
          const doorsAndTraps = boxes.map((one, id) => ({
            ...trapAt(`t${id}`, 0, 0, { trap: "majorTrap" }),
            shape: shapeOf(one),
          }));
          const position = { centre: start, width: size, height: size };
          const table = corridor({
            scale: { ...scale, spaces },
            doorsAndTraps,
            characters: [hero("Ann", 0, 0, { position })],
          });
          const specs = moves.flatMap((points) => {
            const from = [table.who("Ann").position.centre, ...points];
            return walk(
              table,
              "Ann",
              points.map(({ x, y }, index) => [x - from[index].x, y - from[index].y]),
            );
          });
          for (const {
            scope,
            participants: [{ approach }],
          } of specs) {
            const depthAt = ({ x, y }) =>
              Math.max(
                ...middles.map((middle) =>
                  depthIn(boxes[scope.secret[1]], { x: x + middle.x, y: y + middle.y }),
                ),
              );
            expect(depthAt(approach.on)).toBeGreaterThan(0);
            expect(Math.max(-1, ...approach.before.map(depthAt))).toBeLessThan(0.02);
          }
          return new Set(specs.map(({ scope }) => scope.secret));
        }

        const whole = setOff([corners.slice(1)]);
        const pieces = legs.flatMap(({ cuts }, index) =>
          [...cuts.toSorted(), 1].map((share) => [along(lines[index], share)]),
        );
        expect(setOff(pieces)).toEqual(whole);
        for (const [id, one] of boxes.entries())
          expect([enters(one, 2), enters(one, -2)]).toContain(whole.has(`t${id}-trap`));
        entered += whole.size;
      },
    ),
    timesUsualRuns(1),
  );
  expect(entered).toBeGreaterThan(0);
});
