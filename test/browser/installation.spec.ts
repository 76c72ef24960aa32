import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import index from "../../packs/_source/index.json" with { type: "json" };
import { loadExports } from "../../tools/load-exports.js";
import { release } from "../../tools/release.js";
import { absent, folder } from "../data/folder.js";
import {
  attempts,
  BOTH,
  call,
  card,
  check,
  dialog,
  dungeon,
  enter,
  expect,
  listenAt,
  press,
  requests,
  said,
  shiftClick,
  test,
  ticked,
  token,
  wall,
  WITH_PLAYER,
} from "./play.js";

/** As the module manager does: fetch the manifest, fetch its download, and unpack that. */
async function install(modules) {
  const files = {};
  const server = createServer(({ url }, response) => response.end(files[url]));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const made = release(".", { manifest: `${origin}/module.json`, download: `${origin}/module.zip` });
  Object.assign(files, { "/module.json": made.manifest, "/module.zip": made.zip });

  const { id, download } = await (await fetch(`${origin}/module.json`)).json();
  const zip = new Uint8Array(await (await fetch(download)).arrayBuffer());
  server.close();
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(modules, id, path)), { recursive: true });
    writeFileSync(join(modules, id, path), bytes);
  }
  return join(modules, id);
}

test("a copy installed from the manifest plays a listen, a search and a request", async ({ open }, {
  outputDir,
}) => {
  const table = await open({ moduleFolder: await install(join(outputDir, "Data/modules")) });
  const { gm, player } = table;
  await expect(await listenAt(table, "orcDoor")).toContainText("Orc, 13 ft north");
  await press(gm, await gm.openHud("dwarf"), "Search");
  await enter(table);
  await press(player, await player.openSheet("human"), "Search");
  await enter(table);
  await press(gm, requests(gm), "Roll for it");
  await enter(table);
  await press(gm, card(gm), "Tell each player");
  await expect(said(player).last()).toHaveText("Close by, Aldric finds nothing.");
  expect(await attempts(table)).toEqual({ elf: 1, halfling: 1, human: 2, dwarf: 1 });
});

test("on first use the GMs get one whisper, which links the quick start", async ({ open }) => {
  const table = await open({ users: ["gm", "gm2", "player"] });
  await table.reload();
  await expect(said(table.gm2)).toHaveText([/Shift\+click its icon and press Enter/]);
  const uuid = `Compendium.keen-ears.gm-guide.JournalEntry.${index["gm-guide"][0].id}`;
  await expect(said(table.gm).locator(".content-link")).toHaveAttribute("data-uuid", uuid);
  await expect(table.player.messages).toHaveCount(0);
});

test("the installation report changes nothing, and says what the reader finds", BOTH, async ({ sit }) => {
  const table = await sit({ rules: "gurps" });
  const report = await call(table.gm, "checkInstallation");
  expect(report).toMatch(/^Keen Ears \d.*, Foundry 1[34]\.\d+, system dnd5e 1.0.0, rules gurps\n/);
  expect(report).toMatch(/^ok +Token#getCenterPoint$/m);
  expect(report).toContain("Sylvara: race=elf level=3 int=12 wis=14; not found: iq ht techLevel\n");
  expect(report).not.toContain("FAILED");
  await expect(dialog(table.gm).getByRole("textbox")).toHaveValue(report);
  expect(await table.writes()).toEqual([]);
});

for (const features of [
  {
    "CONFIG.Canvas.doorControlClass": "Shift+clicking doors",
    "foundry.data.regionBehaviors": "The Notice region behavior",
    "game.keybindings": "The keys",
    "game.time.advance": "Keeping time",
  },
  { "foundry.applications.api": "Opening windows", "game.combats": "Keeping time" },
]) {
  const without = Object.keys(features);
  test(`without ${without.join(", ")} the GM is told, and the rest works`, async ({ sit }) => {
    const table = await sit({ without, users: WITH_PLAYER });
    const warnings = (await table.gm.notifications.allInnerTexts()).join();
    await expect(table.player.notifications).toHaveCount(0);
    await check(table, "listen", { door: "orcDoor" });
    await press(table.gm, card(table.gm), "Tell the party");
    await expect(table.player.messages).toHaveCount(1);
    const report = await call(table.gm, "checkInstallation");
    for (const [part, feature] of Object.entries(features)) {
      expect(warnings).toContain(`“${feature}” will not work, because this Foundry has no ${part}`);
      expect(report).toContain(`FAILED ${part}`);
    }
  });
}

test("nothing of ours runs per frame, and a move past no hidden door writes nothing", async ({ sit }) => {
  const world = dungeon(({ scene, actor }) => {
    for (let index = 0; index < 2000; index++)
      scene.walls.push(wall(`far${index}`, [index, 1550, index, 1600]));
    for (let index = 0; index < 100; index++)
      scene.tokens.push(token(`many${index}`, actor("orc"), 200, 200));
  });
  const { gm } = await sit({
    world,
    beforeInit() {
      window.calls = [];
      const { on } = Hooks;
      Hooks.on = (name, handler) => on(name, (...args) => (window.calls.push(name), handler(...args)));
      window.requestAnimationFrame = window.setInterval = () => window.calls.push("timer");
    },
  });
  expect(await gm.evaluate("calls.splice(0)")).toEqual(["getSceneControlButtons", "canvasReady"]);
  for (const x of [400, 500, 600]) await gm.update("elf", { x });
  expect(await gm.evaluate("calls")).toEqual(
    Array(3).fill(["updateToken", "updateToken", "moveToken"]).flat(),
  );
  expect(await gm.table.writes()).toHaveLength(3);
});

test("a fault of ours is reported, and doors and tokens go on working", async ({ sit }) => {
  const table = await sit({ rules: "adnd2e" });
  const { gm } = table;
  table.expectError("Out of order");
  await gm.evaluate(() => {
    Object.defineProperty(canvas.scene, "flags", {
      get() {
        throw new Error("Out of order");
      },
    });
  });
  await shiftClick(gm, "orcDoor");
  await expect(gm.notifications).toHaveText("Keen Ears could not do that: Out of order");
  await gm.door("orcDoor").click();
  await gm.update("elf", { x: 400 });
  expect(await table.writes()).toMatchObject([{ data: { ds: 1 } }, { data: { x: 400 } }]);
});

test("with the module off, the map is as it was and old cards can be read", async ({ sit, open }) => {
  const table = await sit();
  const [before] = (await table.world()).scenes;
  await listenAt(table, "orcDoor", 1, 20, 20);
  const world = await table.world();
  expect({ ...world.scenes[0], flags: {} }).toEqual(before);
  const { gm } = await open({ world, users: ["gm"], moduleFolder: "test/playground/empty-module" });
  await expect(said(gm).locator("p")).toHaveText([
    "Listen",
    "Sylvara: Success",
    "Pip: Failure",
    "Aldric: Failure",
  ]);
});

test("a table that plays in another language reads the same cards", async ({ sit }) => {
  const table = await sit();
  await listenAt(table, "orcDoor", 1, 20, 20);
  const shouted = readFileSync("lang/en.json", "utf8").replace(/"(Elf|Success|Undo)"/g, (word) =>
    word.toUpperCase(),
  );
  await table.page.route("**/lang/en.json", (route) => route.fulfill({ body: shouted }));
  await table.reload();
  await expect(card(table.gm)).toContainText(/SUCCESS[^]*ELF 15/);
  await press(table.gm, card(table.gm), "UNDO");
  expect(await attempts(table)).toEqual({});
});

test("real characters listen at a real map's door, at their own chances", async ({ sit, generation }) => {
  test.skip(absent, "There are no real actors or maps.");
  const files = [
    "scenes/lich-tomb.json",
    "actors/dnd5e/quillathe-elf-ranger.json",
    "actors/dnd5e/perrin-halfling-monk.json",
  ];
  const table = await sit({ ...loadExports(files, folder), generation });
  const door = await table.gm.evaluate(() => {
    const { x, y } = canvas.tokens.controlled[0].document.getCenterPoint();
    const away = ({ c }) => Math.hypot((c[0] + c[2]) / 2 - x, (c[1] + c[3]) / 2 - y);
    return canvas.scene.walls.filter((wall) => wall.door === 1).sort((a, b) => away(a) - away(b))[0].id;
  });
  for (const [rules, odds] of Object.entries({ adnd1e: "15%", adnd2e: "20%" })) {
    await table.gm.evaluate(async (id) => void (await game.settings.set("keen-ears", "rules", id)), rules);
    await shiftClick(table.gm, door);
    await expect(ticked(table.gm)).toHaveCount(2);
    await table.dice(20, 20, 20, 20);
    await enter(table);
    await expect(card(table.gm).locator(".ke-arithmetic")).toContainText([`(${odds},`, `(${odds},`]);
  }
});
