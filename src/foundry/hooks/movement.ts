import { isNear } from "../../checks/history/places.js";
import { mayNotice, passingSpecs } from "../../checks/kinds/passing/path.js";
import { groupBy } from "../../checks/lists.js";
import { isTickedByDefault } from "../../checks/party.js";
import type { History } from "../../checks/storage/history.js";
import type { Segment } from "../../map/geometry.js";
import { SECRET_DOOR } from "../documents.js";
import { missingFor } from "../requirements.js";
import { playersCanSee } from "../sight.js";
import { shapeOf } from "../snapshot/doors-and-traps.js";
import { heightsOn } from "../snapshot/heights.js";
import { snapshotOf } from "../snapshot/index.js";
import { isPartyToken } from "../snapshot/party.js";
import { placedBy } from "../snapshot/placed.js";
import { scaleOn } from "../snapshot/scale.js";
import { profileOf } from "../snapshot/sheet.js";
import { isBareheaded, reviseHistories } from "../storage/history.js";
import { preparationOf } from "../storage/preparation.js";
import { passingChoice, rulesInForce } from "../storage/settings.js";
import { takeTurn } from "../storage/turns.js";
import { rollPassing } from "./passing.js";
import { walkOf, type Movement, type Stretch } from "./walk.js";

// This runs at every move, so it does as little as it can before it knows that there is a hidden door nearby.

const REACH_FEET = 10;

function pathOf(token: TokenDocument, walk: Stretch[]): Segment[] {
  return walk.map(({ from, to }) => {
    const [start, end] = [token.getCenterPoint(from), token.getCenterPoint(to)];
    return [start.x, start.y, end.x, end.y];
  });
}

function isHiddenDoorNear(scene: Scene, token: TokenDocument, path: Segment[]): boolean {
  const { pixelsPerFoot, square } = scaleOn(scene);
  const reach = REACH_FEET * pixelsPerFoot + Math.max(token._source.width, token._source.height) * square;
  const [xs, ys] = [path.flatMap((leg) => [leg[0], leg[2]]), path.flatMap((leg) => [leg[1], leg[3]])];
  const [left, right, top, bottom] = [
    Math.min(...xs) - reach,
    Math.max(...xs) + reach,
    Math.min(...ys) - reach,
    Math.max(...ys) + reach,
  ];
  const overlaps = (c: Segment): boolean =>
    Math.max(c[0], c[2]) >= left &&
    Math.min(c[0], c[2]) <= right &&
    Math.max(c[1], c[3]) >= top &&
    Math.min(c[1], c[3]) <= bottom;
  const isMarkedNear = (marker: TokenDocument | TileDocument): boolean =>
    Boolean(preparationOf(marker).value?.door) &&
    !playersCanSee(marker) &&
    shapeOf(marker, square).edges.some(overlaps);
  return (
    scene.walls.some((wall) => wall.door === SECRET_DOOR && overlaps(wall.c)) ||
    scene.tokens.some(isMarkedNear) ||
    scene.tiles.some(isMarkedNear)
  );
}

async function putHelmetsOn(scene: Scene, token: TokenDocument, { passed }: Movement): Promise<void> {
  const keys = placedBy(token).flatMap(({ key }) => (isBareheaded(scene, key) ? [key] : []));
  const last = passed.waypoints.at(-1);
  if (!keys.length || !last) return;
  const { width, height } = last;
  const position = { centre: token.getCenterPoint(last), width, height, ...heightsOn(scene).at(last) };
  const hasLeft = ({ bareheaded }: History): boolean =>
    !bareheaded.some((spot) => isNear(scaleOn(scene), spot, position));
  await takeTurn(() =>
    reviseHistories(scene, (history, key) =>
      keys.includes(key) && hasLeft(history) ? { ...history, bareheaded: [] } : history,
    ),
  );
}

async function passDoors(scene: Scene, token: TokenDocument, movement: Movement): Promise<void> {
  const choice = passingChoice();
  const walk = choice === "off" || missingFor("movement").length ? [] : walkOf(movement);
  if (!walk.length || !isHiddenDoorNear(scene, token, pathOf(token, walk))) return;
  const gifted = placedBy(token)
    .filter(isTickedByDefault)
    .filter(({ actor, party }) => {
      const { character: values, conditions } = profileOf(actor);
      return mayNotice(rulesInForce(), choice, { values, conditions, party });
    });
  if (!gifted.length) return;
  const heights = heightsOn(scene);
  for (const stretches of groupBy(walk, ({ to }) => JSON.stringify(heights.at(to)))) {
    const [path, standing] = [pathOf(token, stretches), heights.at(stretches[0].to)];
    await rollPassing(scene, () => passingSpecs(snapshotOf(scene, gifted), choice, path, standing));
  }
}

export async function followMove(token: TokenDocument, movement: Movement): Promise<void> {
  const scene = token.parent;
  if (!game.user.isActiveGM || !scene || !isPartyToken(token)) return;
  await passDoors(scene, token, movement);
  await putHelmetsOn(scene, token, movement);
}
