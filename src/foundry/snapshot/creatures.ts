import { doorById } from "../../checks/scene/doors.js";
import { unique } from "../../checks/lists.js";
import type { Creature, Snapshot } from "../../checks/scene/snapshot.js";
import { marks } from "../../checks/storage/preparation.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { shortened } from "../../checks/storage/text.js";
import { lengthOf } from "../../map/geometry.js";
import { centreOfToken, idOf } from "../documents.js";
import { preparationOf } from "../storage/preparation.js";
import { positionOf } from "./characters.js";
import type { Heights } from "./heights.js";
import { isPartyToken, roleOf } from "./party.js";
import { profileOf } from "./sheet.js";

function creatureOf(token: TokenDocument, heights: Heights): Creature {
  const { actor } = token;
  const marked = preparationOf(token).value ?? {};
  const profile = actor ? profileOf(actor) : undefined;
  return {
    id: idOf(token),
    name: shortened(token.name),
    actorUuid: actor?.uuid,
    actorName: actor ? shortened(actor.name) : undefined,
    position: positionOf(token, heights),
    party: isPartyToken(token),
    values: profile?.character ?? {},
    conditions: profile?.conditions ?? [],
    mark: marks.find((mark) => marked[mark]),
    creatureType: profile?.creatureType,
    size: profile?.size ?? (token._source.width >= 3 ? "huge" : undefined),
    sound: profile?.overrides.value?.sound,
    stealth: profile?.stealth,
  };
}

/** Reading an actor is the costly part, so only those that a straight line could reach are read. */
export function creaturesNear(
  scene: Scene,
  snapshot: Snapshot,
  specs: CheckSpec[],
  heights: Heights,
): Creature[] {
  const range = snapshot.earshotFeet * snapshot.scale.pixelsPerFoot;
  const doorIds = unique(specs.flatMap(({ participants }) => participants.flatMap(({ door }) => door ?? [])));
  const origins = [
    ...snapshot.characters.map(({ position }) => ({ centre: position.centre, range })),
    ...doorIds
      .flatMap((id) => doorById(snapshot, id) ?? [])
      .map(({ shape }) => ({ centre: shape.centre, range: range + lengthOf(shape.edges[0]) })),
  ];
  function isNear(token: TokenDocument): boolean {
    const { x, y } = centreOfToken(token);
    return origins.some(({ centre, range }) => (x - centre.x) ** 2 + (y - centre.y) ** 2 <= range ** 2);
  }
  return scene.tokens
    .filter((token) => isNear(token) && roleOf(token) !== "object")
    .map((token) => creatureOf(token, heights));
}
