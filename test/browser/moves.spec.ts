/** Which moves are walks, and where a token is while it moves. */
import { attempts, BOTH, card, cards, dungeon, expect, test } from "./play.js";

const HALL = { x: 300, y: 700 };
const BY_SECRET_DOOR = { x: 700, y: 1000 };
const GALLERY = { x: 1000, y: 1300 };

test("tidying the map spends no passing roll and no region's check, and a walk does, owned or not", async ({
  sit,
}) => {
  const table = await sit({ world: dungeon(({ actor }) => (actor("elf").ownership = {})), clock: "manual" });
  const { gm } = table;
  const tidying = [
    { ignoreWalls: true },
    { action: "blink" },
    ...["hud", "config", "paste", "undo"].map((method) => ({ method })),
  ];
  for (const how of tidying) await gm.move("elf", [BY_SECRET_DOOR, GALLERY, HALL], how);
  await gm.move("elf", [BY_SECRET_DOOR], { action: "displace" });
  await gm.update("elf", { elevation: 5 });
  await gm.update("elf", { elevation: 0 });
  // This drag goes through the vault's walls.
  await gm.token("elf").dragTo(gm.locator(".region"));
  await gm.move("elf", [HALL], { method: "undo" });
  expect(await table.rolled()).toEqual([]);

  await table.dice(1);
  await gm.move("elf", [BY_SECRET_DOOR], { method: "keyboard" });
  await expect(card(gm)).toContainText("In passing: Sylvara finds a secret door");
  await gm.move("elf", [GALLERY], { method: "dragging" });
  await expect(cards(gm)).toHaveCount(2);
  expect(await attempts(table)).toEqual({ elf: 2 });
});

test(
  "a moving token is where its waypoints say, and a passing roll is made on their floor",
  BOTH,
  async ({ sit, generation }) => {
    const [below, above] =
      generation === 14
        ? [{ level: "cellar" }, { level: "defaultLevel0000" }]
        : [{ elevation: -20 }, { elevation: 0 }];
    const world = dungeon(({ scene, wall }) => {
      for (const one of scene.walls) one.flags = { "wall-height": { bottom: 0, top: 19 } };
      Object.assign(wall("secretDoor"), {
        levels: ["cellar"],
        flags: { "wall-height": { bottom: -20, top: -1 } },
      });
    });
    const table = await sit({ world });
    const { gm } = table;
    const path = (...stops) => stops.map((stop) => ({ ...stop, checkpoint: false }));

    await gm.move("elf", path(BY_SECRET_DOOR, HALL, { ...HALL, ...below }));
    await gm.move("elf", path({ ...HALL, ...above }, BY_SECRET_DOOR, HALL));
    expect(await table.rolled()).toEqual([]);
    await table.dice(1);
    await gm.move("elf", path({ ...HALL, ...below }, BY_SECRET_DOOR, HALL, { ...HALL, ...above }));
    await expect(card(gm)).toContainText("In passing: Sylvara finds a secret door");

    // A listen that is made while an orc is on its way from afar hears it where it stops.
    await gm.update("orc1", { x: 9000 });
    for (const id of ["orc2", "orc3"]) await gm.remove(id);
    await gm.evaluate(() => {
      Hooks.once("moveToken", (orc) => {
        window.lagging = orc.x;
        game.modules.get("keen-ears").api.listen({ tokens: ["elf"], door: "orcDoor" });
      });
    });
    await gm.update("orc1", { x: 200 });
    expect(await gm.evaluate("lagging")).toBe(9000);
    await expect(card(gm)).toContainText("Orc");
  },
);
