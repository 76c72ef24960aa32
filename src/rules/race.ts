export const races = ["human", "dwarf", "elf", "gnome", "half-elf", "halfling", "half-orc", "other"] as const;

export type Race = (typeof races)[number];

/** The first match wins, so the half-bloods come before their parents. */
const spellings: [Race, RegExp][] = [
  ["halfling", /\b(half ?lings?|hobbits?|hairfoot|tallfellow|lightfoot|^stouts?$)\b/],
  ["half-elf", /\bhalf ?(\w+ )?(el[fv]|drow)|\belf half\b/],
  ["half-orc", /\bhalf ?or[ck]|\bor[ck] half\b/],
  ["other", /\bhalf/],
  ["dwarf", /\b((hill|mountain)?dwar(fs?|ves|ven|[fv]ish)|duergar)\b/],
  ["gnome", /\b(gnom(es?|ish)|svirfneblin)\b/],
  ["elf", /\b((wood|high|dark|gr[ae]y|wild)?el(fs?|fin|ves|ven|[fv]ish)|drow)\b/],
  ["human", /\bhumans?\b/],
];

/** Reads a race as people write it: "Hobbit", "Half Elf", "Dwarf, Hill", "Elven". */
export function readRace(text: string): Race {
  const words = text.toLowerCase().replace(/[^\p{L}]+/gu, " ");
  return spellings.find(([, spelling]) => spelling.test(words))?.[0] ?? "other";
}
