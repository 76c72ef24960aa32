import { ambiences, type Ambience } from "../../storage/hearing.js";

/** Sound libraries name their files in English, whatever the table's language. The first that fits wins. */
const clues: Record<Exclude<Ambience, "other">, RegExp> = {
  drip: /drip|drop/,
  water: /water|river|stream|brook|fountain|rain|wave|ocean|\bsea\b|sewer/,
  fire: /fire|flame|torch|brazier|forge|lava|crackl|burn/,
  wind: /\bwind(s|y)?\b|draught|draft|gust|storm|breeze/,
  chant: /chant|choir|pray|ritual|monks|\bsing/,
  crowd: /crowd|tavern|market|\binn\b|feast|chatter|people|voices/,
  music: /music|song|lute|harp|flute|organ|drum/,
  machine: /machin|gear|clock|mill|engine|chain|pump/,
};

/** All that a player may learn from the name of a sound's file. */
export function ambienceOf(name: string): Ambience {
  const words = name.replace(/[_\d]|(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase();
  return ambiences.find((kind) => kind !== "other" && clues[kind].test(words)) ?? "other";
}
