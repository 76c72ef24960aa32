import { describe, expect, test } from "vitest";
import strings from "../../lang/en.json";
import manifest from "../../module.json";
import { polygonsOf } from "../../playground/world/shapes.js";
import { natureOf } from "../../src/bestiary/index.js";
import { languageOf } from "../../src/checks/language.js";
import * as layout from "../../src/checks/self-test/layout.js";
import { crossingsOf, stopsSound } from "../../src/checks/self-test/map.js";
import { judgements, probeIds } from "../../src/checks/self-test/probes.js";
import { judged, reportOf, skipped, stopped } from "../../src/checks/self-test/report.js";
import { NAMES, PACKS } from "../../src/checks/self-test/world.js";
import { gapTo } from "../../src/map/geometry.js";
import { contains, outlineShape } from "../../src/map/shape.js";
import { valueAt } from "../../src/rules/values.js";

const { idFor, outline } = layout;

const message = (whisper) => ({ author: "gm", whisper, rolls: 0, sound: false, visible: true });

const at = (x, y) => ({ centre: { x, y }, width: 1, height: 1 });

/** One call of `moveToken`, between two centres. */
const leg = (from, to, { teleports = false, bypass = false, ...more } = {}) => ({
  move: {
    method: "api",
    ignoresWalls: false,
    continues: false,
    origin: at(...from),
    waypoints: [{ ...at(...to), teleports }],
    ...more,
  },
  stored: at(...to).centre,
  bypass,
});

const trip = (...moves) => ({ moves, end: moves.at(-1).stored });

const box = (left, top, right, bottom) => ({ left, top, right, bottom });

const answers = [
  { question: "near", ours: true, foundrys: true },
  { question: "far", ours: false, foundrys: false },
];

const comparison = [
  { answers },
  { "answers.0.ours": false },
  { "answers.1.ours": true },
  { answers: [answers[0]] },
  { answers: [] },
];

const facts = (...names) => [
  Object.fromEntries(names.map((name) => [name, true])),
  ...names.map((name) => ({ [name]: false })),
];

const oneCheck = (id) => [
  { checks: [[id]] },
  { checks: [] },
  { checks: [[id], [id]] },
  { checks: [["other"]] },
];

const world = {
  documents: ["Scene.a", "Actor.b"],
  activeScene: "a",
  view: { scene: "a", selected: ["elf"], sidebarExpanded: false, sidebarTab: "actors" },
};

/** For each probe a right observation, and then changes by path, each of which alone makes it wrong. */
const cases = {
  scene: [
    { grid: { units: "ft", distance: 5, size: 100, type: 1 }, missing: [], tokensWithActors: true },
    { "grid.units": "m" },
    { missing: ["pit"] },
    { tokensWithActors: false },
  ],
  requirements: [{ shortfalls: [] }, { shortfalls: ["No keys."] }],
  strings: [{ text: "Error: x1", filling: "x1" }, { text: "Error: {message}" }, { text: "KEENEARS.x1" }],
  vocabulary: [{ sounds: NAMES }, { "sounds.Cavalo": "unknown" }, { sounds: {} }],
  packs: [
    { packs: PACKS.map((name) => ({ name, indexed: 2, loaded: 2 })) },
    { "packs.2.loaded": 1 },
    { "packs.0.indexed": 0, "packs.0.loaded": 0 },
    { "packs.3.name": "other" },
  ],
  dice: [
    { faces: [6, 100], rolls: [1, 100], messages: 0 },
    { rolls: [0, 100] },
    { rolls: [7, 100] },
    { rolls: [1.5, 100] },
    { rolls: [1] },
    { messages: 1 },
  ],
  formulas: [
    { sum: 33, unknown: "@nowhere", dieIsDeterministic: false },
    { sum: undefined },
    { unknown: "0" },
    { dieIsDeterministic: true },
  ],
  flagsMerge: [
    { stored: { inner: { key: 2 }, kept: 1, list: [3] } },
    { "stored.kept": undefined },
    { "stored.list": [3, 2] },
    { stored: { kept: 1, list: [3], "inner.key": 2 } },
  ],
  flagsCleared: [{ before: 1, after: undefined }, { after: 1 }, { before: undefined }],
  flagOrder: [{ written: ["z", "a"], stored: ["z", "a"] }, { stored: ["a", "z"] }],
  updates: [
    { changed: { hooks: 1, wrote: true }, unchanged: { hooks: 0, wrote: false } },
    { "changed.hooks": 0 },
    { "changed.wrote": false },
    { "unchanged.hooks": 1 },
    { "unchanged.wrote": true },
  ],
  unlinkedActor: facts("sharesId", "hasOwnUuid", "isFoundByUuid", "keepsOwnFlags"),
  effects: [{ inPlay: 40, atSource: 30 }, { inPlay: 30 }, { atSource: 40 }],
  clock: [
    {
      changes: [
        { delta: 1, hasOption: true },
        { delta: 60, hasOption: false },
        { delta: -1.0000001, hasOption: true },
      ],
    },
    { "changes.0.hasOption": false },
    { "changes.0.delta": 2 },
    { "changes.2.delta": 1 },
    { changes: [] },
    { "changes.3": { delta: 1, hasOption: true } },
  ],
  sidebar: [{ expanded: true, tab: "chat" }, { expanded: false }, { tab: "actors" }],
  card: [
    { message: message(["gm2", "gm"]), user: "gm", gamemasters: ["gm", "gm2"], writesOwed: 0 },
    { message: undefined },
    { "message.whisper": [] },
    { "message.whisper": ["gm"] },
    { "message.author": "player" },
    { "message.rolls": 1 },
    { "message.sound": true },
    { "message.visible": false },
    { writesOwed: 1 },
    { writesOwed: undefined },
  ],
  cardDrawn: [{ buttons: ["again", "undo"] }, { buttons: [] }],
  earshot: [
    { nearby: [{ id: idFor("monster"), feet: 10, direction: "s" }] },
    { nearby: [] },
    { "nearby.0.feet": 13 },
    { "nearby.0.direction": "n" },
  ],
  whisper: [
    { told: [message(["player"])], user: "gm", player: "player" },
    { told: [] },
    { "told.1": message(["player"]) },
    { "told.0.whisper": [] },
    { "told.0.author": "player" },
  ],
  undo: [
    { undone: true, triesBefore: 1, triesAfter: 0, told: 0 },
    { undone: false },
    { triesBefore: 0 },
    { triesAfter: 1 },
    { told: 1 },
  ],
  othersWhisper: [
    { author: "player", player: "player", visible: false, trusted: false },
    { author: "gm" },
    { visible: true },
    { trusted: true },
  ],
  escaping: [
    { written: "[[1d20]]", shown: "[[1d20]]", markup: 0 },
    { shown: "17" },
    { shown: undefined },
    { markup: 1 },
  ],
  messageOrder: facts("bothHeard", "loggedAsHeard"),
  tokenCentre: [{ centre: { x: 2101, y: 900 } }, { centre: { x: 2050, y: 850 } }, { "centre.x": NaN }],
  mapNote: [
    { notes: [{ name: "Hall", centre: { x: 300, y: 300 } }], text: "Hall" },
    { notes: [] },
    { "notes.0.name": "Unknown" },
    { "notes.0.centre.x": 320 },
  ],
  search: [
    { found: [idFor("secretDoor")], room: "Hall", note: "Hall", state: "found" },
    { found: [] },
    { room: undefined },
    { state: "hidden" },
  ],
  regionOutline: [
    { outlines: [outline({ x: 100, y: 1100 }, 400, 200), outline({ x: 250, y: 1150 }, 100, 100)] },
    { outlines: [] },
    { "outlines.1": [] },
    { "outlines.0": outline({ x: -100, y: 1000 }, 400, 200) },
  ],
  regionPoints: comparison,
  regionBehavior: [{ disabled: [false, true, false] }, { "disabled.1": false }, { "disabled.2": true }],
  view: [
    { wasReady: true, hooks: ["canvasTearDown", "canvasReady"], readyInHook: true, placeable: [false, true] },
    { hooks: ["canvasReady"] },
    { wasReady: false },
    { readyInHook: false },
    { "placeable.1": false },
  ],
  door: [
    { user: "gm", heard: [{ ds: 1, user: "gm" }], stopsSound: [true, false] },
    { heard: [] },
    { "heard.0.ds": undefined },
    { "heard.0.user": "other" },
    { "stopsSound.1": true },
  ],
  reveal: [
    { door: 1, revealed: "shown", hiddenByHand: "found" },
    { door: 2 },
    { revealed: "found" },
    { hiddenByHand: "shown" },
    { hiddenByHand: undefined },
  ],
  tileReveal: [
    { before: ["hidden", "transparent"], after: [], anchor: [0.5, 0.5] },
    { before: ["hidden"] },
    { after: ["transparent"] },
    { anchor: [0, 0] },
  ],
  tileCorners: [
    {
      upright: { ours: box(0, 0, 200, 100), foundrys: box(0, 0, 200, 100) },
      turned: { ours: box(50, -50, 150, 150), foundrys: box(0, 0, 200, 100) },
    },
    { "upright.foundrys": box(-100, -50, 100, 50) },
    { "upright.foundrys.right": 100 },
    { "turned.foundrys": box(-100, 0, 0, 200) },
  ],
  oneWayWalls: comparison,
  partialWalls: comparison,
  ambientSounds: comparison,
  waypoints: [
    trip(leg([1050, 150], [1350, 150]), leg([1350, 150], [1350, 250], { continues: true })),
    { moves: [] },
    { moves: [leg([1050, 150], [1350, 250])] },
    { "moves.1.move.continues": false },
    { "moves.1.move.origin": at(1050, 150) },
    { "moves.0.move.waypoints.0.centre.x": 1300 },
    { "moves.0.stored.x": 1050 },
    { "moves.0.move.method": "config" },
    { end: { x: 1350, y: 150 } },
  ],
  plainUpdate: [
    trip(leg([1750, 150], [1950, 150])),
    { moves: [] },
    { "moves.0.move.waypoints.0.teleports": true },
  ],
  wallStops: [{ end: { x: 1150, y: 450 } }, { "end.x": 1350 }],
  unconstrained: [
    trip(leg([1050, 550], [1350, 550], { ignoresWalls: true })),
    { "moves.0.move.ignoresWalls": false },
    { end: { x: 1150, y: 550 } },
  ],
  displace: [
    trip(leg([1050, 650], [1350, 650], { teleports: true, bypass: true })),
    { "moves.0.move.waypoints.0.teleports": false },
    { "moves.0.bypass": false },
  ],
  passing: oneCheck(idFor("passedDoor")),
  regionEvent: oneCheck(`${idFor("noticeRegion")}-${idFor("notice")}`),
  trap: oneCheck(idFor("pit")),
  moveBack: [
    {
      sprung: { token: { x: 1250, y: 850 }, trap: "sprung" },
      undone: { token: { x: 1450, y: 850 }, trap: "armed" },
    },
    { "sprung.token.x": 1450 },
    { "sprung.trap": "armed" },
    { "undone.token.x": 1250 },
    { "undone.trap": "sprung" },
  ],
  drawing: [
    { added: 1, centre: { x: 300, y: 300 }, left: 0 },
    { added: 0 },
    { centre: undefined },
    { "centre.y": 0 },
    { left: 1 },
  ],
  doorControl: facts("exists", "isOfConfiguredClass"),
  tools: [{ names: ["select", "keenEarsRoom"] }, { names: ["select"] }],
  hud: [{ left: 1, right: 1 }, { left: 0 }, { right: 2 }],
  sheet: [
    { fields: 1, redrawn: true, fieldsAfter: 1, namedControls: 0 },
    { fields: 0 },
    { redrawn: false },
    { fieldsAfter: 2 },
    { namedControls: 1 },
  ],
  configForms: [
    { forms: ["Wall", "Token", "Tile", "Region"].map((type) => ({ type, fieldsets: 1, saved: true })) },
    { forms: [] },
    { "forms.0.fieldsets": 2 },
    { "forms.3.saved": false },
  ],
  window: facts("opens", "isStyled", "hasCloseButton", "takesFocus", "closes", "staysClosed"),
  clearedUp: [
    { before: world, after: world, errors: [] },
    { errors: ["Refused."] },
    { "after.documents.2": "ChatMessage.c" },
    { "after.documents": ["Scene.a"] },
    { "after.activeScene": undefined },
    { "after.view.scene": "test" },
    { "after.view.sidebarExpanded": true },
  ],
};

function changed(observation, changes) {
  const copy = JSON.parse(JSON.stringify(observation));
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    const last = keys.pop();
    keys.reduce((node, key) => node[key], copy)[last] = value;
  }
  return copy;
}

test("every probe has its cases", () => {
  expect(Object.keys(cases)).toEqual(probeIds);
});

describe.each(Object.entries(cases))("%s", (id, [right, ...wrongs]) => {
  test("passes on a right observation", () => {
    expect(judgements[id](right)).toEqual([]);
    expect(wrongs).not.toHaveLength(0);
  });

  test.each(wrongs)("fails with %j", (changes) => {
    expect(judgements[id](changed(right, changes))).not.toEqual([]);
  });
});

describe("what the probes go by", () => {
  test("the packs are the manifest's, and the names are in the vocabulary", () => {
    expect(PACKS).toEqual(manifest.packs.map(({ name }) => name));
    expect(Object.keys(NAMES).map((name) => natureOf({ name }).sound)).toEqual(Object.values(NAMES));
  });

  test("ids are as Foundry wants them", () => {
    const names = [
      ...Object.keys({ ...layout.starts, ...layout.doors }),
      ...layout.soundWalls.map(({ name }) => name),
    ];
    expect(names.map(idFor).filter((id) => !/^[a-z\d]{16}$/i.test(id))).toEqual([]);
    expect(names.map(idFor).map(layout.nameOfId)).toEqual(names);
  });

  test.each([13, 14])(
    "in v%i the points lie in and out of the turned region, and clear of its edges",
    (generation) => {
      const shape = outlineShape(polygonsOf([{ type: "rectangle", ...layout.TURNED_RECTANGLE }], generation));
      const points = layout.AROUND_TURNED_RECTANGLE;
      expect(new Set(points.map((point) => contains(shape, point))).size).toBe(2);
      expect(
        Math.min(...points.flatMap(({ x, y }) => shape.edges.map((edge) => gapTo(edge, x, y)))),
      ).toBeGreaterThan(2);
    },
  );

  // From 15 and 5 feet north of a wall that runs east, and from 5 and 15 feet south.
  test.each([
    [undefined, [true, true, true, true]],
    [{ sound: "normal", side: "left" }, [true, true, false, false]],
    [{ sound: "normal", side: "right" }, [false, false, true, true]],
    [{ sound: "limited" }, [false, false, false, false]],
    [{ sound: "proximity", threshold: 200 }, [true, false, false, true]],
    [{ sound: "reverse", threshold: 200 }, [false, true, true, false]],
  ])("our answers for a wall that is %j", (partial, expected) => {
    const { line } = layout.soundWalls[0];
    const stops = ({ source, listener }) => stopsSound({ line, soundproof: true, partial }, source, listener);
    expect(crossingsOf(line).map(stops)).toEqual(expected);
  });
});

test("the report has the tally, then failures first, then the installation", () => {
  const localize = (key, data = {}) => valueAt(strings, key).replace(/{(\w+)}/g, (_, name) => data[name]);
  const results = [
    judged("hud", { left: 1, right: 1 }, localize),
    skipped("whisper", "noPlayer", localize),
    judged("effects", { inPlay: 30, atSource: 30 }, localize),
    stopped("packs", "No packs.", localize),
  ];
  expect(results.map(({ status }) => status)).toEqual(["passed", "skipped", "failed", "failed"]);
  expect(reportOf(results, 2.2, "Keen Ears 1.2.0\n", languageOf(localize)).split("\n")).toEqual([
    "Keen Ears self-test, in 3 sec. Passed: 1. Failed: 2. Skipped: 1.",
    "FAILED  [effects] An effect changes a value, and not what was typed. For inPlay, it expected 40 and saw 30.",
    "FAILED  [packs] The four compendiums load. It stopped with an error: No packs.",
    "skipped [whisper] A result is whispered by the GM to its player alone. The world has no player.",
    "ok      [hud] A token's HUD has our buttons in its columns.",
    "",
    "Keen Ears 1.2.0",
    "",
  ]);
});
