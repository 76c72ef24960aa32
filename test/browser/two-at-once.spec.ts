import { loadExports } from "../../tools/load-exports.js";
import { absent, expectations, folder } from "../data/folder.js";
import { act, busyDungeon, CHARACTERS, EVERYONE, expectBooksToBalance, together } from "./busy-table.js";
import {
  attempts,
  box,
  call,
  card,
  cards,
  check,
  clock,
  dialog,
  dungeon,
  ELF,
  expect,
  flagsOn,
  hint,
  ours,
  press,
  requests,
  said,
  stored,
  test,
  tokenAt,
  WITH_PLAYER,
  writesOf,
} from "./play.js";

const ANSWERS = { settings: { "keen-ears.answerListens": true }, clock: "manual" } as const;

const lagAll = (table, ms) => Promise.all(table.seats.map((seat) => seat.lag(ms)));

const ask = (seat, call, ...tokens) => ({ seat, call, options: { tokens } });

test("of two outcomes in the same instant, the one that arrives first stands alone", async ({ sit }) => {
  const table = await sit({ rules: "palladium", world: busyDungeon(), users: EVERYONE });
  const race = async (first, second) => {
    await together(table, ask("player", "search", "elf"));
    // The second acts when the first's write has reached the server, and before hearing of it.
    const unaware = { seat: second.seat, lag: [0, 300] };
    await together(table, unaware, { ...first, lag: [20, 20] }, { ...second, afterWrite: true });
    await lagAll(table, 0);
    await expectBooksToBalance(table);
    return requests(table.player).last().locator(".ke-facts").first().textContent();
  };
  const [roll, roll2] = ["gm", "gm2"].map((seat) => ({ seat, press: "answerAll" }));
  const [decline, decline2] = ["gm", "gm2"].map((seat) => ({ seat, press: "decline" }));
  const withdraw = { seat: "player", press: "withdraw" };

  expect(await race(withdraw, roll)).toBe("Withdrawn");
  expect(await race(withdraw, decline)).toBe("Withdrawn");
  expect(await race(decline, withdraw)).toBe("Declined");
  expect(await race(decline, decline2)).toBe("Declined");
  expect(await race(decline2, roll)).toBe("Declined");
  expect(await clock(table)).toBe(0);
  for (const late of [withdraw, decline2, roll2]) expect(await race(roll, late)).toBe("The GM has rolled");
  await together(table, ask("player", "search", "elf"));
  await together(table, { ...roll, lag: [30, 30] }, { ...roll2, lag: [30, 30] });
  await expect(cards(table.gm)).toHaveCount(4);

  for (let left = 4; left; left--) await together(table, { seat: "gm2", press: "undo", nth: 0 });
  expect([await attempts(table), await clock(table)]).toEqual([{}, 0]);
});

test("two GMs who press on different cards do not wait for each other, though one reloads just then", async ({
  sit,
}) => {
  const table = await sit({ rules: "palladium", users: ["gm", "gm2", "player"], clock: "manual" });
  for (const id of ["elf", "human"]) await together(table, ask("gm", "listen", id));
  await table.gm.stall("news", async () => {
    await act(table, [
      { seat: "gm2", press: "tellEach", nth: 0, lag: [150, 0] },
      { seat: "gm", press: "tellEach" },
    ]);
    await table.gm2.frame.waitForFunction(() => game.messages.contents[0].flags["keen-ears"].revisions);
    await act(table, [{ seat: "gm", reload: true }, { pause: 100 }]);
  });
  await expect(table.player.messages).toHaveText([/Sylvara/]);
  await together(table, { seat: "gm", press: "retry" });
  await expect(table.player.messages).toHaveText([/Sylvara/, /Aldric/]);
});

test("a GM who is taken to have stopped, and was only slow, leaves a finished card", async ({ sit }) => {
  const table = await sit({ users: ["gm", "gm2"] });
  await act(table, [{ ...ask("gm", "search", "elf"), lag: [150, 0] }, { afterWrite: true }]);
  await table.gm2.stall("writes", async () => {
    await table.gm2.evaluate(() => {
      // As if the first GM's line had dropped for a moment.
      Object.defineProperty(game.users.get("gm"), "active", { value: false });
      void game.modules.get("keen-ears").api.notice({ tokens: ["human"] });
    });
    await table.gm.frame.waitForFunction(
      () => !game.messages.contents[0].flags["keen-ears"].card.pending.writes.length,
    );
  });
  expect(flagsOn((await table.world()).messages[0]).stopped).toBeDefined();
  await expect(cards(table.gm).locator(".ke-pending")).toHaveCount(0);
  expect(await clock(table)).toBe(600);
});

test("an automatic answer yields to whatever comes while it is held, and two tabs give it once", async ({
  sit,
}) => {
  const table = await sit({ rules: "palladium", users: ["gm", "gm", "gm2", "player"], ...ANSWERS });
  const meanwhile = (...actions) =>
    together(table, ask("player", "listen", "elf", "halfling"), { advance: 1000 }, ...actions);

  await meanwhile({ seat: "player", press: "withdraw" }, { seat: "gm2", press: "decline", nth: 0 });
  expect([(await table.rolled()).length > 0, await attempts(table)]).toEqual([true, {}]);
  await meanwhile({ seat: "player", press: "withdraw" });
  expect(await attempts(table)).toEqual({ elf: 1 });
  await meanwhile({ seat: "gm2", press: "answerAll" });
  expect(await attempts(table)).toEqual({ elf: 2, halfling: 1 });
  expect((await expectBooksToBalance(table)).tellings).toHaveLength(1);

  await lagAll(table, 20);
  await table.player.update("elf", { x: 1000, y: 1200 });
  await expect(cards(table.gm2)).toHaveCount(3);
  expect(await attempts(table)).toEqual({ elf: 3, halfling: 1 });
});

test("a waiting listen is answered when the setting comes on or the active GM leaves, whoever else cannot be", async ({
  sit,
}) => {
  const world = dungeon(({ scene }) => (scene.flags = ours({ ledgers: { human: { v: 99 } } })));
  const table = await sit({ world, users: ["gm", "gm2", "player"], clock: "manual" });
  const { gm, gm2, player } = table;
  await call(player, "listen", { tokens: ["human", "elf"] });
  await gm.evaluate("game.settings.set('keen-ears', 'answerListens', true).then(() => 0)");
  await table.settled();
  await expect(requests(player)).toContainText(["Waiting", "The GM has rolled"]);
  await expect(gm.notifications).toHaveText(/history of Aldric comes from a newer version/);

  await together(table, ask("player", "listen", "halfling"), { advance: 300 }, { seat: "gm", leave: true });
  await expect(said(player).last()).toContainText("Pip hears");
  await expect(cards(gm2)).toHaveCount(2);
});

test("forged requests are not answered, and one whose character has left the door says how far", async ({
  sit,
}) => {
  const table = await sit({ users: WITH_PLAYER, ...ANSWERS });
  const { gm, player } = table;
  const forge = (member, ...changes) =>
    player.evaluate(
      (all) => Promise.all(all.map((flags) => ChatMessage.create({ whisper: ["gm"], flags }))).then(() => 0),
      changes.map((change) =>
        ours({
          request: { kind: "doors", scene: "dungeon", member, name: "X", note: "", state: "open", ...change },
        }),
      ),
    );
  await forge("halfling", { kind: "listen", door: "cryptDoor" }, { spot: { x: 9e17, y: 0 } });
  await forge("elf", {}, {}, {}, {});
  await forge("human", { kind: "listen", door: "cryptDoor", spot: { x: 850, y: 650 } });
  expect(await table.rolled()).toEqual([]);
  await expect(requests(gm).locator(".ke-warning")).toContainText([
    /could not reach/,
    /outside the scene/,
    ...Array(3).fill(/already has one waiting/),
    /Aldric has moved 20 ft/,
  ]);

  await press(gm, requests(gm).nth(2), "Roll all waiting");
  expect(await attempts(table)).toEqual({ elf: 1, human: 1 });
  await expect(
    card(gm)
      .getByText(/Aldric is 18 ft from the door/)
      .first(),
  ).toBeVisible();
});

test("two GMs' buttons, and a finder's, take effect one after the other", async ({ sit }) => {
  const table = await sit({ rules: "palladium", world: busyDungeon(), users: EVERYONE });
  const undo = { seat: "gm2", press: "undo" };
  for (const other of [
    { seat: "gm", press: "reveal" },
    { seat: "player", press: "showParty" },
  ]) {
    for (const undoLag of [10, 50, 110]) {
      await check(table, "search", { tokens: ["elf"] }, 20);
      await together(table, { seat: "gm", press: "tellFinder" });
      await together(table, { seat: "gm", lag: [30, 30] }, other, { ...undo, lag: [undoLag, 30] });
      expect((await expectBooksToBalance(table)).standing).toEqual([]);
      await lagAll(table, 0);
    }
  }
  await expect(table.player.messages).toHaveCount(0);

  await check(table, "listen", { tokens: ["elf"] });
  await call(table.gm2, "openCounters");
  await press(table.gm2, dialog(table.gm2), "New expedition");
  await act(table, [{ ...ask("gm", "search", "elf", "human"), lag: [400, 0] }]);
  await table.gm2.frame.waitForFunction(
    () => game.messages.contents.at(-1).flags["keen-ears"].card.pending.writes.length,
  );
  await table.gm2.evaluate(() =>
    [...document.querySelectorAll(".keen-ears-window form")].at(-1).requestSubmit(),
  );
  await call(table.gm2, "listen", { tokens: ["halfling"] });
  await expect(dialog(table.gm2).locator("tbody tr")).toHaveText([/Pip/]);
});

test("a refused write is made before the same search is rolled again, and does not strand Show the party", async ({
  sit,
}) => {
  const table = await sit({ world: busyDungeon(), users: WITH_PLAYER });
  const { gm, player } = table;
  table.expectError("The server refused");
  await table.failNext({ type: "Scene" });
  await check(table, "search", { tokens: ["elf"] }, 1);
  await expect(call(gm, "search", { tokens: ["elf"] })).rejects.toThrow("already searched");
  expect([await attempts(table), await clock(table)]).toEqual([{ elf: 1 }, 600]);

  for (const failure of [{ type: "Wall" }, { action: "update" }, { action: "delete" }]) {
    await press(gm, card(gm), "Tell the finder alone");
    await table.failNext(failure);
    await press(player, player.messages, "Show the party");
    if (failure.type) await press(gm, card(gm), "Retry");
    expect((await stored(table, "walls", "secretDoor")).door).toBe(1);
    await expect(gm.messages.filter({ hasText: "to be shown" })).toHaveCount(0);
    await press(gm, card(gm), "Undo");
    await check(table, "search", { tokens: ["elf"] }, 1);
  }
});

test("an answer keeps to what the GM wrote, and the repeat key to the GM's own check", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER, ...ANSWERS });
  const { gm, player, page } = table;
  await check(table, "listen", ELF, 1);
  await hint(card(gm)).fill("dice on a table");
  await press(gm, card(gm), "Tell each player");
  await player.update("dwarf", { x: 300, y: 600 });
  await table.dice(1);
  await call(player, "listen", { tokens: ["dwarf"], dialog: true });
  await box(dialog(player), "Take the helmet off").check();
  await press(player, dialog(player), "Ask");
  await expect(said(player).last()).toHaveText("At the door to the north, Borin hears dice on a table.");

  await gm.door("cryptDoor").hover();
  await gm.evaluate("window.focus()");
  await page.keyboard.press("Alt+l");
  expect(await attempts(table)).toEqual({ elf: 2, dwarf: 1 });

  await gm.select("henchman1");
  await gm.door("orcDoor").hover();
  await page.keyboard.press("Shift+L");
  await expect(dialog(gm)).toContainText("38 ft from the door");
  await page.keyboard.press("Escape");
  await gm.select();
  await gm.door("cryptDoor").hover();
  await page.keyboard.press("h");
  await expect(card(gm)).toContainText("Do they hear us?");
});

test(
  "a second rank joins a region's card, whatever another computer's clock says",
  { tag: "@v14" },
  async ({ sit }) => {
    const table = await sit({ skewMs: { gm: 3_600_000 }, clock: "manual" });
    for (const [index, id] of ["human", "halfling"].entries())
      await table.gm.move(id, [{ x: 1000 + index * 100, y: 1200 }]);
    await expect(cards(table.gm)).toHaveCount(1);
    await expect(card(table.gm).locator(".ke-row")).toHaveCount(2);
  },
);

test("in a real tomb, everyone listens and searches at once, and it comes out as it does one at a time", async ({
  sit,
}) => {
  test.skip(absent, "There are no real maps.");
  test.setTimeout(120_000);
  const places = expectations("scenes").filter(({ scene }) => scene === "lich-tomb.json");
  const ids = Object.values(CHARACTERS).flat();
  const point = ([x, y]) => ({ x, y });

  function tomb() {
    const [world, { scenes }] = [busyDungeon(), loadExports(["scenes/lich-tomb.json"], folder).world];
    const actor = (id) => world.actors.find(({ _id }) => _id === id);
    const [{ grid }] = scenes;
    actor("dwarf").items.pop();
    const orcs = places.flatMap(({ heard, unheard }) => [...heard, ...unheard]);
    const tokens = [
      ...ids.map((id) => tokenAt(id, actor(id), point(places[0].listener), grid)),
      ...orcs.map((at, index) => ({
        ...tokenAt(`orc${index}`, actor("orc"), point(at), grid),
        name: `Orc ${at}`,
      })),
    ];
    return { ...world, scenes: [{ ...scenes[0], tokens }] };
  }

  async function play(atOnce) {
    const table = await sit({ rules: "palladium", world: tomb(), users: EVERYONE, ...ANSWERS });
    const all = async (...groups) => {
      for (const actions of atOnce ? [groups.flat()] : groups) await together(table, ...actions);
    };
    await table.dice(...Array(200).fill(20));
    for (let first = 0; first < places.length; first += ids.length) {
      const here = ids.map((_, index) => places[(first + index) % places.length]);
      await lagAll(table, 0);
      for (const [index, { listener }] of here.entries())
        await table.gm.move(ids[index], [{ x: listener[0] - 64, y: listener[1] - 64 }], {
          action: "displace",
        });
      if (atOnce) await Promise.all(table.seats.map((seat, index) => seat.lag(10 * index)));
      const listen = (seat, index) => ({
        seat,
        call: "listen",
        options: { tokens: [ids[index]], door: here[index].door },
      });
      const search = (seat, index) => ({
        seat,
        call: "search",
        options: { tokens: [ids[index]], area: "room" },
      });
      await all(
        [listen("player", 0), listen("player2", 2)],
        [listen("gm", 1)],
        [listen("gm2", 3)],
        [search("gm", 3)],
      );
      await all([search("player", 0), search("player2", 2)]);
      await all(
        [{ seat: "gm", press: "answerAll" }],
        [{ seat: "gm2", press: "answerAll" }],
        [search("gm2", 1)],
      );

      const checks = (await expectBooksToBalance(table)).standing.flatMap((one) => one.checks);
      for (const [index, { heard, unheard }] of here.entries()) {
        const isTheirs = ({ character }) => character === ids[index];
        const { rows, detail } = checks.findLast(
          ({ spec, rows }) => spec.kind === "listen" && rows.some(isTheirs),
        );
        const names = detail.hearings[rows.find(isTheirs).detail.hearing].nearby.map(({ name }) => name);
        expect([...heard, ...unheard].filter((at) => names.includes(`Orc ${at}`))).toEqual(heard);
      }
    }
    const told = (await writesOf(table, "ChatMessage", "create")).flatMap(
      ({ data }) => flagsOn(data).told ?? [],
    );
    return {
      attempts: await attempts(table),
      clock: await clock(table),
      told: told.map(({ users, lines }) => `${users}: ${lines.map(({ key }) => key)}`).sort(),
    };
  }

  const busy = await play(true);
  expect(busy).toMatchObject({ attempts: { elf: 6, halfling: 6, human: 6, dwarf: 6 }, told: { length: 6 } });
  expect(busy).toEqual(await play(false));
});
