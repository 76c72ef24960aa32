import fc from "fast-check";
import { expect, test } from "vitest";
import { namesATrap, picturesATrap } from "../../src/bestiary/traps.js";

const traps = [
  ...["Poison Dart Trap", "Pit Trap 2", "Trap (Poison Dart)", "Trap: darts", "Spiked Pit", "Pit, Spiked"],
  ...["Room 4: Pit", "Hallway - Scything Blade Trap", "Poison Dart (Trap)", "Bear Trap", "The Pit of Doom"],
  ...[
    "Pit Trap B12 (Copy)",
    "Trap Trigger North",
    "Snare",
    "Deadfall",
    "Spiketrap",
    "Trap with a needle",
    "Snake Pit",
  ],
  ...[
    "Fallgrube",
    "Pfeilfalle",
    "Giftige Falle",
    "Falle des Magiers",
    "Stachelgrube",
    "Fußangel",
    "Bärenfallen",
  ],
  ...["Piège à fléchettes", "Grand piège", "Fosse à pieux", "Fosse", "Chausse-trape"],
  ...["Trampa de dardos", "La trampa", "Foso con pinchos", "Armadilha de Espinhos", "Fosso oculto"],
];

const others = [
  ...["", "Trapper", "Trapdoor Spider", "Trap Door", "Pit Fiend", "Pit Viper", "Viper, Pit", "Fiend (Pit)"],
  ...["Fire Pit", "Fighting Pit", "Venus Fly Trap", "Man-Trap", "Lord of the Pit", "Kobold Trap Maker"],
  ...[
    "Kobold Setting the Trap",
    "Trapped Chest",
    "Snare Drum",
    "Intellect Snare",
    "Mantrap",
    "Fallen",
    "The Fallen",
    "Fallen Angel",
  ],
  ...["Falltür", "Wasserfälle", "Fallensteller", "Feuergrube", "Farfalle", "Meister der Falle"],
  ...["Trappe", "Coffre piégé", "Diantrefosse", "Fosse commune", "Poseur de pièges", "Fosse Grim"],
  ...["Trampilla", "Diablo del foso", "Pozo de agua", "Alçapão", "Mestre das Armadilhas"],
];

test.each(traps)("%j names a trap", (name) => expect(namesATrap(name)).toBe(true));

test.each(others)("%j names none", (name) => expect(namesATrap(name)).toBe(false));

test.each([
  "Trap_Pit_02.png",
  "tiles/Spike%20Trap%20(1).webp",
  "tiles/SpikeTrap02.png",
  "https://example.com/a/bear-trap.webp?v=1/2",
  "tiles/Pi%C3%A8ge.png",
  "tiles/50%_open%20pit.png",
  "tiles\\Snake_Pit_3x3.png",
  "Pfeilfalle_01.png",
  "hall_firetrap_2x2.png",
  "foso_pinchos.png",
])("%j pictures a trap", (path) => expect(picturesATrap(path)).toBe(true));

test.each([
  "",
  "Straps.png",
  "traps/rug.png",
  "traps%2Frug.png",
  "rug.png?from=trap",
  "Pit_Fiend.png",
  "pit-viper-2.webp",
  "Trap_Door_Wood.png",
  "Trapdoor.png",
  "Fire_Pit_01.png",
  "Pit_Fire.png",
  "Venus_Fly_Trap.png",
  "Kobold_Trap_Maker.png",
  "Fallen_Tree.png",
  "data:image/png;base64,AAAA/trap",
])("%j pictures none", (path) => expect(picturesATrap(path)).toBe(false));

test("numbering a name, or writing it in capitals, changes nothing", () => {
  const suffixes = fc.nat(999).chain((n) => fc.constantFrom(` ${n}`, ` (${n})`, ` #${n}`, ` [B${n}]`));
  fc.assert(
    fc.property(fc.constantFrom(...traps, ...others), suffixes, (name, suffix) => {
      expect(namesATrap(name.toUpperCase() + suffix)).toBe(traps.includes(name));
    }),
    { seed: 1 },
  );
});

test("any text gets the same answer twice, and a folder never decides", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect([namesATrap(text), picturesATrap(text)]).toEqual([namesATrap(text), picturesATrap(text)]);
      const folder = `tiles/${text.replaceAll("?", "")}`;
      expect([picturesATrap(`${folder}/pit.png`), picturesATrap(`${folder}/rug.png`)]).toEqual([true, false]);
    }),
    { seed: 1 },
  );
});

test("the answers hold for more names than are remembered", () => {
  const names = Array.from({ length: 21_000 }, (_, index) => `${index % 2 ? "Pit" : "Rat"} ${index}`);
  expect(names.filter((name) => namesATrap(name))).toHaveLength(10_500);
});
