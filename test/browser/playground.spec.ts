/** Tests of the stand-in itself, with an empty module in place of Keen Ears. */
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadExports } from "../../tools/load-exports.js";
import { BOTH } from "./play.js";
import {
  actor,
  behavior,
  character,
  demoWorld,
  door,
  expect,
  regionOf,
  scene,
  sound,
  test as base,
  tile,
  token,
  trapActor,
  world,
  type TableOptions,
} from "./table.js";

const moduleFolder = fileURLToPath(new URL("../playground/empty-module", import.meta.url));
const test = base.extend({
  open: ({ open }, use) => use((options?: TableOptions) => open({ moduleFolder, ...options })),
});

test(
  "a missing member throws but can be tested for, and a missing string is an error",
  BOTH,
  async ({ open, generation }) => {
    const table = await open({ users: ["gm"], without: ["CONFIG.Canvas.doorControlClass"] });
    const { gm } = table;
    await expect(gm.evaluate("game.socket")).rejects.toThrow("no game.socket");
    await expect(gm.evaluate("CONFIG.Canvas.doorControlClass")).rejects.toThrow("doorControlClass");
    await expect(gm.evaluate("new Roll('1d6').evaluate()")).rejects.toThrow("allowInteractive");
    expect(await gm.evaluate("'levels' in canvas.scene.walls.get('orcDoor')")).toBe(generation === 14);
    expect(await gm.evaluate("'level' in canvas")).toBe(generation === 14);
    expect(await gm.evaluate("canvas.scene.tiles.get('trap').x")).toBe(generation === 14 ? 750 : 700);

    await gm.evaluate("game.i18n.localize('NO.such')");
    expect(table.unexpectedErrors).toEqual(["Missing translation: NO.such"]);
    table.expectError("NO.such");
  },
);

test("a player opens doors and moves their own tokens, and sees and writes no secrets", async ({ open }) => {
  const { player, gm, writes } = await open();
  await expect(gm.door("secretDoor")).toBeVisible();
  await expect(player.door("secretDoor").or(player.tile("trap")).or(player.token("orc1"))).toHaveCount(0);
  await expect(player.update("Scene.dungeon", { "flags.a.b": 1 })).rejects.toThrow("lacks permission");
  await expect(player.update("orc1", { x: 0 })).rejects.toThrow("lacks permission");
  await expect(player.evaluate("ChatMessage.create({ author: 'gm' })")).rejects.toThrow("lacks permission");

  await player.door("orcDoor").click();
  await player.token("elf").click();
  await player.table.page.keyboard.press("ArrowDown");
  expect(await writes()).toMatchObject([
    { user: "player", type: "Wall", data: { ds: 1 } },
    { user: "player", type: "Token", data: { y: 800 } },
  ]);
});

test("a whisper leaves no trace on a player's page, unless it has dice", async ({ open }) => {
  const { gm, player } = await open();
  const before = await player.appearance();
  await gm.evaluate("ChatMessage.create({ content: '<b onclick=x>Orcs</b><svg/>', whisper: ['gm'] })");
  expect(await gm.messages.locator(".message-content").innerHTML()).toBe("<b>Orcs</b>");
  expect(await player.appearance()).toEqual(before);

  await gm.evaluate("ChatMessage.create({ content: '[[1d20]]', whisper: ['gm'] })");
  expect((await player.appearance()).sounds).toEqual(["dice"]);
  await gm.evaluate("ChatMessage.create({ content: 'Orcs', whisper: ['gm'], rolls: [{}] })");
  await expect(player.messages).toContainText(["privately rolled"]);
});

test("dice can be queued and writes failed, and the world outlives a reload", async ({ open }) => {
  const table = await open({ users: ["gm", "gm"] });
  await table.dice(2, 5);
  const roll = "new Roll('2d6').evaluate({ allowInteractive: false }).then((roll) => roll.total)";
  expect(await table.gm.evaluate(roll)).toBe(7);
  await table.failNext({ type: "Clock", skip: 1 });
  await table.gm.evaluate("game.time.advance(60)");
  await expect(table.gm.evaluate("game.time.advance(60)")).rejects.toThrow("refused");

  await table.reload();
  await table.gm.reload();
  for (const seat of table.seats) {
    expect(await seat.evaluate("[game.time.worldTime, game.user.isActiveGM]")).toEqual([60, true]);
  }
  const player = await table.join("player");
  for (const seat of table.seats.slice(0, 2)) await seat.leave();
  expect(await player.evaluate("game.users.activeGM")).toBeNull();

  await table.page.getByRole("button", { name: "Start over" }).click();
  await expect(table.gm.locator("#clock")).toHaveText("Day 1, 00:00:00");
});

test("the clock passes its options on, and a held write is never answered", async ({ open }) => {
  const beforeInit = `window.heard = [];
    Hooks.on("updateWorldTime", (time, delta, options) => heard.push([time, options.by]))`;
  const table = await open({ users: ["gm", "gm2"], beforeInit });
  const { gm, gm2 } = table;
  const advance = async (seconds, by) => {
    await gm.evaluate(
      `void game.time.advance(${seconds}, { by: "${by}" }).finally(() => heard.push("answer"))`,
    );
    await table.settled();
  };
  await table.holdNext({ type: "Clock" });
  await advance(1, "lost");
  await table.holdNext({ type: "Clock", applied: true });
  await advance(20, "unheard");
  await advance(300, "plain");
  expect(await gm.evaluate("heard")).toEqual([[300, "plain"], "answer"]);
  expect(await gm2.evaluate("heard")).toEqual([
    [20, "unheard"],
    [300, "plain"],
  ]);
});

test("a collapsed sidebar shows a new message as a notification, for five seconds", async ({ open }) => {
  const beforeInit = `Hooks.on("renderChatMessageHTML", (message, element) => element.append("Hooked"))`;
  const table = await open({ users: ["gm"], beforeInit, clock: "manual" });
  const { gm } = table;
  const say = (content) => gm.evaluate((content) => void ChatMessage.create({ content }), content);
  await say("One");
  await say("Two");
  await table.settled();
  await gm.evaluate("game.messages.contents[0].delete()");
  await gm.evaluate("game.messages.contents[0].update({ content: 'Three' })");
  const appearance = await gm.appearance();
  expect(appearance.notified).toEqual([expect.stringContaining("One"), expect.stringContaining("Two")]);
  await expect(gm.chatNotifications).toHaveText([/Three\s*Hooked/]);
  await expect(gm.messages).toBeHidden();
  await expect(gm.notifications.or(gm.windows)).toHaveCount(0);
  await table.advance(4999);
  await expect(gm.chatNotifications).toHaveCount(1);
  await table.advance(1);
  await expect(gm.chatNotifications).toHaveCount(0);
  expect(await gm.appearance()).toEqual(appearance);

  await gm.sidebarToggle.click();
  await say("Four");
  await expect(gm.messages.last()).toBeInViewport();
  await gm.evaluate("ui.sidebar.collapse(), ui.chat.renderPopout().then(() => {})");
  await say("Five");
  await expect(gm.chatPopout.locator(".chat-message")).toHaveText([/Three/, /Four/, /Five\s*Hooked/]);
  await expect(gm.messages).toHaveText([/Three/, /Four/, /Five/]);
  expect((await gm.appearance()).notified).toEqual(appearance.notified);

  await gm.sidebarToggle.click();
  await gm.reload();
  expect(await gm.evaluate("[ui.sidebar.expanded, ui.chat.popout]")).toEqual([false, undefined]);
  await expect(gm.chatNotifications).toHaveCount(0);
});

test("a window hides no door from the pointer, and a form's button swallows Escape", async ({ open }) => {
  const beforeInit = `window.targets = [];
    CONFIG.Canvas.doorControlClass.prototype._onMouseOver = ({ nativeEvent: { target } }) =>
      targets.push(target === canvas.app.view ? "map" : target.closest(".application").tagName)`;
  const table = await open({ users: ["gm"], beforeInit });
  const { gm, page } = table;
  await gm.door("orcDoor").hover();
  await page.mouse.move(0, 0);
  await gm.openSheet("elf");
  const config = await gm.openConfig("orcDoor");
  await gm.cover("orcDoor", config);
  expect(await gm.evaluate("targets.splice(0)[0]")).toBe("map");
  await gm.door("orcDoor").hover({ force: true });
  expect(await gm.evaluate("targets")).toEqual(["FORM"]);

  const save = config.getByRole("button", { name: "Save Changes" });
  await save.press("Escape");
  await table.settled();
  await expect(gm.windows).toHaveCount(2);
  await save.blur();
  await page.keyboard.press("Escape");
  await expect(gm.windows).toHaveCount(0);
});

test("GURPS Game Aid derives live attributes, and finds brackets among tags but not as entities", async ({
  open,
}) => {
  const hero = actor("hero", { system: { attributes: { IQ: { import: 12, value: 10 } } } });
  const { gm } = await open({ users: ["gm"], system: "gurps", world: world({ actors: [hero] }) });
  expect(await gm.evaluate("game.actors.get('hero').system.attributes.IQ.value")).toBe(12);
  expect(await gm.evaluate("game.actors.get('hero')._source.system.attributes.IQ.value")).toBe(10);
  await gm.evaluate("ChatMessage.create({ content: '<i>[</i>DX] [a <b>b</b>] &#91;IQ]' })");
  await expect(gm.messages.locator(".message-content")).toHaveText("DX [a b] [IQ]");
  await expect(gm.messages.locator(".gurpslink")).toHaveText("DX");
});

test("unlinked tokens keep their own flags, and effects stay out of the source", async ({ open }) => {
  const world = demoWorld();
  world.actors[0]?.effects.push({ changes: [{ key: "flags.a.bonus", value: "2" }] });
  const { player } = await open({ world, users: ["player"] });
  await player.update("Scene.dungeon.Token.henchman1.Actor.henchman", { "flags.a.b": 1 });
  const flags = "['henchman1', 'henchman2', 'elf'].map((id) => canvas.scene.tokens.get(id).actor.flags)";
  expect(await player.evaluate(flags)).toEqual([{ a: { b: 1 } }, {}, { a: { bonus: "2" } }]);
  expect(await player.evaluate("game.actors.get('elf')._source.flags")).toEqual({});
});

test("a token dragged into a region fires its event on every client", async ({ open }) => {
  const beforeInit = `window.heard = [];
    CONFIG.RegionBehavior.dataModels["keen-ears.notice"] = class extends foundry.data.regionBehaviors.RegionBehaviorType {
      static defineSchema = () => ({ sense: new foundry.data.fields.StringField() });
      static events = { tokenMoveIn({ user, data }) { heard.push([this.sense, this.scene.id, user.id, data.token.id]); } };
    }`;
  const { gm, seats, settled } = await open({ beforeInit });
  await gm.token("henchman3").dragTo(gm.locator(".region"));
  await settled();
  for (const seat of seats)
    expect(await seat.evaluate("heard")).toEqual([["vision", "dungeon", "gm", "henchman3"]]);
});

test("PIXI draws on one client's map, from canvasReady to canvasTearDown", async ({ open }) => {
  const beforeInit = `window.heard = [];
    for (const hook of ["canvasReady", "canvasTearDown"]) Hooks.on(hook, (given) =>
      heard.push([hook, given === canvas && canvas.ready, canvas.level.id]));
    Hooks.on("getSceneControlButtons", ({ tokens }) => tokens.tools.shade = {
      title: "Shade", icon: "", toggle: true, active: true, onChange: (event, active) => shapes.visible = active })`;
  const { gm, player } = await open({ beforeInit, generation: 14 });
  const [blank, unseen] = [await gm.appearance(), await player.appearance()];
  await gm.evaluate(`window.shapes = canvas.interface.addChild(new PIXI.Graphics());
    void shapes.beginFill(0xff0000, 0.5).drawRect(300, 700, 100, 100).endFill().lineStyle(4, 0x00ff00)
      .drawCircle(750, 850, 40).drawPolygon([100, 100, 300, 100, 100, 300]).moveTo(0, 0).lineTo(50, 60)`);
  const stroke = { fill: null, line: { color: "#00ff00", alpha: 1, width: 4 } };
  const fill = { color: "#ff0000", alpha: 0.5 };
  expect(await gm.drawings()).toEqual([
    { type: "rectangle", x: 300, y: 700, width: 100, height: 100, fill, line: null },
    { type: "circle", x: 750, y: 850, radius: 40, ...stroke },
    { type: "polygon", points: [100, 100, 300, 100, 100, 300], closed: true, ...stroke },
    { type: "polygon", points: [0, 0, 50, 60], closed: false, ...stroke },
  ]);
  expect(await gm.appearance()).not.toEqual(blank);
  expect(await player.appearance()).toEqual(unseen);
  expect(await player.evaluate("performance.getEntriesByName(origin + '/pixi/pixi.min.js')")).toEqual([]);

  const painted = gm.locator(".drawings path");
  await gm.evaluate("canvas.animatePan({ x: 500, y: 600 })");
  await gm.token("elf").click();
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round);
  expect(middle(await painted.first().boundingBox())).toEqual(middle(await gm.token("elf").boundingBox()));

  for (const active of [false, true]) {
    await gm.tool("shade").click();
    await expect(gm.tool("shade")).toHaveAttribute("aria-pressed", String(active));
    await expect(painted).toHaveCount(active ? 4 : 0);
  }
  await gm.evaluate("void shapes.clear().beginFill(0).drawCircle(0, 0, 9)");
  await expect(painted).toHaveCount(1);
  await gm.evaluate("void shapes.position.set(10, 20)");
  await expect(painted).toHaveAttribute("transform", "matrix(1 0 0 1 10 20)");

  await gm.view("dungeon", "cellar");
  expect([await gm.evaluate("shapes.destroyed"), await gm.drawings()]).toEqual([true, []]);
  expect(await gm.evaluate("heard")).toEqual([
    ["canvasReady", true, "defaultLevel0000"],
    ["canvasTearDown", false, "defaultLevel0000"],
    ["canvasReady", true, "cellar"],
  ]);
});

test("every client hears each leg of a move, however it was made", async ({ open }) => {
  const beforeInit = `window.legs = [];
    Hooks.on("moveToken", (token, movement, operation, user) => legs.push({
      ...movement, user: user.id, centre: token.getCenterPoint(movement.origin),
      teleport: CONFIG.Token.movement.actions[movement.passed.waypoints[0].action].teleport }))`;
  const { gm, player, page, settled } = await open({ beforeInit, generation: 14 });
  async function heard() {
    await settled();
    const [legs, others] = await Promise.all([gm, player].map((seat) => seat.evaluate("legs.splice(0)")));
    expect(others).toEqual(legs);
    return legs;
  }
  const at = (x, y) => ({ x, y, elevation: 0, width: 1, height: 1, shape: 4, level: "defaultLevel0000" });
  const walk = (x, y, checkpoint = true) => ({ ...at(x, y), action: "walk", checkpoint });

  await player.token("elf").click();
  await page.keyboard.press("ArrowDown");
  expect(await heard()).toEqual([
    {
      id: expect.any(String),
      chain: [],
      origin: at(300, 700),
      destination: at(300, 800),
      passed: { waypoints: [walk(300, 800)] },
      pending: { waypoints: [] },
      constrained: false,
      constrainOptions: { ignoreWalls: false },
      method: "keyboard",
      user: "player",
      centre: { x: 350, y: 750, elevation: 0 },
      teleport: false,
    },
  ]);

  await gm.token("henchman3").dragTo(gm.locator(".region"));
  await gm.update("elf", { name: "Unmoved" });
  await gm.update("elf", { x: 400 });
  await gm.move("elf", [{ x: 500, y: 800 }], { action: "blink" });
  await gm.move("elf", [{ x: 400, y: 800 }], { method: "undo" });
  expect((await heard()).map(({ method, teleport }) => [method, teleport])).toEqual([
    ["dragging", false],
    ["api", false],
    ["api", true],
    ["undo", false],
  ]);

  await player.move(
    "elf",
    [
      { x: 500, y: 900, checkpoint: false },
      { x: 700, y: 900 },
      { x: 700, y: 700 },
    ],
    { constrained: true },
  );
  const legs = await heard();
  expect(legs).toMatchObject([
    {
      chain: [],
      passed: { waypoints: [walk(500, 900, false), walk(700, 900)] },
      pending: { waypoints: [walk(700, 700)] },
      constrained: false,
    },
    { chain: [legs[0].id], origin: at(700, 900), pending: { waypoints: [] }, constrained: true },
  ]);
  await expect(player.move("orc1", [{ x: 0, y: 0 }])).rejects.toThrow("lacks permission");
});

test(
  "forms save what a module adds, and a V2 sheet keeps earlier injections",
  BOTH,
  async ({ open, generation }) => {
    const beforeInit = `for (const hook of ["renderWallConfig", "renderActorSheetV2"]) Hooks.on(hook, (app, form) =>
    form.querySelector("[data-application-part=body]").insertAdjacentHTML("beforeend", '<input type="number" name="flags.a.n">'))`;
    const { gm, writes } = await open({ beforeInit, users: ["gm"] });
    const config = await gm.openConfig("orcDoor");
    await config.locator("[name='flags.a.n']").fill("3");
    await config.getByRole("button", { name: "Save Changes" }).click();
    expect((await writes()).map(({ data }) => data)).toEqual([{ flags: { a: { n: 3 } } }]);

    await gm.openSheet("elf");
    const sheet = await (generation === 14 ? gm.detachSheet("elf") : gm.openSheet("elf"));
    await expect(sheet.locator("[name='flags.a.n']")).toHaveCount(2);
  },
);

test("a right click opens the HUD and drops the selection, unless the token is in it", async ({ open }) => {
  const { gm, page } = await open({ users: ["gm"], system: "ose" });
  const selection = "canvas.tokens.controlled.map((token) => token.document.id)";
  await gm.select("elf", "dwarf");
  await gm.token("dwarf").click({ button: "right" });
  expect(await gm.evaluate(selection)).toEqual(["elf", "dwarf"]);
  await gm.token("doorToken").click({ button: "right" });
  await expect(gm.hud).toBeVisible();
  expect(await gm.evaluate(selection)).toEqual(["doorToken"]);

  await gm.token("elf").dblclick();
  await expect(gm.window("Sylvara").locator("li.ability-score")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(gm.windows).toHaveCount(0);
});

test("exported files open with the actors selected for the GM and owned by the player", async ({
  open,
}, info) => {
  const files = [demoWorld().scenes[0], character("visitor", "Elf", { ownership: {} })].map((data, index) => {
    const path = info.outputPath(`export-${index}.json`);
    writeFileSync(path, JSON.stringify(data));
    return path;
  });
  const { world, selected } = loadExports(files, ".");
  const { gm, player } = await open({ world, selected });
  expect(await gm.evaluate("canvas.tokens.controlled.map((token) => token.document.name)")).toEqual([
    "Visitor",
  ]);
  await expect(await player.openHud("party1")).toBeAttached();
});

test(
  "sparse data gets Foundry's defaults, and only a GM sees and changes sounds",
  BOTH,
  async ({ open, generation }) => {
    const cave = scene("cave", {
      walls: [door("gate", [0, 0, 100, 0], { threshold: { sound: 10 } })],
      tiles: [tile("pit", 0, 0)],
      sounds: [sound("falls", 300, 300, { name: "Falls" })],
    });
    const compendium = { "Compendium.dnd5e.monsters.Actor.orc": { name: "Orc" } };
    const { gm, player } = await open({
      world: world({ scenes: [cave], compendium }),
      modules: { levels: true },
    });
    await expect(gm.sound("falls")).toBeVisible();
    await expect(player.sound("falls")).toHaveCount(0);
    await expect(player.update("falls", { hidden: true })).rejects.toThrow("lacks permission");
    await gm.update("falls", { "darkness.min": 0.5 });

    const expected = {
      "canvas.scene.walls.get('gate').dir": 0,
      "canvas.scene.walls.get('gate').threshold": { light: null, sight: null, sound: 10, attenuation: false },
      "canvas.scene.tiles.get('pit').elevation": 0,
      "canvas.scene.environment.darknessLevel": 0,
      "canvas.scene.sounds.get('falls').darkness": { min: 0.5, max: 1 },
      "canvas.scene.sounds.get('falls').name": generation === 14 ? "Falls" : undefined,
      "fromUuidSync('Scene.cave.AmbientSound.falls').walls": true,
      "fromUuidSync('Compendium.dnd5e.monsters.Actor.orc')": { name: "Orc" },
      "fromUuidSync('Compendium.dnd5e.monsters.Actor.elf')": null,
      "game.modules.get('levels').active": true,
      "game.modules.get('wall-height')": undefined,
    };
    for (const [code, value] of Object.entries(expected))
      expect(await player.evaluate(code), code).toEqual(value);
  },
);

test("each user has a language, with English for what it lacks, and the page can switch it", async ({
  open,
}) => {
  const table = await open({ moduleFolder: "test/playground/bilingual-module", languages: { player: "de" } });
  const { gm, player, page } = table;
  const words = "[game.i18n.lang, game.i18n.localize('TEST.door'), game.i18n.localize('TEST.wall')]";
  expect(await gm.evaluate(words)).toEqual(["en", "Door", "Wall"]);
  expect(await player.evaluate(words)).toEqual(["de", "Tür", "Wall"]);
  expect(table.unexpectedErrors).toEqual(["Missing translation: TEST.wall (de)"]);
  table.expectError("TEST.wall");
  const vocabulary = "fetch('modules/keen-ears/vocabulary/de.json').then((response) => response.json())";
  expect(await player.evaluate(vocabulary)).toEqual({ elf: ["Elb"] });

  await Promise.all([page.waitForURL(/language=de/), page.getByLabel("Language").selectOption("Deutsch")]);
  await page.waitForFunction(() => "host" in window);
  await table.settled();
  expect(await gm.evaluate("game.i18n.lang")).toBe("de");
});

test("a GM drops a monster behind the party's door and removes it, by keyboard", BOTH, async ({ open }) => {
  const table = await open({ system: "ose", selected: ["elf"] });
  const { gm, player, page } = table;
  const before = await table.world();
  await expect(player.tool("monster")).toHaveCount(0);
  await gm.tool("monster").press("Enter");
  const dialog = gm.window("Drop a monster");
  await expect(dialog.getByLabel("Monster's name")).toBeFocused();
  for (const name of [" ", "<b>Ghoul"]) {
    await page.keyboard.type(name);
    await page.keyboard.press("Enter");
  }
  await expect(dialog.getByRole("status")).toHaveText("<b>Ghoul is behind the door.");
  expect(await table.writes()).toMatchObject([
    { type: "Actor", action: "create", data: { name: "<b>Ghoul", type: "monster" } },
    { type: "Token", action: "create", data: { name: "<b>Ghoul", disposition: -1, x: 300, y: 500 } },
  ]);

  await table.reload();
  await gm.tool("monster").press("Enter");
  await expect(dialog.getByLabel("Monster's name")).toBeFocused();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(dialog.getByRole("status")).toHaveText("<b>Ghoul is gone.");
  expect(await table.world()).toEqual(before);
  await page.keyboard.press("Escape");
  await expect(gm.tool("monster")).toBeFocused();
  expect(await gm.evaluate("canvas.tokens.controlled.length")).toBe(1);
});

test(
  "a GM makes, edits and deletes things by hand, and every client hears",
  BOTH,
  async ({ open, generation }) => {
    const beforeInit = `window.heard = [];
    for (const hook of ["createRegion", "updateRegion", "deleteRegion", "updateRegionBehavior", "renderTileHUD"])
      Hooks.on(hook, () => heard.push(hook));
    Hooks.on("renderRegionConfig", (app, form) =>
      form.querySelector("[data-tab=identity]").insertAdjacentHTML("beforeend", '<input name="flags.a.c" value="x">'))`;
    const [demo, blade] = [demoWorld(), trapActor("blade", "trap")];
    demo.actors.push(blade);
    const table = await open({ world: demo, beforeInit });
    const { gm, player } = table;

    const shapes = [{ type: "rectangle", x: 500, y: 700, width: 200, height: 100, rotation: 90 }];
    await gm.create("Region", regionOf("snare", shapes, { behaviors: [behavior("halt", "pauseGame")] }));
    await expect(player.region("snare")).toHaveCount(0);
    await expect(player.update("snare", { name: "Mine" })).rejects.toThrow("lacks permission");
    await gm.update("snare", { "flags.a.b": 1 });
    const config = await gm.openRegionConfig("snare");
    await config.getByLabel("Visibility").selectOption("2");
    await config.getByRole("button", { name: "Save Changes" }).click();
    await expect(player.region("snare")).toBeVisible();
    const snare = "fromUuidSync('Scene.dungeon.Region.snare')";
    await gm.evaluate(
      `void ${snare}.updateEmbeddedDocuments("RegionBehavior", [{ _id: "halt", disabled: true }])`,
    );
    await table.settled();
    const read = `(({ flags, polygons, elevation, behaviors }) =>
    [flags, polygons[0].points, elevation.top, behaviors.get("halt").disabled])(${snare})`;
    expect(await player.evaluate(read)).toEqual([
      { a: { b: 1, c: "x" } },
      [650, 650, 650, 850, 550, 850, 550, 650],
      null,
      true,
    ]);
    expect(await gm.evaluate(`"hidden" in ${snare}`)).toBe(generation === 14);
    await gm.remove("snare");
    expect(await player.evaluate("heard")).toEqual([
      "createRegion",
      "updateRegion",
      "updateRegion",
      "updateRegionBehavior",
      "deleteRegion",
    ]);

    await gm.create("Tile", tile("plate", 500, 700, { name: "Plate" }));
    const plate = "((tile) => ['name' in tile && tile.name, tile.x])(canvas.scene.tiles.get('plate'))";
    expect(await player.evaluate(plate)).toEqual(generation === 14 ? ["Plate", 550] : [false, 500]);
    await gm.openHud("plate");
    expect(await gm.evaluate("heard.at(-1)")).toBe("renderTileHUD");
    await gm.create("Token", token("blade", blade, 600, 700));
    await gm.evaluate("void canvas.scene.tokens.get('blade').actor.sheet.render(true)");
    await expect(gm.window("Blade")).toBeVisible();

    const ids = await gm.redrawWalls();
    await expect(player.door(ids.orcDoor)).toBeVisible();
    await expect(player.door("orcDoor")).toHaveCount(0);
    await gm.evaluate("for (const content of 'ab') ChatMessage.create({ content })");
    await expect(player.messages).toHaveCount(2);
    await gm.clearChat();
    await expect(player.messages).toHaveCount(0);
  },
);

test("tokens dragged together move in one update, and a script's move carries its options", async ({
  open,
}) => {
  const beforeInit = `window.legs = [];
    Hooks.on("moveToken", (token, { method, chain, passed }, { marker }) => legs.push([token.id, method,
      chain.length, passed.waypoints[0].action, token.parent.tokens.get("human")._source.y, marker ?? null]))`;
  const { gm, player, settled } = await open({ beforeInit });
  const heard = () => settled().then(() => player.evaluate("legs.splice(0)"));

  await gm.select("elf", "human");
  await gm.token("elf").dragTo(gm.token("dwarf"));
  expect(await heard()).toEqual([
    ["elf", "dragging", 0, "walk", 800, null],
    ["human", "dragging", 0, "walk", 800, null],
  ]);
  await gm.drag(
    ["elf", "human"],
    [
      { x: 500, y: 800 },
      { x: 500, y: 700 },
    ],
    { action: "fly" },
  );
  expect(await heard()).toEqual([
    ["elf", "dragging", 0, "fly", 700, null],
    ["human", "dragging", 0, "fly", 700, null],
    ["elf", "dragging", 1, "fly", 600, null],
    ["human", "dragging", 1, "fly", 600, null],
  ]);

  const throughWall = (action) =>
    gm.evaluate(`canvas.scene.tokens.get("elf").move({ y: 100, action: "${action}" }, { marker: 1 })`);
  expect([await throughWall("walk"), await throughWall("displace")]).toEqual([false, true]);
  expect(await heard()).toEqual([["elf", "api", 0, "displace", 600, 1]]);
});
