import { readFileSync } from "node:fs";
import index from "../../packs/_source/index.json" with { type: "json" };
import { docExamples } from "../doc-examples.js";
import {
  attempts,
  call,
  card,
  cards,
  check,
  clock,
  dungeon,
  expect,
  press,
  requests,
  said,
  test,
  token,
  WITH_PLAYER,
} from "./play.js";

test("the examples in the docs do what they say", async ({ sit }) => {
  const { gm } = await sit();
  const examples = docExamples.filter(({ inNode, needsModule }) => !inNode && !needsModule);
  expect(examples).toHaveLength(5);
  for (const { code } of examples) {
    const shown = await gm.evaluate(
      `(async () => { const all = [], shows = (...pair) => all.push(pair); ${code}; return all; })()`,
    );
    expect(shown).not.toHaveLength(0);
    for (const [value, expected] of shown) expect(value).toEqual(expected);
  }
  expect(
    await gm.evaluate("game.modules.get('keen-ears').api.rules.chance({ rules: 'adnd2e', task: 'listen' })"),
  ).toBe(0.15);
});

test("a bad argument is named, and nothing is rolled", async ({ sit }) => {
  const table = await sit();
  for (const [task, options, message] of [
    ["listen", "elf", "options must be an object"],
    ["listen", { token: "elf" }, "options.token is not an option of listen"],
    ["listen", { tokens: "elf" }, "options.tokens must be an array"],
    ["listen", { tokens: ["elf", 7] }, "options.tokens[1] must be a token"],
    ["listen", { tokens: ["elf"], door: "wall1" }, "options.door must be a door"],
    ["listen", { question: "why" }, "options.question must be one of"],
    ["listen", { waive: "maybe" }, "options.waive must be true or false"],
    ["search", { scene: "atlantis" }, "options.scene must be a scene"],
    ["search", { for: "gold" }, "options.for must be one of doors, traps"],
    ["search", { note: "x".repeat(501) }, "options.note must be text of at most 500"],
    ["listen", { dialog: true, door: "nope" }, "options.door must be a door"],
    ["listen", { tell: "all" }, "options.tell must be one of each, party"],
    ["rest", { scen: "x" }, "options.scen is not an option of rest"],
    ["openCounters", { scene: "atlantis" }, "options.scene must be a scene"],
    ["notice", { sense: "touch" }, "options.sense must be one of"],
    ["notice", { tokens: [] }, "Pick at least one character"],
  ]) {
    await expect(call(table.gm, task, options)).rejects.toThrow(message);
  }
  expect([await table.rolled(), await table.writes()]).toEqual([[], []]);
  await expect(table.gm.windows).toHaveCount(0);
});

test("`tell` sends the results at once, and the summary says how long the check took", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  const listen = await check(table, "listen", { tokens: [], door: "orcDoor", tell: "party" }, 20, 20, 20);
  const search = await check(table, "search", { tokens: ["elf"], tell: "each" });
  const guard = await check(table, "listen", { tokens: ["orc1"], tell: "party" });
  expect([listen.seconds, search.seconds, guard.seconds, await clock(table)]).toEqual([60, 600, 0, 660]);
  await expect(said(table.player)).toHaveText([
    "At the door to the north, Pip, Aldric, and Sylvara hear nothing.",
    "Close by, Sylvara finds nothing.",
  ]);
  expect(
    (await table.world()).messages.flatMap(({ whisper }) => whisper.filter((id) => id === "player")),
  ).toHaveLength(1);
  await press(table.gm, cards(table.gm).first(), "Undo");
  await expect(said(table.player)).toHaveText(["Close by, Sylvara finds nothing."]);
});

test("200 characters make one check, and 201 are refused", async ({ sit }) => {
  const tokens = Array.from({ length: 201 }, (_, index) => `extra${index}`);
  const world = dungeon(({ scene, actor }) =>
    scene.tokens.push(...tokens.map((id) => token(id, actor("orc"), 300, 300))),
  );
  const table = await sit({ world });
  await expect(call(table.gm, "notice", { tokens })).rejects.toThrow(
    "options.tokens must hold at most 200 characters, but is 201",
  );
  expect((await call(table.gm, "notice", { tokens: tokens.slice(1) })).results).toHaveLength(200);
});

test("called by a player it makes a request, for their own characters only", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  await expect(call(player, "listen", { tokens: ["elf", "orc1"] })).rejects.toThrow("You do not own Orc.");
  await expect(call(player, "notice", { tokens: ["elf"] })).rejects.toThrow("Only a GM can do that.");
  expect(await call(player, "search", { tokens: ["elf"], note: "the floor", modifier: 50 })).toEqual({
    requestIds: [expect.any(String)],
  });
  await expect(requests(gm)).toContainText("Sylvara asks to search for doors. the floor");
  expect(await table.rolled()).toEqual([]);
});

test("each macro in the packs does its job", async ({ sit }) => {
  const table = await sit({ selected: ["elf"] });
  const { gm } = table;
  const macros = Object.fromEntries(
    [...index.macros, ...index["gm-macros"]].map(({ name, script }) => [name, script]),
  );
  const run = (name) =>
    gm.evaluate(`(async () => { ${readFileSync(`packs/_source/${macros[name]}`, "utf8")} })()`);
  for (const [name, title] of Object.entries({
    Listen: "Listen",
    Search: "Search",
    "Search this room": "Search",
    "Doors and traps": "Doors and traps",
    Notice: "Notice",
    "Reset history": "History of attempts",
    "Party senses": "Party senses",
    "Check this installation": "installation report",
  })) {
    await run(name);
    await expect(gm.window(title)).toBeVisible();
  }
  for (let round = 0; round < 3; round++) await check(table, "listen");
  await run("Rest");
  await check(table, "listen");
  await expect(card(gm)).toContainText("Strain 1/3");
  expect([await attempts(table), await clock(table)]).toEqual([{ elf: 4 }, (3 + 5 + 1) * 60]);
});
