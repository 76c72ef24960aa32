import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { earshot, HAIRLINE } from "../../src/map/earshot/index.js";
import { hasGapUnder, shortestWays } from "./earshot-oracle.js";

const square = 100;

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const many = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: "max" });

// A coarse lattice makes shared ends, T-junctions, overlaps and rays through joints common.
const latticePoint = (step) =>
  fc
    .record({ x: whole(0, 600 / step), y: whole(0, 600 / step) })
    .map(({ x, y }) => ({ x: x * step, y: y * step }));
const latticeWall = (step, longest) =>
  fc
    .tuple(latticePoint(step), whole(-longest, longest), whole(-longest, longest))
    .map(([{ x, y }, dx, dy]) => [x, y, x + dx * step, y + dy * step]);
const walls = fc.oneof(
  many(latticeWall(100, 1), 0, 40),
  many(latticeWall(100, 3), 0, 15),
  many(latticeWall(10, 15), 0, 40),
  many(latticeWall(10, 3), 20, 50),
  many(latticeWall(1, 200), 0, 20),
);
const offLattice = latticePoint(10).map(({ x, y }) => ({ x: x + Math.SQRT2, y: y + Math.PI }));

const kind = fc.record({
  sound: fc.constantFrom("normal", "limited", "limited", "proximity", "reverse"),
  threshold: fc.option(whole(0, 400), { nil: undefined }),
  side: fc.constantFrom(undefined, undefined, "left", "right"),
});
const kinds = many(fc.option(kind, { nil: undefined, freq: 3 }), 1, 12);

/** Deals the kinds out to the walls in turn. A wall that is dealt none stays solid. */
function mixed(lines, kinds) {
  const all = lines.map((line, index) => ({ line, ...kinds[index % kinds.length] }));
  return {
    barriers: all.filter(({ sound }) => !sound).map(({ line }) => line),
    partial: all.filter(({ sound }) => sound),
  };
}

const withoutHairlines = (all) =>
  all.reduce(
    (kept, wall) => (hasGapUnder(HAIRLINE * square + 1, [...kept, wall]) ? kept : [...kept, wall]),
    [],
  );

const placement = fc
  .record({ degrees: whole(0, 359), power: whole(-20, 20), dx: whole(-9999, 9999), dy: whole(-9999, 9999) })
  .map(({ degrees, power, dx, dy }) => {
    const scale = 1.37 ** power;
    const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const point = ({ x, y }) => ({
      x: (x * cos - y * sin + dx) * scale,
      y: (x * sin + y * cos + dy) * scale,
    });
    const wall = ([x0, y0, x1, y1]) =>
      [point({ x: x0, y: y0 }), point({ x: x1, y: y1 })].flatMap(Object.values);
    return { scale, point, wall };
  });

/** Earshot on a moved copy of the scene, in the original's pixels. */
function earshotMoved({ scale, point, wall }, { barriers, partial = [], range }, { listener, door }, points) {
  const moved = partial.map(({ line, threshold, ...rest }) => ({
    ...rest,
    line: wall(line),
    threshold: threshold && threshold * scale,
  }));
  return earshot(
    { barriers: barriers.map(wall), partial: moved, square: square * scale, range: range * scale },
    { listener: point(listener), door: door && wall(door) },
    points.map(point),
  ).map((travelled) => travelled && travelled / scale);
}

const about = (ways) => ways.map((way) => (way === undefined ? way : expect.closeTo(way, 1)));

describe("earshot", () => {
  it("is the same at any rotation, scale and position", () => {
    const door = fc.option(latticeWall(100, 1), { nil: undefined });
    const source = fc.record({ listener: latticePoint(50), door });
    fc.assert(
      fc.property(
        walls,
        source,
        many(latticePoint(50), 1, 20),
        placement,
        (barriers, source, points, moved) => {
          const soundscape = { barriers, square, range: 800 };
          expect(earshotMoved(moved, soundscape, source, points)).toEqual(
            about(earshot(soundscape, source, points)),
          );
        },
      ),
    );
  });

  it("agrees with a search of every line between wall ends", () => {
    const range = whole(200, 1500).map((pixels) => pixels + 0.4321);
    fc.assert(
      fc.property(
        walls.map(withoutHairlines),
        offLattice,
        many(offLattice, 1, 10),
        range,
        (barriers, listener, points, range) => {
          const expected = shortestWays(barriers, listener, points).map((way) =>
            way <= range ? way : undefined,
          );
          expect(earshot({ barriers, square, range }, { listener }, points)).toEqual(about(expected));
        },
      ),
    );
  });

  it("agrees with that search among limited, proximity and one-way walls, however they are placed", () => {
    // The walls that span the whole scene leave sound no way round.
    const spanning = fc
      .tuple(whole(1, 5), fc.boolean())
      .map(([at, upright]) =>
        upright ? [at * 100, -900, at * 100, 1500] : [-900, at * 100, 1500, at * 100],
      );
    const lines = many(
      fc.oneof(latticeWall(100, 1), latticeWall(100, 3), latticeWall(10, 20), spanning),
      1,
      14,
    );
    const range = 1000.4321;
    fc.assert(
      fc.property(
        lines.map(withoutHairlines),
        kinds,
        offLattice,
        many(offLattice, 1, 4),
        placement,
        (lines, kinds, listener, points, moved) => {
          const { barriers, partial } = mixed(lines, kinds);
          const expected = about(
            shortestWays(barriers, listener, points, partial).map((way) => (way <= range ? way : undefined)),
          );
          expect(earshot({ barriers, partial, square, range }, { listener }, points)).toEqual(expected);
          expect(earshotMoved(moved, { barriers, partial, range }, { listener }, points)).toEqual(expected);
        },
      ),
    );
  });

  it("gives a creature the same answer alone as in a crowd", () => {
    fc.assert(
      fc.property(walls, kinds, offLattice, many(offLattice, 2, 8), (lines, kinds, listener, points) => {
        const soundscape = { ...mixed(lines, kinds), square, range: 800 };
        const alone = points.flatMap((point) => earshot(soundscape, { listener }, [point]));
        expect(earshot(soundscape, { listener }, points)).toEqual(about(alone));
      }),
    );
  });

  it("never leaks into or out of a room, however carelessly its walls are joined", () => {
    // Each end strays by up to 9.9 pixels, so that no gap is wider than a hairline.
    const slip = fc.oneof(fc.constant([0, 0, 0, 0]), many(whole(-7, 7), 4, 4));
    const room = many(fc.record({ radius: whole(200, 300), slip }), 6, 60).map((sides) => {
      const corner = (index) => {
        const angle = (2 * Math.PI * (index % sides.length)) / sides.length;
        const { radius } = sides[index % sides.length];
        return [300 + radius * Math.cos(angle), 300 + radius * Math.sin(angle)];
      };
      return sides.map(({ slip }, index) =>
        [...corner(index), ...corner(index + 1)].map((at, n) => at + slip[n]),
      );
    });
    const inside = fc.record({ x: whole(200, 400), y: whole(200, 400) });
    const outside = latticePoint(50).map(({ x, y }) => ({ x: x + 650, y }));
    fc.assert(
      fc.property(room, walls, inside, outside, placement, (room, clutter, inside, outside, moved) => {
        const soundscape = { barriers: [...room, ...clutter], range: 3000 };
        expect(earshotMoved(moved, soundscape, { listener: inside }, [outside])).toEqual([undefined]);
        expect(earshotMoved(moved, soundscape, { listener: outside }, [inside])).toEqual([undefined]);
      }),
    );
  });

  it("is the same in both directions", () => {
    fc.assert(
      fc.property(walls, latticePoint(50), latticePoint(50), (barriers, here, there) => {
        const soundscape = { barriers, square, range: 1500 };
        const back = earshot(soundscape, { listener: there }, [here]);
        expect(earshot(soundscape, { listener: here }, [there])).toEqual(about(back));
      }),
    );
  });
});
