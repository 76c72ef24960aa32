/** The first that fits wins. Libraries get monsters wrong: `pluralize` gives "shamen", and `plur` "werewolfs". */
const endings: [RegExp, string][] = [
  [/(folk|kin|fish|sheep|deer|drow|men|[^su]s|[^a-z])$/, "$1"],
  [/(?<!hu|sha|cai)man$/, "men"],
  [/(el|ol|al|dwar|thie)f$/, "$1ves"],
  [/([^aeiou])y$/, "$1ies"],
  [/(s|x|ch|sh)$/, "$1es"],
  [/$/, "s"],
];

/** "orcs", "wolves", "swarms of bats". */
export function englishPlural(name: string): string {
  const [noun = "", ...rest] = name.toLowerCase().split(/(?=,| of | \()/);
  const [ending = /$/, plural = ""] = endings.find(([pattern]) => pattern.test(noun)) ?? [];
  return [noun.replace(ending, plural), ...rest].join("");
}
