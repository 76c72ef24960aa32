import {
  call,
  character,
  check,
  dialog,
  dungeon,
  enter,
  expect,
  monster,
  requests,
  test,
  ticked,
  token,
  WITH_PLAYER,
} from "./play.js";

const owned = { ownership: { player: 3 }, prototypeToken: { actorLink: false, disposition: 1 } };

/** Sylvara is the only character in the hall. */
const aloneWith = (...actors) =>
  dungeon(({ world, scene }) => {
    world.actors.push(...actors.map(([actor]) => actor));
    scene.tokens = [
      ...scene.tokens.filter(({ _id }) => _id === "elf"),
      ...actors.map(([actor, x, y, more]) => token(actor._id, actor, x, y, more)),
    ];
  });

const namesIn = ({ results }) => results.map(({ name }) => name);

test("a player's horse and summons are left out by default, by a GM and a player alike", async ({ sit }) => {
  const world = aloneWith(
    [monster("horse", "", { ...owned, name: "Riding Horse" }), 500, 800],
    [monster("blade", "", { ...owned, flags: { dnd5e: { summon: { level: 2 } } } }), 600, 800],
  );
  const table = await sit({ world, users: WITH_PLAYER });
  const { gm, player } = table;

  await call(player, "search", { area: "room", dialog: true });
  await expect(dialog(player)).toContainText("Sylvara");
  await enter(table);
  await expect(requests(gm)).toHaveCount(1);
  await expect(requests(gm)).not.toContainText(/Horse|Blade/);

  await gm.tool("keenEarsRoom").click();
  await expect(ticked(gm)).toHaveText([/Sylvara/]);
  await expect(dialog(gm)).toContainText("Riding Horse");

  expect(namesIn(await call(gm, "search", { area: "room" }))).toEqual(["Sylvara"]);
  expect(namesIn(await call(gm, "listen", { tokens: ["horse"] }))).toEqual(["Riding Horse"]);
});

test("a hidden captive is heard, and takes no share of a search", async ({ sit }) => {
  const captive = (id) => character(id, "Human", { ownership: {} });
  const world = aloneWith(
    [captive("beside"), 500, 800, { hidden: true }],
    [captive("behind"), 300, 400, { hidden: true }],
  );
  const table = await sit({ world });
  const heard = await check(table, "listen", { tokens: ["elf"], door: "orcDoor" }, 1);
  expect(heard.results[0].audible).toMatchObject([{ id: "behind", sound: "voices" }]);
  expect(namesIn(await call(table.gm, "search", { area: "room" }))).toEqual(["Sylvara"]);
});
