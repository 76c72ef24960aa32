import {
  BOTH,
  call,
  card,
  dialog,
  diceFor,
  dungeon,
  enter,
  expect,
  monster,
  press,
  requests,
  said,
  status,
  test,
  token,
  typed,
  WITH_PLAYER,
} from "./play.js";

const noOrcs = ({ scene }) => (scene.tokens = scene.tokens.filter(({ actorId }) => actorId !== "orc"));
const noSecretDoor = ({ wall }) => (wall("secretDoor").door = 0);

/** Each is an edit to the dungeon and a roll for each round. All must look the same to the player. */
function listens(rules) {
  // Only 2e needs an earlier failure, and x-in-6 allows no second try.
  const rounds = (...rolls) => (rules === "adnd2e" ? rolls : rolls.slice(1));
  const good = rounds("good", "good");
  function undead(parts) {
    noOrcs(parts);
    parts.scene.tokens.push(token("ghoul", monster("skeleton", "undead"), 300, 300));
  }
  return {
    "a failed roll": [undefined, rounds("bad", "bad")],
    "an empty room behind an unprepared door": [noOrcs, good],
    "a room of undead": [undead, good],
    "a room of sleepers": [({ actor }) => (actor("orc").effects = status("sleep")), good],
    ...(rules === "adnd2e" && { "a secret lockout": [undefined, ["bad", "good"]] }),
    ...(rules === "adnd1e" && {
      "secret hearing loss": [
        ({ actor }) => (actor("elf").flags = typed({ keenEars: 0, hearingLoss: true })),
        good,
      ],
    }),
  };
}

const searches = {
  "a failed roll": [undefined, ["bad", "bad"]],
  "blank wall": [noSecretDoor, ["good", "good"]],
  "a door that an earlier search covered": [undefined, ["bad", "good"]],
};

/** What the player sees, with sheet and dialog open, before and after each telling. */
async function watch(sit, options, task, [edit, rolls]) {
  const table = await sit({ ...options, world: dungeon(edit), users: WITH_PLAYER });
  const { gm, player } = table;
  const sheet = await player.openSheet("elf");
  const seen = [];
  for (const [round, roll] of rolls.entries()) {
    // Both spots reach the secret door, and they are too far apart to be one place.
    if (task === "search") await gm.update("elf", { x: round ? 850 : 550, y: 1000 });
    await call(player, task, { tokens: ["elf"] });
    await sheet.locator(`[data-do=${task}]`).dispatchEvent("click");
    await table.dice(...diceFor(options.rules, task)[roll]);
    await press(gm, requests(gm).last(), "Roll for it");
    await enter(table);
    await expect(dialog(player)).toContainText("Sylvara");
    seen.push(await player.appearance());
    await press(gm, card(gm), "Tell each player");
    seen.push(await player.appearance());
  }
  const messages = await said(player).allInnerTexts();
  await table.player.leave();
  await table.gm.leave();
  return { seen, messages };
}

const firstLine = ({ message }) => message.split("\n")[0];

async function expectNoTells(sit, options, task, scenarios) {
  test.slow();
  let first;
  for (const [name, scenario] of Object.entries(scenarios)) {
    const { seen, messages } = await watch(sit, options, task, scenario);
    const round = [
      expect.stringContaining("The GM has rolled"),
      task === "listen"
        ? "At the door to the north, Sylvara hears nothing."
        : "Close by, Sylvara finds nothing.",
    ];
    expect(messages, `the chat after ${name}`).toEqual(scenario[1].flatMap(() => round));
    expect(seen.at(-1).sounds, `the sounds after ${name}`).toEqual([]);
    expect(seen, `the page after ${name}`).toEqual((first ??= seen));
  }
}

// These two have secrets of their own. The unit tests compare what is told under every rule set.
for (const rules of ["adnd1e", "adnd2e"]) {
  test(`listening has no tells: ${rules}`, ({ sit }) =>
    expectNoTells(sit, { rules }, "listen", listens(rules)));
}

test("searching has no tells", ({ sit }) => expectNoTells(sit, { rules: "adnd1e" }, "search", searches));

test("a player's dialog and refusals are the same beside a secret door and a wall", async ({ sit }) => {
  async function beside(edit) {
    const { player, gm, page } = await sit({ world: dungeon(edit), users: WITH_PLAYER });
    await gm.update("elf", { x: 700, y: 1000 });
    const seen = [await call(player, "listen", { tokens: ["elf"], door: "secretDoor" }).catch(firstLine)];
    for (const name of ["Listen", "Search"]) {
      await press(player, await player.openHud("elf"), name);
      seen.push(await player.appearance());
      await page.keyboard.press("Enter");
      await player.table.settled();
      seen.push(await player.appearance());
    }
    await expect(dialog(player).getByRole("alert")).toContainText("already has a request waiting");
    return seen;
  }
  expect(await beside()).toEqual(await beside(noSecretDoor));
});

for (const [fault, change] of Object.entries({ "is public": "whisper: []", "has a roll": "rolls: [{}]" })) {
  test(`these tests fail if the card ${fault}`, async ({ sit }) => {
    const beforeInit = `
      const { create } = ChatMessage;
      ChatMessage.create = (data) => create(data.flags["keen-ears"].card ? { ...data, ${change} } : data);`;
    await expect(
      expectNoTells(sit, { rules: "adnd2e", beforeInit }, "listen", listens("adnd2e")),
    ).rejects.toThrow("the chat after a failed roll");
  });
}

test("a card names its own audience, so that the GM's chat mode cannot change it", BOTH, async ({ sit }) => {
  const { gm } = await sit({
    settings: { "core.rollMode": "publicroll", "core.messageMode": "public" },
    beforeInit() {
      const { create } = ChatMessage;
      ChatMessage.create = (...args) => create(...(window.created = args));
    },
  });
  await call(gm, "listen", { door: "orcDoor" });
  // Foundry applies a mode only when it is given one, in a second argument.
  expect(await gm.evaluate("created")).toEqual([expect.objectContaining({ whisper: ["gm", "gm2"] })]);
});
