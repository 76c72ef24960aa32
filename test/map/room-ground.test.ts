import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lengthOf } from "../../src/map/geometry.js";
import { groundInReach } from "../../src/map/ground/cells.js";
import { boundaryOf, middleOf, rectanglesOf } from "../../src/map/ground/drawing.js";
import { decodeGround, encodeGround, upgradeGround } from "../../src/map/ground/encoding.js";
import { shareOut } from "../../src/map/ground/shares.js";
import { cellAt, cellUnder, NEXT_ROW } from "../../src/map/ground/cells.js";
import { at, box, path, roomAt, scale } from "./room-plans.js";

const SIDE = 50;

const block = (left, top, width, height) =>
  new Set(
    Array.from({ length: width * height }, (_, index) =>
      cellAt(left + (index % width), top + Math.floor(index / width)),
    ),
  );

const near = fc.integer({ min: -5, max: 5 });
const grounds = fc
  .array(fc.tuple(near, near), { size: "large" })
  .map((places) => new Set(places.map(([column, row]) => cellAt(column, row))));

const sorted = (cells) => [...cells].sort((a, b) => a - b);

describe("ground in reach", () => {
  const token = (squares) => ({ centre: at(0, 0), width: squares, height: squares });
  const reaches = (ground, x, y) => ground.has(cellUnder({ x, y }));

  it("is ten feet from the nearest square of a token", () => {
    expect([9, 11].map((x) => reaches(groundInReach(scale, [], token(1)), x, 1))).toEqual([true, false]);
    expect([14, 16].map((x) => reaches(groundInReach(scale, [], token(3)), x, 1))).toEqual([true, false]);
  });

  it("stops at a wall, but is never nothing", () => {
    const ground = groundInReach(scale, path(5, -20, 5, 20), token(1));
    expect([4, 6].map((x) => reaches(ground, x, 1))).toEqual([true, false]);
    expect(groundInReach(scale, box(-0.1, -0.1, 0.1, 0.1), token(1)).size).toBe(1);
  });
});

describe("shares", () => {
  const room = roomAt(box(0, 0, 30, 30), 4, 4);
  const searcher = (x, y, open = room.ground) => ({ centre: at(x, y), open });

  it("are the quarters that four searchers stand in", () => {
    const searchers = [searcher(25, 25), searcher(5, 5), searcher(25, 5), searcher(5, 25)];
    const quarters = [block(6, 6, 6, 6), block(0, 0, 6, 6), block(6, 0, 6, 6), block(0, 6, 6, 6)];
    expect(shareOut(scale, room.ground, room.area, searchers)).toEqual(quarters);
  });

  it("split the outline evenly among nine who stand together", () => {
    const shares = shareOut(scale, room.ground, room.outline, Array(9).fill(searcher(4, 4)));
    const loads = shares.map((share) =>
      [...share].reduce((sum, cell) => sum + (room.outline.get(cell) ?? 0), 0),
    );
    expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(5);
    expect(shares.flatMap((share) => [...share])).toHaveLength(144);
  });

  it("stay even when some ground is closed to some", () => {
    const searchers = [
      searcher(25, 4, block(0, 0, 4, 12)),
      searcher(4, 4),
      searcher(15, 4, block(0, 0, 8, 12)),
    ];
    const sizes = shareOut(scale, room.ground, room.area, searchers).map(({ size }) => size);
    expect(sizes).toEqual([48, 48, 48]);
  });

  it("give each open cell to one who may have it, and leave nobody idle who need not be", () => {
    const few = fc.subarray([...block(0, 0, 3, 2)]).map((cells) => new Set(cells));
    const mostBusy = ([open, ...rest], used = []) =>
      open
        ? Math.max(
            mostBusy(rest, used),
            ...[...open]
              .filter((cell) => !used.includes(cell))
              .map((cell) => 1 + mostBusy(rest, [...used, cell])),
          )
        : 0;
    fc.assert(
      fc.property(fc.array(few, { maxLength: 5 }), (opens) => {
        const shares = shareOut(
          scale,
          room.ground,
          room.outline,
          opens.map((open, x) => searcher(x, 0, open)),
        );
        expect(sorted(shares.flatMap((share) => [...share]))).toEqual(
          sorted(new Set(opens.flatMap((open) => [...open]))),
        );
        expect(shares.every((share, index) => [...share].every((cell) => opens[index].has(cell)))).toBe(true);
        expect(shares.filter(({ size }) => size > 0)).toHaveLength(mostBusy(opens));
      }),
    );
  });
});

describe("ground as text", () => {
  it("comes back the same, and does not depend on the order of the cells", () => {
    fc.assert(
      fc.property(grounds, (ground) => {
        expect(sorted(decodeGround(encodeGround(ground)))).toEqual(sorted(ground));
        expect(encodeGround(new Set([...ground].reverse()))).toBe(encodeGround(ground));
      }),
    );
  });

  it("is short for a rectangle, and for two that are far apart", () => {
    expect(encodeGround(block(-900, 900, 40, 40)).length).toBeLessThanOrEqual(16);
    const apart = new Set([...block(0, 0, 4, 4), ...block(3000, 3000, 4, 4)]);
    expect(encodeGround(apart).length).toBeLessThan(60);
    expect(decodeGround(encodeGround(apart))).toEqual(apart);
  });

  it.each([
    ["2,c,c,a", block(2, 12, 12, 10)],
    ["b,h,8,5;CEDGBY", new Set([...block(13, 17, 4, 1), ...block(12, 18, 6, 1), ...block(11, 19, 8, 3)])],
    ["-1,2,3,3,5H", new Set([...block(-1, 2, 1, 1), ...block(-1, 3, 3, 2)])],
    ["0,0,1,d,hgB", new Set([0, 5, 11, 12].map((row) => cellAt(0, row)))],
  ])("is the same ground and the same place as version 1.1.0 meant by %s", (stored, ground) => {
    expect(decodeGround(upgradeGround(stored))).toEqual(ground);
    expect(upgradeGround(stored)).toBe(encodeGround(ground));
  });

  it.each([
    "",
    "rubbish",
    "0,0,2",
    "0,0,-2,-2",
    "0,0,zzzz,zzzz",
    "zzzzz,0,1,1",
    "0,0,2,2,AAAA",
    "0,0,2,2,_",
    "0,0,2,2;AZ",
    "0,0,2,2;A",
    "0,0,2,2;A_",
    "0,0,0,0;AB",
    "0,0,zzz,zzz;A____B",
    `0,0,2,2;A${"_".repeat(999)}A`,
  ])("is no ground if it is malformed or vast (%#)", (text) =>
    expect(decodeGround(upgradeGround(text)).size).toBe(0),
  );
});

describe("ground for drawing", () => {
  it("is one rectangle and four lines for a rectangle", () => {
    const ground = block(-2, -1, 4, 3);
    expect(rectanglesOf(scale, ground)).toEqual([{ x: -100, y: -50, width: 200, height: 150 }]);
    expect(boundaryOf(scale, ground)).toEqual([
      [-100, -50, 100, -50],
      [100, -50, 100, 100],
      [-100, 100, 100, 100],
      [-100, -50, -100, 100],
    ]);
    expect(middleOf(scale, ground)).toEqual({ x: 0, y: 25 });
  });

  it("covers each cell once, follows the whole edge, and has its middle inside", () => {
    fc.assert(
      fc.property(grounds, (ground) => {
        const covered = rectanglesOf(scale, ground).flatMap(({ x, y, width, height }) => [
          ...block(x / SIDE, y / SIDE, width / SIDE, height / SIDE),
        ]);
        expect(sorted(covered)).toEqual(sorted(ground));

        const edges = [...ground].flatMap((cell) =>
          [1, -1, NEXT_ROW, -NEXT_ROW].filter((step) => !ground.has(cell + step)),
        );
        expect(boundaryOf(scale, ground).reduce((sum, line) => sum + lengthOf(line), 0)).toBe(
          edges.length * SIDE,
        );

        const { x, y } = middleOf(scale, ground);
        expect(ground.has(cellAt(Math.floor(x / SIDE), Math.floor(y / SIDE)))).toBe(ground.size > 0);
      }),
    );
  });
});
