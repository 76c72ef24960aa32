/** Small worlds in which what is heard was once wrong: a room north of a door, and a hero south of it. */
import { actor, monster, scene, sound, wall, world } from "../../playground/world/builders.js";
import {
  attempts,
  BOTH,
  call,
  card,
  check,
  clock,
  dialog,
  door,
  dungeon,
  ELF,
  enter,
  expect,
  flagsOn,
  hint,
  listenAt,
  press,
  said,
  shiftClick,
  status,
  test,
  text,
  ticked,
  token,
  typed,
  WITH_PLAYER,
} from "./play.js";

const heights = (bottom, top) => ({ "wall-height": { bottom, top } });
const PILE = { "item-piles": { data: { enabled: true } } };
const ACROSS = [0, 300, 500, 300];
const HERO = { tokens: ["hero"], door: "door", waive: true };

/** Each scene has the room, and whatever is added to it. */
function rooms(scenes, actors = []) {
  const hero = actor("hero", { flags: typed({ keenEars: 0 }) });
  const room = (flags = {}) => [
    ...[
      [0, 0, 500, 0],
      [0, 0, 0, 400],
      [500, 0, 500, 400],
      [0, 400, 200, 400],
      [400, 400, 500, 400],
    ].map((c, index) => wall(`wall${index}`, c, { flags })),
    door("door", [200, 400, 300, 400], { flags }),
    door("leaf", [400, 400, 300, 400], { flags }),
  ];
  return world({
    actors: [hero, ...actors],
    scenes: Object.entries(scenes).map(([id, { walls = [], tokens = [], flags, ...more }]) =>
      scene(id, {
        ...more,
        walls: [...room(flags), ...walls],
        tokens: [token("hero", hero, 200, 400), ...tokens],
      }),
    ),
  });
}

const orc = monster("orc");
const within = (owner, id = owner._id, more = {}) => token(id, owner, 200, 100, more);

async function audibleOn(table, scenes) {
  const heard = {};
  for (const id of Object.keys(scenes)) {
    const { results } = await check(table, "listen", { ...HERO, scene: id }, 20);
    heard[id] = results[0].audible
      .map(({ id, sound }) => `${id} ${sound}`)
      .sort()
      .join(", ");
  }
  return heard;
}

test("walls stop sound as they do in Foundry, and only the listener's floor counts", async ({ sit }) => {
  const behind = (...kinds) => ({
    walls: kinds.map((kind, index) =>
      wall(`across${index}`, [0, 300 + index * 40, 500, 300 + index * 40], kind),
    ),
    tokens: [within(orc)],
  });
  const downstairs = { flags: heights(0, "19") };
  const scenes = {
    limited: behind({ sound: 10 }),
    twoLimited: behind({ sound: 10 }, { sound: 10 }),
    near: behind({ sound: 30, threshold: { sound: 30 } }),
    tooFar: behind({ sound: 30, threshold: { sound: 5 } }),
    reverse: behind({ sound: 40, threshold: { sound: 5 } }),
    left: behind({ dir: 1 }),
    right: behind({ dir: 2 }),
    orcUpstairs: { ...downstairs, tokens: [within(orc, "orc", { elevation: 20 })] },
    wallUpstairs: {
      ...downstairs,
      walls: [wall("upstairs", ACROSS, { flags: heights(20, 39) })],
      tokens: [within(orc)],
    },
    flier: { tokens: [within(orc, "orc", { elevation: 20 })] },
    secretUpstairs: {
      ...downstairs,
      walls: [door("upstairs", [100, 400, 200, 400], { door: 2, flags: heights(20, 39) })],
    },
  };
  const table = await sit({ world: rooms(scenes, [orc]) });
  const heard = Object.entries(await audibleOn(table, scenes)).flatMap(([id, what]) => (what ? [id] : []));
  expect(heard).toEqual(["limited", "near", "reverse", "right", "wallUpstairs", "flier"]);
  const { results } = await check(table, "search", { tokens: ["hero"], scene: "secretUpstairs" }, 1);
  expect(results[0].found).toEqual([]);
});

test("things make no sound, nor do the helpless, and names are understood", BOTH, async ({ sit }) => {
  const named = (name, more = {}) => monster(name.replace(/\W/g, ""), "", { name, system: {}, ...more });
  const cast = {
    things: [
      named("Campfire", { type: "itemToken" }),
      named("Dragon Hoard", { type: "treasure" }),
      named("Loot", { flags: PILE }),
    ],
    helpless: [
      named("Orc", { effects: status("petrified") }),
      named("Guard", { effects: status("paralyzed") }),
      named("Ogre", { system: { hp: { value: 0, max: 5 } } }),
    ],
    beasts: ["Shrew, Giant", "Warhorse", "Owl Bear", "Swarm of Snakes"].map((name) => named(name)),
    folk: ["Pirate", "Wererat", "Riesenspinne"].map((name) => named(name)),
  };
  const goblin = named("Goblin");
  const scenes = {
    ...Object.fromEntries(
      Object.entries(cast).map(([id, actors]) => [id, { tokens: actors.map((one) => within(one)) }]),
    ),
    labels: {
      tokens: [
        within(goblin, "steve", { name: "Steve" }),
        within(goblin, "pile", { flags: PILE }),
        within(null, "window"),
        within(null, "wolf"),
      ],
    },
  };
  const table = await sit({ system: "ose", world: rooms(scenes, [...Object.values(cast).flat(), goblin]) });
  expect(await audibleOn(table, scenes)).toEqual({
    things: "",
    helpless: "",
    beasts: "OwlBear beasts, ShrewGiant skittering, SwarmofSnakes slithering, Warhorse hooves",
    folk: "Pirate voices, Riesenspinne skittering, Wererat skittering",
    labels: "steve chatter, wolf beasts",
  });
});

test("piles, torches and loot do not listen, a group has its own members, and a double door is one", async ({
  sit,
}) => {
  const owned = { ownership: { player: 3 } };
  const actors = [
    actor("pile", { ownership: {} }),
    monster("torch", "", { type: "Light", ...owned }),
    monster("corpse", "humanoid", owned),
    actor("ann"),
    actor("mule", { type: "npc" }),
    actor("scouts", { type: "group", ownership: {}, system: { members: [{ actor: "ann" }] } }),
  ];
  const beside = actors.flatMap((one) =>
    ["ann", "mule"].includes(one._id)
      ? []
      : token(one._id, one, 300, 400, one._id === "pile" ? { flags: PILE } : {}),
  );
  const table = await sit({ rules: "x-in-6", world: rooms({ hall: { tokens: beside } }, actors) });
  const { gm } = table;
  await shiftClick(gm, "leaf");
  await expect(ticked(gm)).toHaveText(["Hero", "Ann"]);
  await enter(table);
  await expect(call(gm, "listen", { tokens: ["hero"], door: "door" })).rejects.toThrow("already listened");
  await gm.update("hero", { y: 300 });
  expect((await call(gm, "listen", { tokens: ["hero"], door: "leaf" })).results[0].barred).toBe(false);
});

test("a door marker that touches a wall hears what is beyond that wall", async ({ sit }) => {
  const world = dungeon(({ token }) => Object.assign(token("doorToken"), { x: 500, y: 600 }));
  const { results } = await check(await sit({ world }), "listen", { tokens: ["elf"], door: "doorToken" });
  expect(results[0].audible.map(({ id }) => id).sort()).toEqual(["orc1", "orc2", "orc3"]);
});

test(
  "an ambient sound that is playing can be worked into the hint, and its file stays the GM's",
  BOTH,
  async ({ sit }) => {
    const sounds = [
      sound("drip", 200, 200, { path: "sounds/Zq%20drip.ogg" }),
      sound("off", 200, 250, { hidden: true }),
      sound("night", 200, 250, { darkness: { min: 0.5, max: 1 } }),
      sound("beyond", 700, 200),
    ];
    const table = await sit({ world: rooms({ cave: { sounds } }), users: WITH_PLAYER });
    const { gm, player } = table;
    await listenAt(table, "door", 1);
    await expect(card(gm)).toContainText("Playing: Zq drip, 11 ft");
    await expect(card(gm)).not.toContainText(/Playing.*Playing/s);
    await press(gm, card(gm), "Work it into the hint");
    await press(gm, card(gm), "Tell each player");
    await expect(said(player)).toHaveText(
      "At the door to the north, Hero hears something. Water is dripping somewhere.",
    );
    expect(await player.locator("body").innerHTML()).not.toContain("Zq");
  },
);

test("Do they hear us? is one click on the card or at the door, tells nobody, and marks them alerted", async ({
  sit,
}) => {
  const table = await sit({ users: WITH_PLAYER });
  const { gm, player } = table;
  const alerted = async () =>
    (await table.world()).scenes[0].tokens.flatMap((one) => (flagsOn(one)?.prep?.alerted ? [one._id] : []));
  await listenAt(table, "orcDoor");
  const before = [await clock(table), await attempts(table)];
  await table.dice(20);
  await press(gm, card(gm), "Do they hear us?");
  await expect(card(gm)).toContainText("They do not hear the party");

  await shiftClick(gm, "orcDoor");
  await text(dialog(gm), "Modifier").fill("3");
  await table.dice(5);
  await press(gm, dialog(gm), "Do they hear us?");
  await press(gm, card(gm), "Mark them alerted");
  expect(await alerted()).toEqual(["orc1", "orc2", "orc3"]);
  await press(gm, card(gm), "Undo");

  await table.dice(1);
  await gm.door("cryptDoor").hover();
  await gm.select("elf");
  await table.page.keyboard.press("h");
  await expect(card(gm)).toContainText(/They hear the party\s*2 skeletons/);
  expect([await alerted(), await clock(table), await attempts(table)]).toEqual([[], ...before]);
  await expect(player.messages).toHaveCount(0);
});

test("no hint comes twice running, whichever GM listens", async ({ sit }) => {
  const table = await sit({ users: ["gm", "gm2"] });
  const hints = new Set();
  for (const seat of [table.gm, table.gm2, table.gm, table.gm, table.gm2, table.gm2]) {
    await table.dice(1);
    await call(seat, "listen", { ...ELF, waive: true });
    hints.add(await hint(card(table.gm)).inputValue());
  }
  expect(hints.size).toBe(6);
});
