import fc from "fast-check";
import {
  behavior,
  BOTH,
  box,
  button,
  call,
  card,
  cards,
  check,
  clock,
  dialog,
  dungeon,
  enter,
  expect,
  flagsOn,
  prepared,
  press,
  regionOf,
  requests,
  said,
  select,
  stored,
  test,
  text,
  tile,
  token,
  trapActor,
  typed,
  unfold,
  WITH_PLAYER,
  writesOf,
} from "./play.js";

const secretsOn = (table) => call(table.gm, "secrets");
const secret = async (table, on, kind?) =>
  (await secretsOn(table)).find((one) => one.on === on && (!kind || one.kind === kind));
const line = (seat, name) => dialog(seat).locator(".ke-thing").filter({ hasText: name });
/** Each mark is drawn twice, the first time in black. */
const marks = async (seat) => (await seat.drawings()).length / 2;
const PIP = { tokens: ["halfling"], for: "traps" };

/** Nothing is prepared, and Pip, a thief, stands at (250, 650) with the party. */
const unprepared = (edit?) =>
  dungeon((parts) => {
    parts.scene.tiles = [];
    parts.scene.tokens = parts.scene.tokens.filter(({ _id }) => !["doorToken", "dartTrap"].includes(_id));
    parts.actor("halfling").flags = typed({ keenEars: 0, findTraps: 45 });
    edit?.(parts);
  });

const watchHook = (seat) =>
  seat.evaluate(() => {
    window.changes = [];
    Hooks.on("keenEars.secretChanged", ({ on, state, trap }) =>
      changes.push([on, state, trap].join(" ").trim()),
    );
  });

test(
  "on a scene that nobody has prepared, a thief finds a trap, keeps it, shows it and disarms it",
  BOTH,
  async ({ sit }) => {
    const world = unprepared(({ scene }) =>
      scene.tokens.push(token("darts", null, 100, 700, { name: "Poison Dart Trap", hidden: true })),
    );
    const table = await sit({ world, users: [...WITH_PLAYER, "player2"] });
    const { gm, player, player2 } = table;
    await watchHook(gm);
    const { results } = await check(table, "search", PIP, 1);
    expect(results[0].found).toEqual(["darts"]);
    await expect(card(gm)).toContainText(/Pip finds a trap.*Poison Dart Trap.*A guess/s);
    expect(await writesOf(table, "Scene")).toHaveLength(1);
    expect([await marks(player), await player.messages.count()]).toEqual([0, 0]);

    await press(gm, card(gm), "Tell the finder alone");
    await expect(said(player)).toContainText(["Pip finds a trap to the southwest."]);
    expect([await marks(player), await marks(player2), await player2.messages.count()]).toEqual([1, 0, 0]);
    await press(player, player.messages.last(), "Show the party");
    expect((await stored(table, "tokens", "darts")).hidden).toBe(false);
    await expect(button(player.messages.first(), "Show the party")).toHaveCount(0);

    await press(player, player.messages.first(), "Disarm");
    await enter(table);
    await expect(requests(gm)).toContainText(/Pip asks to disarm a trap.*Poison Dart Trap/s);
    await table.dice(45);
    await press(gm, requests(gm), "Roll all waiting");
    await expect(card(gm)).toContainText("Pip disarms the trap");
    await expect(button(player.messages.first(), "Disarm")).toHaveCount(1);
    await press(gm, card(gm), "Tell each player");
    await expect(button(player.messages.first(), "Disarm")).toHaveCount(0);
    expect(await gm.evaluate("changes")).toEqual([
      "darts found armed",
      "darts shown armed",
      "darts shown disarmed",
    ]);

    await gm.clearChat();
    await table.reload();
    expect(await secret(table, "darts")).toEqual({
      ...{ id: "darts-trap", on: "darts", kind: "majorTrap", name: "Poison Dart Trap", assumed: true },
      ...{ state: "shown", trap: "disarmed", foundBy: ["Actor.halfling"] },
    });
    expect(await clock(table)).toBe(660);
    await call(gm, "openPreparation");
    await expect(line(gm, "Poison Dart Trap")).toContainText(/Shown\s+Disarmed.*Arm it again/s);
    await expect(call(gm, "disarm", { secret: "darts-trap" })).rejects.toThrow(
      "Pip: Has already tried this trap.",
    );
  },
);

test(
  "actors, pictures, regions and active tiles are guessed, and no change to a secret shows to a player",
  BOTH,
  async ({ sit }) => {
    const hurts = {
      "monks-active-tiles": { active: true, trigger: ["enter"], actions: [{ action: "attack", data: {} }] },
    };
    const picture = (src) => ({ hidden: true, texture: { src, anchorX: 0.5, anchorY: 0.5 } });
    const world = unprepared(({ world, scene, actor }) => {
      const [blade, hoard] = [trapActor("blade"), trapActor("hoard", "loot")];
      world.actors.push(blade, hoard);
      scene.tokens.push(
        token("blade", blade, 100, 700, { hidden: true }),
        token("hoard", hoard, 100, 800, { hidden: true }),
        token("arrows", actor("orc"), 300, 400, { name: "Arrow Trap", hidden: true }),
        token("fiend", actor("orc"), 900, 400, { name: "Pit Fiend", hidden: true }),
      );
      scene.tokens = scene.tokens.filter(({ _id }) => !_id.startsWith("orc"));
      scene.tiles.push(
        tile("pit", 1000, 700, picture("pictures/spiked-pit.svg")),
        tile("overlay", 100, 100, { ...picture("pictures/spiked-pit.svg"), width: 700 }),
        tile("active", 1000, 900, { hidden: true, flags: hurts }),
        tile("rug", 600, 700),
      );
      scene.regions.push(regionOf("snare", [{ type: "circle", x: 850, y: 850, radius: 80 }]));
    });
    const table = await sit({ world, users: WITH_PLAYER });
    const { gm, player } = table;
    expect((await secretsOn(table)).map(({ on, kind, assumed }) => `${on} ${kind} ${assumed}`)).toEqual([
      "secretDoor secretDoor false",
      ...[
        "blade majorTrap",
        "hoard cache",
        "arrows majorTrap",
        "pit majorTrap",
        "active majorTrap",
        "snare majorTrap",
      ].map((one) => `${one} true`),
    ]);
    expect(await table.writes()).toEqual([]);

    const before = await player.appearance();
    const added = await call(gm, "addSecret", {
      on: "rug",
      kind: "Minor Trap",
      words: "a wire",
      springs: "3 in 6",
    });
    expect(added).toMatchObject({
      id: "rug-trap",
      kind: "minorTrap",
      springs: 3,
      state: "hidden",
      assumed: false,
    });
    await call(gm, "addSecret", { on: "wall3", kind: "secretDoor" });
    await call(gm, "updateSecret", { ...added, name: "Wire", state: "found" });
    for (const id of ["rug-trap", "wall3-door", "secretDoor-door", "snare-trap"])
      await call(gm, "removeSecret", { id });
    expect(await player.appearance()).toEqual(before);
    expect(await secret(table, "snare")).toBeUndefined();

    const { results } = await check(table, "listen", { tokens: ["elf"], door: "orcDoor" }, 1);
    expect(results[0].audible).toEqual([]);
    await check(table, "search", PIP, 1);
    await press(gm, card(gm), "Open its sheet");
    await expect(gm.window("Blade")).toBeVisible();
    await press(gm, card(gm), "Confirm");
    await expect(card(gm)).not.toContainText("A guess");
    expect(flagsOn(await stored(table, "tokens", "blade")).prep).toMatchObject({ trap: "majorTrap" });
    await check(table, "search", { tokens: ["elf"], area: "room" }, 1);
    await press(gm, card(gm), "Not a secret");
    expect(await secret(table, "hoard")).toBeUndefined();

    for (const [name, options, message] of [
      ["addSecret", { on: "nowhere", kind: "cache" }, /options.on/],
      ["addSecret", { on: "rug", kind: "pit" }, /options.kind/],
      ["addSecret", { on: "blade", kind: "minorTrap" }, /already holds/],
      ["addSecret", { on: "rug", kind: "cache", springs: 2 }, /options.springs/],
      ["addSecret", { on: "rug", kind: "clue", opens: "wall1" }, /options.opens/],
      ["addSecret", { on: "orcDoor", kind: "secretDoor" }, /Players can see that/],
      ["updateSecret", { id: "blade-trap", state: "lost" }, /options.state/],
      ["updateSecret", { id: "blade-trap", foundBy: [] }, /options.foundBy/],
      ["removeSecret", { id: "rug-trap" }, /options.id/],
      ["disarm", {}, /options.secret/],
    ])
      await expect(call(gm, name, options)).rejects.toThrow(message);
    await expect(call(player, "secrets")).rejects.toThrow(/GM/);
    await expect(call(player, "disarm", { tokens: ["halfling"], secret: "blade-trap" })).rejects.toThrow(
      /must be a trap/,
    );
  },
);

test(
  "disarming switches off what fires a trap, and arming it again restores just that",
  BOTH,
  async ({ sit }) => {
    const flags = {
      "monks-active-tiles": { active: true, trigger: "enter", actions: [{ action: "attack", data: {} }] },
    };
    const behaviors = [
      behavior("halt", "pauseGame"),
      behavior("old", "executeMacro", { disabled: true }),
      behavior("chute", "teleportToken"),
    ];
    const world = unprepared(({ scene }) => {
      scene.tiles.push(tile("blades", 100, 700, { hidden: true, flags }));
      scene.regions = [
        regionOf("pit", [{ type: "rectangle", x: 300, y: 700, width: 100, height: 100 }], { behaviors }),
      ];
    });
    const table = await sit({ world, users: WITH_PLAYER });
    const { gm, player } = table;
    const off = async () =>
      (await stored(table, "regions", "pit")).behaviors
        .filter(({ disabled }) => disabled)
        .map(({ _id }) => _id);
    const active = async () => (await stored(table, "tiles", "blades")).flags["monks-active-tiles"].active;

    await check(table, "search", PIP, 1);
    await check(table, "disarm", { secret: "blades-trap" }, 1);
    expect(await active()).toBe(false);
    await press(gm, card(gm), "Undo");
    expect(await active()).toBe(true);
    await gm.update("blades", { "flags.monks-active-tiles.active": false });
    await expect(cards(gm).first()).toContainText("Disarmed");

    await call(gm, "openPreparation");
    await press(gm, line(gm, "Pit"), "Disarm");
    await table.dice(1);
    await enter(table);
    expect(await off()).toEqual(["halt", "old"]);
    await press(gm, card(gm), "Disable Chute");
    await expect(card(gm)).not.toContainText("Still on");
    await press(gm, line(gm, "Pit"), "Arm it again");
    await expect(dialog(gm)).toContainText("Inside it now: Sylvara");
    await enter(table);
    expect(await off()).toEqual(["old"]);

    await press(gm, line(gm, "Pit"), "Spring it");
    await expect(said(player)).toHaveText(["A trap goes off!"]);
    expect([await marks(player), await secret(table, "pit")]).toMatchObject([
      1,
      { state: "shown", trap: "sprung" },
    ]);
  },
);

test("a region is shown when the GM makes it visible, and not because it always was", async ({ sit }) => {
  const square = [{ type: "rectangle", x: 300, y: 700, width: 100, height: 100 }];
  const world = unprepared(({ scene }) => {
    scene.regions = [{ ...regionOf("moss", square), visibility: 2, flags: prepared({ trap: "majorTrap" }) }];
  });
  const table = await sit({ world });
  const states = [(await secret(table, "moss")).state];
  for (const visibility of [1, 2, 1]) {
    await table.gm.update("moss", { visibility });
    states.push((await secret(table, "moss")).state);
  }
  expect(states).toEqual(["hidden", "hidden", "shown", "hidden"]);
});

test("a door's state, history and lever outlast its wall being drawn again", async ({ sit }) => {
  const world = unprepared(({ scene }) =>
    scene.tiles.push(tile("lever", 600, 1000, { flags: prepared({ clue: true, opens: "secretDoor" }) })),
  );
  const table = await sit({ rules: "x-in-6", world, users: WITH_PLAYER });
  const { gm, player } = table;
  await check(table, "listen", { tokens: ["elf"], door: "orcDoor" }, 6);
  await gm.update("human", { x: 700, y: 1000 });
  await check(table, "search", { tokens: ["human"] }, 1);

  const ids = await gm.redrawWalls();
  await expect(call(gm, "listen", { tokens: ["elf"], door: ids.orcDoor })).rejects.toThrow(
    /already listened/,
  );
  expect(await secret(table, ids.secretDoor)).toMatchObject({ id: "secretDoor-door", state: "found" });
  expect((await secret(table, "lever")).opens).toBe(ids.secretDoor);
  await press(gm, card(gm), "Reveal: Secret door");
  await expect(player.door(ids.secretDoor)).toBeVisible();

  await gm.update(ids.secretDoor, { door: 2 });
  expect([await marks(player), (await secret(table, ids.secretDoor)).state]).toEqual([0, "found"]);
  await press(gm, card(gm), "Open it");
  expect(await stored(table, "walls", ids.secretDoor)).toMatchObject({ door: 1, ds: 1 });
});

test("what the GM changes by hand keeps its words, and its modifier stays for finding it", async ({
  sit,
}) => {
  const world = unprepared(({ scene, wall }) => {
    wall("secretDoor").flags = prepared({ modifier: 4, words: "a draught", trap: "minorTrap" });
    wall("orcDoor").flags = prepared({ trap: "minorTrap", words: "a needle" });
    scene.tiles.push(tile("chest", 100, 700, { flags: prepared({ cache: true, words: "a false bottom" }) }));
  });
  const table = await sit({ rules: "palladium", world });
  const { gm } = table;
  const words = async (on) =>
    (await secretsOn(table))
      .filter((one) => one.on === on)
      .map(({ kind, words, state }) => [kind, words, state]);

  await gm.update("secretDoor", { door: 1 });
  await gm.update("orcDoor", { door: 2 });
  const config = await gm.openConfig("chest");
  await select(config, "Trap").selectOption("minorTrap");
  await config.locator("[type=submit]").click();
  expect([await words("secretDoor"), await words("orcDoor"), await words("chest")]).toEqual([
    [
      ["secretDoor", "a draught", "shown"],
      ["minorTrap", undefined, "hidden"],
    ],
    [
      ["secretDoor", undefined, "hidden"],
      ["minorTrap", "a needle", "hidden"],
    ],
    [
      ["minorTrap", undefined, "hidden"],
      ["cache", "a false bottom", "hidden"],
    ],
  ]);
  await gm.update("human", { x: 700, y: 1000 });
  await check(table, "listen", { tokens: ["human"], door: "secretDoor" }, 10);
  await expect(card(gm)).toContainText("This door has an armed trap");
  await expect(card(gm)).not.toContainText("Prepared modifier");

  const region = await gm.openRegionConfig("gallery");
  await box(region, "Clue").check();
  await region.locator("[type=submit]").click();
  expect((await secret(table, "gallery")).kind).toBe("clue");
});

test("the window edits a secret, marks it found with no roll, and an object is searched in two actions", async ({
  sit,
}) => {
  const world = unprepared(({ scene }) => {
    scene.tiles.push(tile("tapestry", 100, 700, { flags: prepared({ cache: true }) }));
    scene.tokens.push(token("barrel", null, 200, 800));
  });
  const table = await sit({ world, users: WITH_PLAYER });
  const { gm, player } = table;
  await press(gm, await gm.openHud("barrel"), "Search it");
  await enter(table);
  await gm.select();
  await gm.door("orcDoor").hover();
  await table.page.keyboard.press("Shift+K");
  await table.settled();
  await enter(table);
  expect(await clock(table)).toBe(240);

  await call(gm, "openPreparation");
  await expect(dialog(gm).locator(".ke-thing:visible")).toHaveCount(2);
  await expect(await unfold(dialog(gm).locator(".ke-search").last())).toContainText("Barrel");
  await line(gm, "Hiding place").getByRole("checkbox").check();
  await expect(dialog(gm).locator("fieldset :is(input, select):visible")).toHaveCount(3);
  await text(dialog(gm), "Name").fill("<b>Niche</b>");
  await text(dialog(gm), "Words").fill("a niche behind the tapestry");
  await dialog(gm).getByText("More", { exact: true }).click();
  await select(dialog(gm), "Mark as found by").selectOption({ label: "Aldric" });
  await select(dialog(gm), "Add a secret here").selectOption("minorTrap");
  const rolled = await table.rolled();
  await press(gm, dialog(gm), "Save");
  await expect(line(gm, "<b>Niche</b>")).toContainText("Found by Aldric");
  await expect(line(gm, "Minor trap")).toContainText(/Hidden\s+Armed/);
  await press(gm, line(gm, "Niche"), "Tell the finder alone");
  await expect(said(player)).toContainText(["Aldric finds a niche behind the tapestry."]);
  await press(player, player.messages.last(), "Show the party");
  await expect(line(gm, "Niche")).toContainText("Shown");

  await select(dialog(gm), "Kind").selectOption("clue");
  await press(gm, dialog(gm), "Save");
  expect((await secretsOn(table)).slice(1).map(({ kind, name }) => [kind, name])).toEqual([
    ["cache", "<b>Niche</b>"],
    ["clue", undefined],
  ]);
  expect(await table.rolled()).toEqual(rolled);

  await gm.remove("tapestry");
  expect(await marks(player)).toBe(0);
});

const moves = [
  "search",
  "tell",
  "show",
  "reveal",
  "overrule",
  "disarm",
  "undo",
  "hide",
  "unhide",
  "redraw",
  "clear",
  "reload",
];

test("in any order of play, the map, the marks, the cards and secrets() agree", async ({ sit }) => {
  test.setTimeout(180_000);
  const move = fc.tuple(
    fc.constantFrom("search", "search", "search", "tell", "hide", ...moves),
    fc.boolean(),
    fc.nat(),
  );
  const texture = { src: "pictures/spiked-pit.svg", anchorX: 0.5, anchorY: 0.5 };
  const world = unprepared((parts) => {
    parts.scene.tiles.push(tile("pit", 600, 1000, { hidden: true, texture }));
    Object.assign(parts.token("halfling"), { x: 700, y: 1000 });
  });
  const table = await sit({ rules: "palladium", world, users: WITH_PLAYER });
  const { gm, player } = table;
  let wall = "secretDoor";
  const seen = new Set();

  /** By keyboard, which is never held back as a stray click is. */
  async function pressAny(seat, action, pick) {
    const buttons = seat.locator(`#chat [data-do="${action}"]`);
    const count = await buttons.count();
    if (count) await (await unfold(buttons.nth(pick % count))).press("Enter");
    await table.settled();
  }

  for (const [name, ofDoor, pick] of fc.sample(move, { seed: 1979, numRuns: 60, unbiased: true })) {
    const on = ofDoor ? wall : "pit";
    const setHidden = (hidden) => gm.update(on, ofDoor ? { door: hidden ? 2 : 1 } : { hidden });
    await {
      search: () => check(table, "search", { ...PIP, for: ofDoor ? "doors" : "traps" }, pick % 4 ? 20 : 1),
      tell: () => pressAny(gm, ofDoor ? "tellEach" : "tellFinder", pick),
      show: () => pressAny(player, "showParty", pick),
      disarm: () =>
        check(table, "disarm", { secret: "pit-trap", tokens: ["halfling"], waive: true }, 1).catch(() => 0),
      hide: () => setHidden(true),
      unhide: () => setHidden(false),
      redraw: async () => (wall = (await gm.redrawWalls())[wall]),
      clear: () => gm.clearChat(),
      reload: () => table.reload(),
    }[name]?.();
    if (["reveal", "overrule", "undo"].includes(name)) await pressAny(gm, name, pick);

    const all = await secretsOn(table);
    const events = flagsOn((await table.world()).scenes[0])?.secrets?.events ?? {};
    const marked = [];
    for (const on of [wall, "pit"]) {
      const secret = all.find((each) => each.on === on);
      const state = secret?.state ?? "shown";
      const isTold = state === "found" && events[secret.id].some(({ type }) => type === "told");
      const document = await stored(table, on === "pit" ? "tiles" : "walls", on);
      seen.add(`${state} ${isTold}`);
      marked.push(isTold);
      expect(state !== "shown", `after ${name}`).toBe(on === "pit" ? document.hidden : document.door === 2);
      const buttons = (seat, action) =>
        seat.locator(`#chat [data-do="${action}"][data-secret="${secret?.id}"]`);
      if (state === "shown") await expect(buttons(gm, "reveal")).toHaveCount(0);
      if (!isTold) await expect(buttons(player, "showParty")).toHaveCount(0);
      if (secret?.trap !== "armed") await expect(buttons(gm, "spring")).toHaveCount(0);
    }
    const drawn = JSON.stringify(await player.drawings());
    expect([drawn.includes("750"), drawn.includes("650")]).toEqual(marked);
  }
  expect([...seen].sort()).toEqual(["found false", "found true", "hidden false", "shown false"]);
});
