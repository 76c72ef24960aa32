/** Units of distance in English, German, French, Spanish, Portuguese and Italian: lower case, with no accents. */
export const unitWords: [spelling: RegExp, feet: number][] = [
  [/^(ft|feet|foot|['’′]|fu(ß|ss)e?|pi|pieds?|pies?|pes?|pied[ei])$/, 1],
  [/^(m|mts?|met(ern?|re|ro|ri)s?|м)$/, 1 / 0.3048],
  [/^(yds?|[yj]arda?s?|verges?|iard[ae])$/, 3],
  [/^(cm|[cz]entimet(er|re|ro|ri)s?)$/, 1 / 30.48],
];
