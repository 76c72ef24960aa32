/** From bottom to top, in the scene's unit. Either may be infinite. */
export type Span = readonly [bottom: number, top: number];

/** A lesser step is a dais or a sill. */
const STOREY_FEET = 8;

/** The floors of a scene that has no levels of its own, as the heights of its walls show them. */
export interface Floors {
  at(elevation: number): string;
  /** Something that ends where a floor begins is not on it. */
  within(span: Span): string[];
  /** The elevation at which each begins. */
  bottoms: Record<string, number>;
}

/** Undefined where no wall has a height, so that there is one floor and fliers are on it. */
export function floorsOf(spans: readonly Span[], feetPerUnit: number): Floors | undefined {
  if (!spans.some((span) => span.some(Number.isFinite))) return undefined;
  const lowest = spans.reduce((least, [bottom]) => Math.min(least, bottom), Infinity);
  const highest = spans.reduce((most, [, top]) => Math.max(most, top), -Infinity);

  // A wall with no bottom stands on the ground.
  const bottoms = new Set(spans.map(([bottom]) => (Number.isFinite(bottom) ? bottom : 0)));
  const starts: number[] = [];
  for (const bottom of [...bottoms].sort((a, b) => a - b)) {
    if ((bottom - (starts.at(-1) ?? -Infinity)) * feetPerUnit >= STOREY_FEET) starts.push(bottom);
  }

  function at(elevation: number): string {
    if (elevation < lowest) return "below";
    if (elevation > highest) return "above";
    return String(starts.findLast((start) => start <= elevation) ?? starts[0]);
  }

  return {
    at,
    bottoms: { ...Object.fromEntries(starts.map((start) => [start, start])), above: highest },
    within([bottom, top]) {
      if (bottom === -Infinity && top === Infinity) return [];
      return [at(bottom), ...starts.filter((start) => start > bottom && start < top).map(String)];
    },
  };
}
