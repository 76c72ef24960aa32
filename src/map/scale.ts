export interface Grid {
  /** Pixels a square. */
  size: number;
  distance: number;
  units: string;
}

/** The rules measure in feet, a scene in pixels, and a GM in the scene's own unit. */
export interface Scale {
  square: number;
  pixelsPerFoot: number;
  unit: string;
  feetPerUnit: number;
  /** The unit is unknown, so a square counts as five feet. */
  assumed: boolean;
}

const units: [spelling: RegExp, feet: number][] = [
  [/^(ft|feet|foot|['’′]|pieds?|pies?|pés?|fu(ß|ss))$/, 1],
  [/^(m|mts?|met(er|re|ro)s?|mètres?|м)$/, 1 / 0.3048],
  [/^(yds?|yards?)$/, 3],
  [/^cm$/, 1 / 30.48],
];

function feetIn(unit: string): number | undefined {
  const word = unit.trim().toLowerCase().replace(/\.$/, "");
  return units.find(([spelling]) => spelling.test(word))?.[1];
}

export function scaleOf({ size, distance, units }: Grid): Scale {
  const feetPerUnit = feetIn(units);
  return feetPerUnit && distance > 0
    ? {
        square: size,
        pixelsPerFoot: size / distance / feetPerUnit,
        unit: units.trim(),
        feetPerUnit,
        assumed: false,
      }
    : { square: size, pixelsPerFoot: size / 5, unit: "ft", feetPerUnit: 1, assumed: true };
}

/** A length in feet, from "5", "7½ ft" or "1,5 m". "1,500" could mean two things, so it is not read. */
export function readLength(text: string): number | undefined {
  const [, amount, unit] = /^(\d+(?:[.,]\d{1,2})?)(\D*)$/.exec(text.trim().replace(/ ?½/, ".5")) ?? [];
  const feet = unit ? feetIn(unit) : 1;
  return amount && feet ? Number(amount.replace(",", ".")) * feet : undefined;
}
