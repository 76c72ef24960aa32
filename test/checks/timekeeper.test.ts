import fc from "fast-check";
import { expect, test } from "vitest";
import { hasMovedClock, withClockAt } from "../../src/checks/card/clock.js";
import { Timekeeper } from "../../src/checks/history/timekeeper.js";
import { timesUsualRuns } from "../runs.js";

const settle = () => new Promise(setImmediate);

/** A world clock as Foundry keeps it: a writer adds to the time that it last heard of, and sends the total. */
class World {
  time = 0;
  now = 0;
  /** Writes on their way to the server. */
  sent = [];
  /** The seconds of the ticks that no later write has overwritten cannot be known, only bounded. */
  ticks = 0;
  gms = [0, 1].map(() => ({
    keeper: new Timekeeper(
      0,
      (stamp) =>
        new Promise((resolve, reject) =>
          this.sent.push({ time: this.time + stamp.seconds, stamp, resolve, reject }),
        ),
    ),
    queue: Promise.resolve(),
  }));

  /** Runs a job in that GM's queue, and presses Retry until it is done. */
  enqueue(gm, job) {
    const attempt = () => job().catch(attempt);
    gm.queue = gm.queue.then(attempt);
  }

  tick() {
    this.ticks += 1;
    this.sent.push({ time: this.time + 1 });
  }

  /** The server takes the oldest write. */
  receive(refuse = false) {
    const write = this.sent.shift();
    if (!write) return;
    if (refuse) return write.reject?.(new Error("Refused"));
    this.time = write.time;
    this.now += 20;
    for (const gm of this.gms) {
      if (gm.keeper.observe(write.time, this.now, write.stamp)) this.enqueue(gm, () => gm.keeper.mend());
    }
    write.resolve?.();
  }
}

const event = fc.oneof(
  fc.record({ type: fc.constant("check"), gm: fc.nat(1), seconds: fc.constantFrom(60, 600) }),
  fc.record({ type: fc.constantFrom("tick", "receive", "receive", "refuse") }),
);

test("in any interleaving of two GMs' checks, refusals and ticks, each check's time is added once", () =>
  fc.assert(
    fc.asyncProperty(fc.array(event, { maxLength: 14, size: "max" }), async (events) => {
      const world = new World();
      let owed = 0;
      for (const [index, { type, gm, seconds }] of events.entries()) {
        if (type === "check") {
          owed += seconds;
          world.enqueue(world.gms[gm], () => world.gms[gm].keeper.add(`check${index}`, seconds));
        } else if (type !== "tick") world.receive(type === "refuse");
        // A calendar waits for one tick's answer before it sends the next.
        else if (world.sent.every(({ stamp }) => stamp)) world.tick();
        await settle();
      }
      while (world.sent.length) {
        world.receive();
        await settle();
      }
      expect(world.time).toBeGreaterThanOrEqual(owed);
      expect(world.time).toBeLessThanOrEqual(owed + world.ticks);
    }),
    timesUsualRuns(10),
  ));

test("a lapse is not added again, and is added blind if Foundry does not pass its id on", async () => {
  const writes = [];
  const keeper = new Timekeeper(0, async ({ seconds }) => keeper.observe(writes.push(seconds) * 600, 0));
  for (const id of ["a", "a", "b"]) await keeper.add(id, 600);
  expect(writes).toEqual([600, 600]);
});

test("a GM who sets the clock back by hand is not corrected", async () => {
  const keeper = new Timekeeper(0, async (stamp) => keeper.observe(stamp.seconds, 0, stamp));
  await keeper.add("a", 600);
  expect(keeper.observe(5, 5000)).toBe(false);
  expect(keeper.includes("a")).toBe(true);
});

test.each([
  ["the clock has not moved", "advanceClock", 1000, false],
  ["it has only ticked", "advanceClock", 1030, false],
  ["it has moved by as much", "advanceClock", 1600, true],
  ["it has not gone back", "rewindClock", 1000, false],
  ["it has ticked instead of going back", "rewindClock", 1030, false],
  ["it has gone back and ticked", "rewindClock", 430, true],
])("an unanswered write, when %s", (_, type, worldTime, moved) => {
  const card = {
    clock: { from: 0, seconds: 600 },
    undone: type === "rewindClock",
    pending: { writes: [{ type }] },
  };
  expect(hasMovedClock(withClockAt(card, 1000), worldTime)).toBe(moved);
});

test("a stale tick of any length short of the lapse has it added again, and a fresh one does not", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(60, 600, 6000, -60, -600),
      fc.double({ min: 0.01, max: 0.99, noNaN: true }),
      fc.boolean(),
      async (seconds, share, stale) => {
        const tick = Math.ceil(share * (Math.abs(seconds) - 1));
        let time = 10_000;
        const keeper = new Timekeeper(time, async (stamp) =>
          keeper.observe((time += stamp.seconds), 0, stamp),
        );
        await keeper.add("a", seconds);
        time = (stale ? 10_000 : time) + tick;
        if (keeper.observe(time, 900)) await keeper.mend();
        expect(time).toBe(10_000 + seconds + tick);
      },
    ),
  ));

test("a lapse that has been overwritten is added again by another GM, should its own have left", async () => {
  const writes = [];
  const keeper = new Timekeeper(0, async (stamp) => writes.push(stamp));
  keeper.observe(600, 0, { id: "theirs", seconds: 600 });
  expect(keeper.observe(60, 10)).toBe(true);
  await keeper.mend();
  expect(writes).toMatchObject([{ id: "theirs", seconds: 600 }]);
});

test("a write is taken to build on the value that its writer knew, among several of one time", () => {
  const includedAfter = (after) => {
    const keeper = new Timekeeper(0, async () => {});
    keeper.observe(60, 0, { id: "first", write: "first", seconds: 60 });
    keeper.observe(60, 10, { id: "second", write: "second", seconds: 60 });
    keeper.observe(120, 20, { id: "third", write: "third", seconds: 60, after });
    return ["first", "second", "third"].filter((id) => keeper.includes(id));
  };
  expect(includedAfter("first")).toEqual(["first", "third"]);
  expect(includedAfter("second")).toEqual(["second", "third"]);
  expect(includedAfter("unheard of")).toEqual(["second", "third"]);
});
