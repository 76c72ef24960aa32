/** The shading of 100 searched rooms, and how much of it one more search changes. */
import { shadedKinds, shadingOf } from "../../src/checks/kinds/search/shading.js";
import { snapshotOf } from "../../src/foundry/snapshot/index.js";
import { check } from "./checks.js";
import { searchRooms } from "./history.js";
import { mediansOf } from "./timing.js";
import { installWorld } from "./world.js";

export async function timeShading() {
  const [before, after] = [await searchRooms(99), await searchRooms(100)];
  const shade = ({ scene, histories }) => shadingOf(snapshotOf(scene), histories, shadedKinds);
  const piecesOf = (searched) =>
    shade(searched).flatMap((figure) => (figure.rectangles ? [JSON.stringify(figure)] : []));
  const [old, pieces] = [new Set(piecesOf(before)), piecesOf(after)];
  const world = installWorld(5000);
  const [listen, shading] = await mediansOf(
    [() => check(world, "listen", { door: world.door.id }), () => shade(after)],
    21,
  );
  return [
    {
      "a listen, ms": listen.toFixed(1),
      "100 rooms, ms": shading.toFixed(1),
      listens: (shading / listen).toFixed(1),
      pieces: pieces.length,
      "drawn again for the last room": pieces.filter((piece) => !old.has(piece)).length,
    },
  ];
}
