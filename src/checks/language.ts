/** Words that each reader gets in their own language. A plain string is what somebody wrote, and stays as it is. */
export type Phrase =
  | string
  | { list: Phrase[] }
  | { sentences: Phrase[] }
  | { key: string; count?: number; data?: Record<string, Phrase> };

/** Translates a key, and fills in its `{blanks}`. */
export type Localize = (key: string, data?: Record<string, string | number>) => string;

/** The reader's strings, and the formats that go with them. */
export interface Language {
  locale: string;
  localize: Localize;
  /** For a key that has a `one` and an `other`. */
  plural(key: string, count: number, data?: Record<string, string | number>): string;
  /** For the subject of a sentence: "Pip and Borin". */
  list(items: string[]): string;
  /** For after a colon: "Pip, Borin". */
  series(items: string[]): string;
  say(phrase: Phrase): string;
  number(value: number): string;
  signed(value: number): string;
  /** From a share of 1. */
  percent(share: number): string;
  signedPercent(share: number): string;
  /** In its largest units, by default two: "2 hr 10 min". */
  duration(seconds: number, most?: number): string;
  /** From minutes since 1970. */
  date(minutes: number): string;
}

const secondsIn = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** The strings name their own locale, so a user who is left with the English ones gets English formats too. */
export function languageOf(localize: Localize): Language {
  const locale = localize("KEENEARS.Locale");
  const numbers = (options: Intl.NumberFormatOptions): ((value: number) => string) =>
    new Intl.NumberFormat(locale, options).format;
  const units = Object.entries(secondsIn).map(([unit, size]) => ({
    size,
    format: numbers({ style: "unit", unit }),
  }));
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const [plurals, lists] = [new Intl.PluralRules(locale), new Intl.ListFormat(locale)];
  const series = new Intl.ListFormat(locale, { type: "unit" });

  const plural: Language["plural"] = (key, count, data) =>
    localize(`${key}.${plurals.select(count) === "one" ? "one" : "other"}`, { count, ...data });

  function say(phrase: Phrase): string {
    if (typeof phrase === "string") return phrase;
    if ("list" in phrase) return lists.format(phrase.list.map(say));
    if ("sentences" in phrase) return phrase.sentences.map(say).join(" ");
    const data = Object.fromEntries(
      Object.entries(phrase.data ?? {}).map(([name, part]) => [name, say(part)]),
    );
    return phrase.count === undefined ? localize(phrase.key, data) : plural(phrase.key, phrase.count, data);
  }

  return {
    locale,
    localize,
    plural,
    list: (items) => lists.format(items),
    series: (items) => series.format(items),
    say,
    number: numbers({ maximumFractionDigits: 2 }),
    signed: numbers({ maximumFractionDigits: 2, signDisplay: "always" }),
    percent: numbers({ style: "percent" }),
    signedPercent: numbers({ style: "percent", signDisplay: "always" }),
    duration(seconds, most = 2) {
      const parts = units.flatMap(({ size, format }, index) => {
        const count = Math.floor((seconds % (units[index - 1]?.size ?? Infinity)) / size);
        return count > 0 || (size === 1 && seconds < 1) ? [format(count)] : [];
      });
      return parts.slice(0, most).join(" ");
    },
    date: (minutes) => dates.format(minutes * 60_000),
  };
}
