/** Searchers who stand in different rooms. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { summariesOf } from "../../src/checks/card/summary.js";
import { dialogContext } from "../../src/checks/draft/context.js";
import { typedScope } from "../../src/checks/kinds/places/scope.js";
import { rectanglesOf } from "../../src/map/ground/drawing.js";
import { decodeGround } from "../../src/map/ground/encoding.js";
import { at, box, path } from "../map/room-plans.js";
import { timesUsualRuns } from "../runs.js";
import { doorAt, english, hero, PlainTable, wallAt } from "./support.js";

const ROOM = { area: "room" };

/** A hall 30 feet square and, east of it, two stores of 15. Each has a secret door in an outer wall. */
const rooms = {
  hall: { corners: [0, 0, 30, 30], door: [0, 10, 0, 15] },
  store: { corners: [30, 0, 45, 15], door: [45, 5, 45, 10] },
  pantry: { corners: [30, 15, 45, 30], door: [35, 30, 40, 30] },
};

/** Each searcher is a room's name, and how far across it they stand. */
function tableOf(searchers) {
  const characters = searchers.map(([room, across = 0.5], index) => {
    const [left, top, right, bottom] = rooms[room].corners;
    const { x, y } = at(left + (right - left) * across, (top + bottom) / 2);
    return hero(`${room} ${index}`, x, y);
  });
  const table = new PlainTable({
    walls: Object.values(rooms).flatMap(({ corners }) => box(...corners).map(wallAt)),
    doorsAndTraps: Object.entries(rooms).map(([id, { door }]) =>
      doorAt(id, path(...door)[0], { hidden: true }),
    ),
    characters,
  });
  const who = characters.map(({ id }) => id);
  return Object.assign(table, { ids: who, search: (scope = ROOM) => table.check("doors", { who, scope }) });
}

const foundBy = (card) => summariesOf("", card)[0].results.map(({ found }) => found);

test.each([ROOM, { ...ROOM, thorough: true }])(
  "in a search of %j each has their own room, in the longer of the two times",
  async (scope) => {
    const card = await tableOf([["store"], ["hall"]]).search(scope);
    expect([foundBy(card), card.clock.seconds / 600]).toEqual([[["store"], ["hall"]], 6]);
  },
);

test("the dialog outlines both rooms, and gives the longer time", () => {
  const { world, ids } = tableOf([["hall"], ["store"]]);
  const draft = { kind: "doors", selected: ids, requests: [], typed: new Map(typedScope(ROOM)) };
  const { time, figures } = dialogContext(
    world,
    { ...draft, typed: draft.typed.set("turns", "all") },
    english,
  );
  const pixels = figures[0].rectangles.reduce((sum, { width, height }) => sum + width * height, 0);
  expect([time.choices[1].label, pixels]).toEqual(["Whole room (6 turns)", 600 ** 2 + 300 ** 2]);
});

test("wherever they stand, each room is searched as if nobody were in the others", async () => {
  const searcher = fc.tuple(fc.constantFrom(...Object.keys(rooms)), fc.constantFrom(0.2, 0.5, 0.8));
  const groundOf = (table, id) =>
    table
      .entries("doors", id)
      .flatMap(({ place }) => rectanglesOf(table.world.scale, decodeGround(place.cells)));
  await fc.assert(
    fc.asyncProperty(fc.array(searcher, { minLength: 2, maxLength: 6 }), async (searchers) => {
      const [together, apart] = [tableOf(searchers), tableOf(searchers)];
      const { clock } = await together.search();
      for (const room of Object.keys(rooms)) {
        const who = apart.ids.filter((id) => id.startsWith(room));
        if (who.length) await apart.check("doors", { who, scope: ROOM });
      }
      expect(clock.seconds).toBe(Math.max(...apart.cards.map((card) => card.clock.seconds)));
      for (const id of together.ids) expect(groundOf(together, id)).toEqual(groundOf(apart, id));
    }),
    timesUsualRuns(0.2),
  );
});
