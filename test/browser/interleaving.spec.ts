import fc from "fast-check";
import { act, busyDungeon, CHARACTERS, EVERYONE, expectBooksToBalance, recover } from "./busy-table.js";
import { expect, test } from "./play.js";

const GMS = ["gm", "gm2"];

const [gm, anyone] = [fc.constantFrom(...GMS), fc.constantFrom(...EVERYONE)];

const check = (seat, tokens) =>
  fc.record({
    seat,
    call: fc.constantFrom("listen", "search"),
    options: fc.record({ tokens: fc.subarray(tokens, { minLength: 1 }) }),
  });

const ask = fc.oneof(...Object.entries(CHARACTERS).map(([seat, tokens]) => check(fc.constant(seat), tokens)));

const press = (seat, ...buttons) =>
  fc.record({ seat, press: fc.constantFrom(...buttons), nth: fc.constantFrom(-1, -1, 0, 1) });

const withdraw = press(fc.constantFrom(...Object.keys(CHARACTERS)), "withdraw");
const answer = (seat) => press(seat, "answerAll", "answerAll", "decline");
const revise = (seat) => press(seat, "tellEach", "tellEach", "reveal", "undo", "retry");
const pause = fc.record({ pause: fc.constantFrom(0, 5, 20, 60, 200) });

const mishap = fc.oneof(
  fc.record({ seat: anyone, lag: fc.tuple(fc.nat(40), fc.nat(40)) }),
  fc.record({
    refuse: fc.record({ type: fc.constantFrom("ChatMessage", "Scene", "Clock", "Wall"), skip: fc.nat(2) }),
  }),
  fc.record({ seat: anyone, reload: fc.constant(true) }),
  fc.record({ seat: gm, leave: fc.constant(true) }),
  fc.record({ seat: gm, join: fc.constant(true) }),
);

const [first, second] = GMS.map((seat) => fc.constant(seat));

/** What happens in one moment. Most are a race, since one thing at a time is tested elsewhere. */
const moment = fc.oneof(
  fc.tuple(ask, ask, fc.constant({ pause: 120 })),
  fc.tuple(ask, fc.constant({ pause: 120 }), answer(first), pause, fc.oneof(answer(second), withdraw), pause),
  fc.tuple(ask, fc.constant({ pause: 120 }), withdraw, answer(gm), pause),
  fc.tuple(check(first, ["elf", "human"]), check(second, ["elf", "halfling"]), pause),
  fc.tuple(fc.constant({ pause: 200 }), revise(first), pause, revise(second), pause),
  fc.tuple(fc.constant({ pause: 200 }), revise(first), revise(second), mishap, pause),
  fc.tuple(mishap, pause),
);

/** Each run takes some seconds, so a longer hunt is asked for by name. */
const RUNS = Number(process.env.KEEN_EARS_RUNS ?? 4);

test("in any order, a request has one outcome and is told once, and the clock and history are the sum of the cards", async ({
  sit,
}) => {
  test.setTimeout(RUNS * 30_000);
  const seen = { cards: 0, undone: 0, tellings: 0 };
  const evening = fc.array(moment, { minLength: 16, maxLength: 24 });
  await fc.assert(
    fc.asyncProperty(evening, fc.boolean(), async (moments, answerListens) => {
      // Palladium counts attempts and limits none, so the checks keep coming.
      const table = await sit({
        rules: "palladium",
        world: busyDungeon(),
        users: EVERYONE,
        settings: { "keen-ears.answerListens": answerListens },
        clock: "manual",
      });
      table.expectError("The server refused");
      await act(table, moments.flat());
      await recover(table);
      const { cards, standing, tellings } = await expectBooksToBalance(table);
      seen.cards += cards.length;
      seen.undone += cards.length - standing.length;
      seen.tellings += tellings.length;
      await table.page.evaluate((names) => names.forEach((name) => host.leave(name)), EVERYONE);
    }),
    { seed: Number(process.env.KEEN_EARS_SEED ?? 1979), numRuns: RUNS, endOnFailure: true },
  );
  expect(Math.min(...Object.values(seen)), "each kind of thing has happened").toBeGreaterThan(0);
});
