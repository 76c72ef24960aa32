import type { Race } from "../../race.js";
import type { Table } from "../../roll-spec.js";

/** Table 1. */
export const intelligenceModifiers: Table<number> = [
  [1, -1],
  [7, 0],
  [15, 1],
  [18, 2],
];

/** Table 2. */
export const wisdomModifiers: Table<number> = [
  [1, -4],
  [2, -3],
  [3, -2],
  [5, -1],
  [8, 0],
  [14, 1],
  [16, 2],
  [18, 3],
  [19, 4],
];

/** Table 3. */
export const raceModifiers: Record<Race, number> = {
  human: 0,
  dwarf: 1,
  elf: 2,
  gnome: 1,
  "half-elf": 1,
  halfling: 3,
  "half-orc": 0,
  other: 0,
};

/** Table 4, in percent. */
export const findingChances: Table<
  [hiddenDoor: number, secretDoor: number, minorTrap: number, thiefModifier: number]
> = [
  [0, [0, -20, 0, -10]],
  [1, [0, -17, 0, -7]],
  [2, [1, -14, 0, -4]],
  [3, [3, -11, 0, 0]],
  [4, [5, -7, 5, 0]],
  [5, [8, -4, 10, 0]],
  [6, [11, 0, 16, 0]],
  [7, [15, 4, 22, 0]],
  [8, [20, 8, 29, 0]],
  [9, [25, 13, 36, 0]],
  [10, [31, 17, 43, 0]],
  [11, [37, 22, 50, 0]],
  [12, [44, 27, 57, 0]],
  [13, [52, 33, 65, 0]],
  [14, [60, 38, 72, 0]],
  [15, [69, 44, 80, 0]],
  [16, [79, 50, 87, 7]],
  [17, [89, 56, 93, 13]],
  [18, [100, 63, 100, 20]],
  [19, [111, 70, 106, 26]],
  [20, [123, 77, 112, 28]],
  [21, [136, 84, 117, 30]],
];
