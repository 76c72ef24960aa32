/** The GM's labels, and what is hidden, stay off the players' screens. */
import {
  box,
  button,
  call,
  card,
  check,
  dialog,
  diceFor,
  dungeon,
  ELF,
  enter,
  expect,
  hint,
  openMore,
  prepared,
  press,
  requests,
  RULES,
  said,
  shiftClick,
  stored,
  test,
  ticked,
  token,
  WITH_PLAYER,
} from "./play.js";

const LABEL = /zq[a-z]+/i;

/** Every creature, trap and hidden thing has a name that nothing else has. */
const labelled = () =>
  dungeon(({ scene, actor, token: placed }) => {
    for (const id of ["orc", "skeleton"]) actor(id).name = `Zq${id}kind ${id}`;
    for (const id of ["orc1", "orc2", "orc3", "skeleton1", "skeleton2"])
      placed(id).name = `Zq${id} (traitor)`;
    const marker = (id, x, prep) =>
      token(id, null, x, 700, {
        name: `Zq${id}`,
        hidden: true,
        flags: prepared({ ...prep, name: "Zqname", note: "Zqnote" }),
      });
    scene.tokens.push(marker("needle", 400, { trap: "minorTrap" }), marker("panel", 200, { door: true }));
    Object.assign(placed("halfling"), { name: "Zqspy", hidden: true, actorId: "orc", actorLink: false });
    placed("orc1").hidden = true;
  });

/** The map shows the names of the tokens on it, as Foundry might; the rest of the page is ours. */
const pageOf = (seat) =>
  seat.evaluate(() =>
    [...document.body.querySelectorAll(":scope > :not(#stage)")].map((part) => part.outerHTML).join(),
  );

for (const rules of RULES) {
  test(`no check, question or button names a creature or hidden thing to a player: ${rules}`, async ({
    sit,
  }) => {
    test.slow();
    const table = await sit({ rules, world: labelled(), users: WITH_PLAYER });
    const { gm, player } = table;
    const { good } = diceFor(rules);
    const lucky = () => table.dice(...good, ...good, ...good);
    const everyone = { tokens: ["elf", "halfling", "orc1"], waive: true };

    async function pressEverything() {
      for (const name of [
        "Another hint",
        "Offer a decoy",
        "Mislead",
        "Tell the finder alone",
        "Tell each player",
        "Reveal",
        "Overrule",
        "Overrule",
        "Tell the party",
        "Do they hear us?",
        "Mark them alerted",
      ]) {
        const found = button(card(gm), name).first();
        if (await found.count()) await found.dispatchEvent("click");
        await table.settled();
        expect(await pageOf(player), name).not.toMatch(LABEL);
      }
    }

    await call(player, "listen", { tokens: ["elf"], dialog: true });
    await enter(table);
    await lucky();
    await press(gm, requests(gm), "Roll for it");
    await enter(table);
    await pressEverything();
    for (const [task, options] of [
      ["listen", { door: "orcDoor", clarity: "clear" }],
      ["listen", { door: "orcDoor", clarity: "distorted" }],
      ["search", { for: "doors" }],
      ["search", { for: "traps" }],
      ["search", { for: "both", area: "room", thorough: true }],
      ["notice", { opposingSkill: 3 }],
    ]) {
      await lucky();
      await check(table, task, { ...everyone, ...options });
      await pressEverything();
    }
    for (const question of rules === "adnd2e"
      ? ["number", "race", "nature", "direction", "movement", "conversation"]
      : []) {
      await check(table, "listen", { ...ELF, waive: true, clarity: "clear", question, tell: "each" }, 1);
      await expect(said(player).last()).not.toContainText("hears nothing");
    }
    await expect(said(player).filter({ hasText: /Sylvara finds a/ })).not.toHaveCount(0);
    expect(await pageOf(player)).not.toMatch(LABEL);
    expect(await pageOf(gm)).toMatch(LABEL);
  });
}

test("a selected monster does not displace the party at a door, but can be ticked", async ({ sit }) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  await press(gm, await gm.openHud("orc1"), "Resting");
  await shiftClick(gm, "orcDoor");
  await expect(ticked(gm)).toHaveText(["Sylvara", "Pip", "Aldric"]);
  await openMore(gm);
  await box(dialog(gm), "Orc").first().check();
  await press(gm, dialog(gm), "Roll");
  await expect(card(gm).locator(".ke-row")).toHaveCount(4);
  await press(gm, card(gm), "Tell the party");
  await expect(said(player)).toHaveText(/Sylvara/);
  await expect(said(player)).not.toContainText("Orc");
});

test("a hidden player character is left out of what the party is told", async ({ sit }) => {
  const table = await sit({
    users: WITH_PLAYER,
    world: dungeon(({ token }) => (token("halfling").hidden = true)),
  });
  await check(table, "listen", { tokens: ["elf", "halfling"] }, 20, 20);
  await press(table.gm, card(table.gm), "Tell the party");
  await expect(said(table.player)).toHaveText("At the door to the north, Sylvara hears nothing.");
});

test("revealing a secret door's trap leaves the door secret, and undoing a reveal shuts it", async ({
  sit,
}) => {
  const world = dungeon(({ token, wall }) => {
    Object.assign(token("elf"), { x: 700, y: 1000 });
    wall("secretDoor").flags = prepared({ trap: "minorTrap" });
  });
  const table = await sit({ world, users: WITH_PLAYER });
  const { gm, player } = table;
  await check(table, "search", { tokens: ["elf"], for: "traps" }, 1);
  await press(gm, card(gm), "Reveal: Minor trap");
  await expect(said(player)).toHaveText("Close by, Sylvara finds a trap to the south.");
  await expect(player.door("secretDoor")).toHaveCount(0);

  await check(table, "search", { tokens: ["elf"] }, 1);
  await press(gm, card(gm), "Reveal");
  await player.door("secretDoor").click();
  await press(gm, card(gm), "Undo");
  expect(await stored(table, "walls", "secretDoor")).toMatchObject({ door: 2, ds: 0 });
});

test("a huge hint is refused, and a huge name is cut short", async ({ sit }) => {
  const world = dungeon(({ token }) => (token("orc1").name = `Orc${" ".repeat(100_000)}x`));
  const table = await sit({ world, rules: "adnd2e" });
  const { gm } = table;
  await check(table, "listen", { ...ELF, clarity: "clear" }, 1);
  await hint(card(gm)).evaluate((box) => (box.value = "la ".repeat(350_000)));
  await button(card(gm), "Tell the party").dispatchEvent("click");
  await expect(gm.notifications).toContainText("That is 1050000 characters long, and the limit is 2000.");
  expect(JSON.stringify((await table.world()).messages).length).toBeLessThan(10_000);
});
