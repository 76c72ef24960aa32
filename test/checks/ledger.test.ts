import fc from "fast-check";
import { expect, test } from "vitest";
import { cardSchema } from "../../src/checks/card/card.js";
import { undone } from "../../src/checks/card/revisions.js";
import { emptyLedger, MAX_PLACES, storedLedger } from "../../src/checks/ledger/ledger.js";
import { kinds } from "../../src/checks/order.js";
import { ruleSetIds } from "../../src/rules/catalogue.js";
import { count, door, longId, member, play, snapshot, stance } from "./support.js";

const check = fc.record({
  kind: fc.constantFrom(...kinds),
  die: fc.constantFrom(1, 3, 100),
  x: fc.constantFrom(50, 150, 900),
});

async function playAll(rules, checks) {
  const world = snapshot({ rules, features: [door("door"), door("secret", 100, { hidden: true })] });
  const cards = [];
  for (const { x, ...order } of checks) {
    world.members[0].stance = stance(x, 50);
    cards.push(
      await play(world, { ...order, waive: true, door: order.kind === "listen" ? "door" : undefined }),
    );
    count(world, cards.at(-1), `check${cards.length - 1}`);
  }
  return { world, cards };
}

test("undoing checks in any order takes back each one's try, and in the end everything", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ruleSetIds),
      fc.array(fc.tuple(check, fc.nat()), { minLength: 1 }),
      async (rules, plan) => {
        const { world, cards } = await playAll(
          rules,
          plan.map(([one]) => one),
        );
        const ledger = () => world.members[0].ledger.value;
        for (const [done, index] of [...cards.keys()].sort((a, b) => plan[a][1] - plan[b][1]).entries()) {
          expect(ledger().places.reduce((sum, { tries }) => sum + tries, 0)).toBe(cards.length - done);
          count(world, undone(cards[index]), `check${index}`);
        }
        expect(ledger()).toEqual(emptyLedger(world.sceneId, "elf"));
      },
    ),
  ));

test("a card reads back whole from its stored form", () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...ruleSetIds), fc.array(check), async (rules, checks) => {
      for (const card of (await playAll(rules, checks)).cards)
        expect(cardSchema(JSON.parse(JSON.stringify(card)))).toEqual(card);
    }),
  ));

test.each(["adnd1e", "adnd2e", "gurps"])(
  "10,000 checks by 8 characters at 100 places stay under 150 KB: %s",
  async (rules) => {
    const members = Array.from({ length: 8 }, (_, index) => member(longId(index)));
    const doors = Array.from({ length: 100 }, (_, index) =>
      door(longId(index), index * 1000, { hidden: index % 10 === 0 }),
    );
    const world = snapshot({ rules, members, features: doors, worldTime: 1e9 });
    const dice = fc.sample(fc.integer({ min: 1, max: 20 }), 10_000);
    for (const [index, die] of dice.entries()) {
      // Everyone listens, searches for doors and searches for traps at every place.
      const [who, place, kind] = [
        members[index % 8],
        Math.floor(index / 8) % 100,
        kinds[Math.floor(index / 800) % 3],
      ];
      who.stance = stance(place * 1000 + 50, 50);
      const order = { kind, die, waive: true, door: kind === "listen" ? doors[place].id : undefined };
      count(world, await play({ ...world, members: [who] }, order), longId(index));
    }
    const flags = Object.fromEntries(members.map(({ key, ledger }) => [key, storedLedger(ledger.value)]));
    expect(members.map(({ ledger }) => ledger.value.places.length)).toEqual(Array(8).fill(300));
    expect(JSON.stringify(flags).length).toBeLessThan(150_000);
  },
);

test("past the limit of places a new one is refused, and an old one still counts", async () => {
  const world = snapshot({ rules: "palladium", features: [door("door0"), door("new")] });
  const place = (index) => ({ kind: "listen", where: `door${index}`, tries: 1, last: [0, 0], tallies: {} });
  world.members[0].ledger.value = {
    ...emptyLedger(world.sceneId, "elf"),
    places: Array.from({ length: MAX_PLACES }, (_, index) => place(index)),
  };
  await expect(play(world, { door: "new" })).rejects.toThrow("ledger.full");
  expect((await play(world, { door: "door0" })).rows[0].entry.tries).toBe(2);
});

test("listens that a clock's turning back has left in the future do not strain for good", async () => {
  const world = snapshot({ worldTime: 86_400 });
  for (const id of "abc") count(world, await play(world), id);
  await expect(play(world)).rejects.toThrow("allBarred");
  expect((await play({ ...world, worldTime: 8 * 3600 })).rows[0].strain.used).toBe(1);
});

test("only the party's checks take time", async () => {
  const guard = { ...member("guard"), party: false };
  for (const [kind, seconds] of Object.entries({ listen: 60, doors: 600 })) {
    expect((await play(snapshot({ members: [guard] }), { kind })).clock.seconds).toBe(0);
    expect((await play(snapshot({ members: [guard, member("elf")] }), { kind })).clock.seconds).toBe(seconds);
  }
});
