/** What release 1.1.0 stored, read by today's formats. */
import { describe, expect, test } from "vitest";
import world from "../fixtures/worlds/1.1.0.json";
import { cardFormat, storedCard } from "../../src/checks/card/format.js";
import { requestFormat } from "../../src/checks/draft/request.js";
import { unique } from "../../src/checks/lists.js";
import { readStored } from "../../src/checks/storage/format.js";
import { readHistory } from "../../src/checks/storage/history.js";
import { objectOf } from "../../src/checks/storage/secrets.js";
import { toldFormat } from "../../src/checks/storage/told.js";
import { english } from "./support.js";

const flagsOf = ({ flags }) => flags["keen-ears"] ?? {};
const stored = (name) => world.messages.flatMap((message) => flagsOf(message)[name] ?? []);
const oldCards = stored("card");
const cards = oldCards.map((card) => readStored(cardFormat, card).value);
const [scene] = world.scenes;

/** Every text, number and truth value in some data, wherever it is kept. */
const factsIn = (data) =>
  typeof data === "object" ? Object.values(data ?? {}).flatMap(factsIn) : data === undefined ? [] : [data];

const renamed = (fact) => ({ spot: "position" })[fact] ?? fact.replace?.(".Blocked.", ".Barred.") ?? fact;

test("no card loses a fact", () => {
  for (const [index, { v, ...old }] of oldCards.entries()) {
    expect(v).toBe(2);
    const { remembered, ...card } = cards[index];
    const checks = card.checks.map(({ secrets, rows, ...check }) => ({
      ...check,
      rows: rows.map((row) => ({
        ...row,
        outcomes: row.outcomes.map((one) => ({ ...one, secret: one.secret && objectOf(one.secret) })),
      })),
      secrets: secrets.map(({ on, name, note, words }) => [on, name, note, words]),
    }));
    // Where a find is, and whether players see it, is now for the map to say.
    const oldChecks = old.checks.map((check) => ({
      ...check,
      finds: check.finds.map(({ id, name, note, words }) => [id, name, note, words]),
    }));
    expect(factsIn({ ...card, checks }).toSorted()).toEqual(
      factsIn({ ...old, checks: oldChecks })
        .map(renamed)
        .toSorted(),
    );
    const revealed = old.undone
      ? []
      : old.checks.flatMap(({ finds }) => finds.filter((find) => find.revealed));
    expect(
      remembered.filter(({ add }) => add[0].type === "shown").map(({ secret }) => objectOf(secret)),
    ).toEqual(revealed.map(({ id }) => id));
  }
});

describe("the finds of an old card", () => {
  const old = oldCards.find(({ checks, undone }) => !undone && checks.some(({ finds }) => finds.length));
  const [row] = old.checks.flatMap(({ rows }) => rows);
  const who = row.actorUuid;

  function upgraded(find, { told = false, success = true, overruled = false, ...card } = {}) {
    const outcomes = [
      { ...row.outcomes[0], find: "x", overruled, result: { ...row.outcomes[0].result, success } },
    ];
    const finds = [{ id: "x", type: "Tile", target: "majorTrap", hidden: true, ...find }];
    const checks = [{ ...old.checks[0], finds, rows: [{ ...row, told, outcomes }] }];
    return readStored(cardFormat, { ...old, audience: undefined, checks, ...card }).value;
  }
  const eventsOf = (...given) =>
    upgraded(...given).remembered.flatMap(({ secret, add }) =>
      add.map((event) => [secret, ...Object.values(event).filter(Boolean)].join(" ")),
    );

  test.each([
    [{ target: "secretDoor" }, "secretDoor", "x-door"],
    [{ target: "hiddenDoor" }, "concealedDoor", "x-door"],
    [{ target: "hiddenDoor", cache: true }, "cache", "x-cache"],
    [{ target: "minorTrap" }, "minorTrap", "x-trap"],
  ])("%j is a %s", (find, kind, id) => {
    const [check] = upgraded({ ...find, words: "dust" }).checks;
    expect([check.secrets, check.rows[0].outcomes[0].secret]).toEqual([
      [{ id, on: "x", kind, words: "dust" }],
      id,
    ]);
  });

  test("are found, told and shown as the card had them", () => {
    const [found, told] = [`x-trap found ${who}`, `x-trap told ${who}`];
    expect(eventsOf({})).toEqual([found]);
    expect(eventsOf({}, { success: false })).toEqual([]);
    expect(eventsOf({}, { success: false, overruled: true })).toEqual([found]);
    expect(eventsOf({ whispered: true })).toEqual([found, told]);
    expect(eventsOf({}, { told: true, audience: "each" })).toEqual([found, told]);
    expect(eventsOf({}, { told: true, audience: "party" })).toEqual([found, told, "x-trap told"]);
    expect(eventsOf({ revealed: true, unseen: ["transparent"] })).toEqual([
      found,
      told,
      "x-trap shown transparent",
    ]);
    expect(eventsOf({ revealed: true, onDoor: true }).at(-1)).toBe("x-trap shown");
    expect(eventsOf({ revealed: true, showedDoor: true }).at(-1)).toBe("x-door shown hidden");
    expect(eventsOf({ revealed: true }, { undone: true })).toEqual([]);
  });

  test("a reveal that was still to be made, or taken back, still is", () => {
    const find = { id: "x", type: "Tile", target: "majorTrap", hidden: true };
    const job = (shown) => ({ serial: 1, failed: true, steps: [{ type: "reveal", find, shown }] });
    expect(upgraded({}, { job: job(true) }).pending.writes).toEqual([
      { type: "secrets", secrets: [{ secret: "x-trap", add: [{ type: "shown", unseen: ["hidden"] }] }] },
    ]);
    expect(eventsOf({}, { job: job(false), undone: true })).toEqual(["x-trap shown hidden"]);
  });
});

test("what belongs to one kind of check is in its detail, and in no other kind's", () => {
  const keysOf = (kind, part) =>
    unique(
      cards
        .flatMap(({ checks }) => checks.filter(({ spec }) => spec.kind === kind))
        .flatMap(part)
        .flatMap(({ detail = {} }) => Object.keys(JSON.parse(JSON.stringify(detail)))),
    );
  expect(keysOf("listen", (check) => check)).toContain("hearings");
  expect(keysOf("listen", ({ rows }) => rows)).toEqual(
    expect.arrayContaining(["hearing", "strain", "lockout"]),
  );
  expect(keysOf("overhear", (check) => check)).toEqual(["hearings", "alerted"]);
  expect(keysOf("doors", (check) => [check, ...check.rows])).toEqual(["rooms", "earlier"]);
});

test("a card's unfinished writes are still owed", () => {
  expect(cards.filter(({ pending }) => pending.writes.length).map(({ pending }) => pending)).toEqual([
    { serial: 0, writes: [{ type: "advanceClock" }], failed: true },
  ]);
});

test("a detail that its kind does not accept is named as damaged", () => {
  const card = storedCard(cards[0]);
  const [check] = card.checks;
  const faultOf = (changes) =>
    readStored(cardFormat, { ...card, checks: [{ ...check, ...changes }] }).fault?.fields;
  expect(faultOf({})).toBeUndefined();
  expect(faultOf({ detail: {} })).toEqual(["checks.0.detail.hearings"]);
  expect(faultOf({ rows: [{ ...check.rows[0], detail: { hearing: "?" } }] })).toEqual([
    "checks.0.rows.0.detail.hearing",
  ]);
  expect(faultOf({ spec: { ...check.spec, kind: "dowsing" } })).toEqual(["checks.0"]);
});

test("a request keeps who asked and where, and one that was blocked is barred", () => {
  const [old] = stored("request");
  const { value } = readStored(requestFormat, { ...old, spot: { x: 1, y: 2 } });
  expect(value).toMatchObject({ character: old.member, position: { x: 1, y: 2 }, state: "open" });
  expect(readStored(requestFormat, { ...old, state: "blocked" }).value.state).toBe("barred");
});

test("what players were told keeps its finds, and its keys follow the strings while people's words do not", () => {
  const mark = { scene: "dungeon", find: "door", direction: "s", hidden: true };
  const reason = { key: "KEENEARS.Blocked.helmet" };
  const line = { key: "KEENEARS.Tell.blocked", count: 1, data: { names: "A.Blocked.B", reason } };
  const { value } = readStored(toldFormat, {
    v: 2,
    check: "card",
    lines: [line],
    marks: [{ ...mark, spot: { x: 1, y: 2 } }],
  });
  expect(value.finds).toEqual([{ scene: "dungeon", object: "door", direction: "s" }]);
  expect(english.say(value.lines[0])).toMatch(/^A\.Blocked\.B .*helmet/);
  for (const told of stored("told"))
    expect(readStored(toldFormat, told).value.lines).toHaveLength(told.lines.length);
});

test("histories keep every try, and name what their version left unsaid", () => {
  const histories = Object.values(flagsOf(scene).ledgers);
  for (const old of histories) {
    const { value } = readHistory(old, scene._id);
    const triesIn = ({ places }) =>
      places.map(({ kind, entries }) => [kind, entries.map(({ tries = 1 }) => tries)]);
    expect([triesIn(value), value.applied]).toEqual([triesIn(old), old.jobs]);
  }

  const [old] = histories;
  const [entry] = old.places[0].entries;
  const placeOf = (kind, place) =>
    readHistory({ ...old, places: [{ kind, entries: [{ ...entry, place }] }] }, scene._id).value.places[0]
      .entries[0].place;
  const spot = { type: "spot", x: 1, y: 2 };
  expect(placeOf("listen", { type: "door", id: "a" })).toEqual({ type: "door", id: "a", side: "unknown" });
  expect(placeOf("listen", { type: "door", id: "a", side: "back" }).side).toBe("back");
  expect(["listen", "notice", "doors", "traps"].map((kind) => placeOf(kind, spot).type)).toEqual([
    "position",
    "position",
    "unknownGround",
    "unknownGround",
  ]);
});
