import { character, door, monster, region, scene, tile, token, wall, world } from "./builders.js";
import type { ActorData, Data, Setup, TileData, WallData, World } from "./types.js";

const prepared = (prep: Data): Data => ({ "keen-ears": { prep: { v: 1, ...prep } } });

const picture = (name: string): TileData["texture"] => ({
  src: `pictures/${name}.svg`,
  anchorX: 0.5,
  anchorY: 0.5,
});

const chest = {
  trap: "minorTrap",
  name: "Needle in the lock",
  note: "Save against poison",
  words: "a needle, sticky with something dark",
  cache: true,
  own: { cache: { name: "False bottom", note: "120 gold pieces", words: "a false bottom" } },
};

const lever = { clue: true, name: "Lever", words: "a lever behind a loose stone", opens: "secretDoor" };

/** A hall across the middle, two rooms north of it and three south. A corridor leads west from the gallery's far side. */
function walls(): WallData[] {
  const solid: WallData["c"][] = [
    [100, 100, 1300, 100],
    [1300, 100, 1300, 1500],
    [900, 1500, 100, 1500],
    [100, 1500, 100, 100],
    [700, 100, 700, 600],
    [100, 600, 300, 600],
    [400, 600, 800, 600],
    [900, 600, 1300, 600],
    [100, 1100, 200, 1100],
    [300, 1100, 700, 1100],
    [800, 1100, 1000, 1100],
    [1200, 1100, 1300, 1100],
    [500, 1100, 500, 1500],
    [900, 1100, 900, 1500],
    [1300, 1500, 1000, 1500],
    [1000, 1500, 1000, 1600],
    [1000, 1600, 100, 1600],
    [100, 1600, 100, 1500],
  ];
  return [
    ...solid.map((c, index) => wall(`wall${index + 1}`, c)),
    door("orcDoor", [300, 600, 400, 600]),
    door("cryptDoor", [800, 600, 900, 600]),
    door("emptyDoor", [200, 1100, 300, 1100]),
    door("secretDoor", [700, 1100, 800, 1100], { door: 2 }),
  ];
}

/** dnd5e has no Find Traps, so it is typed in as a GM would. */
function thief(actor: ActorData, findTraps: number): ActorData {
  const trade = { _id: "class", name: "Thief", type: "class", system: { identifier: "thief", levels: 3 } };
  const items = actor.items.map((item) => (item.type === "class" ? trade : item));
  return { ...actor, items, flags: { "keen-ears": { character: { v: 1, findTraps } } } };
}

export function demoWorld(): World {
  const helmet = { _id: "helmet", name: "Iron Helmet", type: "equipment", system: { equipped: true } };
  const elf = character("elf", "Elf", { name: "Sylvara" });
  const dwarf = character("dwarf", "Dwarf", { name: "Borin", items: [helmet] });
  const halfling = thief(character("halfling", "Halfling", { name: "Pip" }), 45);
  const human = character("human", "Human", { name: "Aldric" });
  const henchman = character("henchman", "Human", { prototypeToken: { actorLink: false, disposition: 1 } });
  const orc = monster("orc");
  const skeleton = monster("skeleton", "undead");
  const draught = {
    text: "A cold draught stirs the cobwebs.",
    sense: "vision",
    difficulty: "moderate",
    modifier: 0,
  };

  const dungeon = scene("dungeon", {
    name: "The Barrow Halls",
    walls: walls(),
    tokens: [
      token("elf", elf, 300, 700),
      token("halfling", halfling, 200, 600),
      token("human", human, 400, 600),
      token("dwarf", dwarf, 400, 900),
      ...[1, 2, 3].map((n) =>
        token(`henchman${n}`, henchman, 1100, 600 + n * 100, { name: `Henchman ${n}` }),
      ),
      token("orc1", orc, 200, 300),
      token("orc2", orc, 400, 200),
      token("orc3", orc, 500, 400),
      token("skeleton1", skeleton, 900, 200),
      token("skeleton2", skeleton, 1100, 400),
      token("doorToken", null, 1200, 800, { name: "Hatch", flags: prepared({ door: true }) }),
      token("dartTrap", null, 1200, 1400, { name: "Poison Dart Trap", hidden: true }),
    ],
    tiles: [
      tile("trap", 700, 800, { hidden: true, flags: prepared({ trap: "majorTrap" }) }),
      tile("corridorPit", 500, 1500, {
        hidden: true,
        texture: picture("spiked-pit"),
      }),
      tile("tombChest", 1200, 100, { texture: picture("chest"), flags: prepared(chest) }),
      tile("galleryLever", 900, 1200, { hidden: true, texture: picture("lever"), flags: prepared(lever) }),
    ],
    regions: [region("gallery", { x: 900, y: 1200, width: 400, height: 300 }, "keen-ears.notice", draught)],
    notes: [
      { x: 700, y: 740, text: "1. Great hall" },
      { x: 400, y: 165, text: "2. Guardroom" },
      { x: 1000, y: 165, text: "3. Crypt" },
      { x: 300, y: 1460, text: "4. Empty store" },
      { x: 700, y: 1460, text: "6. Secret vault" },
      { x: 1100, y: 1460, text: "5. Gallery" },
    ],
  });
  return world({ actors: [elf, dwarf, halfling, human, henchman, orc, skeleton], scenes: [dungeon] });
}

export function demoSetup(): Setup {
  const users = ["gm", "player"];
  return {
    world: demoWorld(),
    generation: 13,
    system: "dnd5e",
    theme: "dark",
    users,
    selected: [],
    without: [],
  };
}
