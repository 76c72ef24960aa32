import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { along } from "../../src/map/geometry.js";
import { decodeGround, encodeGround } from "../../src/map/ground/encoding.js";
import { shareOut } from "../../src/map/ground/shares.js";
import { cellFor } from "../../src/map/room/contents.js";
import { roomAround } from "../../src/map/room/index.js";
import { roomSides, sidesOf } from "../../src/map/room/measure.js";
import { scaleOf } from "../../src/map/scale.js";
import { boxShape, turnedAbout } from "../../src/map/shape.js";
import { timesUsualRuns } from "../runs.js";
import { dungeons, fill } from "./room-dungeons.js";
import { moved, total } from "./room-plans.js";

const offset = fc.integer({ min: -3000, max: 3000 });

/** A dungeon on a scene: turned, moved, scaled, and with its walls' ends on whole pixels. */
const scenes = fc
  .record({
    dungeon: dungeons,
    pick: fc.nat(),
    degrees: fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 359 }), fc.integer({ min: 0, max: 359 })),
    origin: fc.record({ x: offset, y: offset }),
    size: fc.constantFrom(50, 70, 100, 128, 256),
    unit: fc.constantFrom({ distance: 5, units: "ft" }, { distance: 1.5, units: "m" }),
  })
  .map(({ dungeon, pick, degrees, origin, size, unit }) => {
    function place({ x, y }) {
      const point = turnedAbout(origin, x * size, y * size, degrees);
      return { x: Math.round(point.x), y: Math.round(point.y) };
    }
    const centreOf = ({ x, y }) => place({ x: x + 0.5, y: y + 0.5 });
    // One who stands inside a pillar a whole square wide is in a closet.
    const standing = dungeon.squares.filter(({ x, y }) => x % 10 !== 1 || y % 10 !== 1);
    const start = standing[pick % standing.length];
    const scale = scaleOf({ size, ...unit });
    const roomWith = (walls, from = start) => roomAround(scale, walls, [centreOf(from)]);
    return { dungeon, start, scale, centreOf, roomWith, walls: moved(dungeon.walls, place) };
  });

const holds = (property, ...more) => fc.assert(fc.property(scenes, ...more, property), timesUsualRuns(0.4));

describe("a room in a generated dungeon", () => {
  it("agrees with a fill of its squares", () => {
    holds(({ dungeon, start, centreOf, roomWith, walls }) => {
      const room = roomWith(walls);
      const { filled, edges } = fill(dungeon, start);
      const found = dungeon.squares.filter(
        (square) => cellFor(room, boxShape(centreOf(square), 9, 9)) !== undefined,
      );

      expect(found.map(({ x, y }) => `${x},${y}`).sort()).toEqual([...filled.keys()].sort());
      expect(Math.abs(total(room.area) - filled.size * 25)).toBeLessThan(edges);
      expect(Math.abs(total(room.outline) / (edges * 5) - 1)).toBeLessThan(0.08);
    });
  });

  it("is the same however its walls are split, doubled or ordered", () => {
    holds(
      ({ roomWith, walls }, percent) => {
        const pieces = walls.flatMap((wall, index) => {
          const { x, y } = along(wall, percent / 100);
          return [[x, y, wall[0], wall[1]], index % 3 ? [x, y, wall[2], wall[3]] : wall];
        });
        const [whole, split] = [roomWith(walls), roomWith(pieces.reverse())];
        expect([...split.area]).toEqual([...whole.area]);
        for (const side of roomSides) {
          expect([...sidesOf(split, [side]).outline]).toEqual([...sidesOf(whole, [side]).outline]);
        }
      },
      fc.integer({ min: 1, max: 99 }),
    );
  });

  it("is the same from every square of it", () => {
    holds(({ dungeon, start, roomWith, walls }, pick) => {
      const squares = [...fill(dungeon, start).filled.values()].filter(
        ([x, y]) => x % 10 !== 1 || y % 10 !== 1,
      );
      const [x, y] = squares[pick % squares.length];
      const [here, there] = [roomWith(walls), roomWith(walls, { x, y })];
      expect([[...there.floor], [...there.outline]]).toEqual([[...here.floor], [...here.outline]]);
    }, fc.nat());
  });

  it("is shared out exactly once, in shares that survive being stored", () => {
    holds(
      ({ dungeon, scale, centreOf, roomWith, walls }, count) => {
        const { ground, outline } = roomWith(walls);
        const searchers = dungeon.squares
          .slice(0, count)
          .map((square) => ({ centre: centreOf(square), open: ground }));
        const shares = shareOut(scale, ground, outline, searchers);
        const stored = shares.flatMap((share) => [...decodeGround(encodeGround(share))]);

        expect(stored.sort()).toEqual([...ground].sort());
        expect(shares.every(({ size }) => size > 0)).toBe(true);
      },
      fc.integer({ min: 1, max: 9 }),
    );
  });
});
