import { doorById } from "../../checks/doors.js";
import { unique } from "../../checks/lists.js";
import type { Creature, Snapshot } from "../../checks/snapshot.js";
import { marks } from "../../checks/storage/preparation.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { shortened } from "../../checks/text.js";
import { distance, lengthOf } from "../../map/geometry.js";
import { actorRole, silentByNature } from "../../systems/index.js";
import type { SheetData } from "../../systems/reader.js";
import { idOf } from "../documents.js";
import { overridesInPlay } from "../storage/overrides.js";
import { isMarker, preparationOf } from "../storage/preparation.js";
import { positionOf } from "./characters.js";
import { isInParty } from "./placed.js";
import { readSheet } from "./sheet.js";

/** A token with no actor still counts: its name is enough for a hint. */
function creatureOf(token: TokenDocument): Creature | undefined {
  const { actor } = token;
  const name = shortened(token.name);
  if (isMarker(token) || (actor && actorRole(actor.type) === "object")) return undefined;
  const sheet: SheetData = actor ? readSheet(actor) : { character: {}, conditions: [] };
  const { conditions, creatureType, size, stealth } = sheet;
  const marked = preparationOf(token).value ?? {};
  // A token is often renamed to keep its nature from the players.
  const byNature = silentByNature(name, sheet) ?? (actor ? silentByNature(actor.name, sheet) : undefined);
  return {
    id: idOf(token),
    name,
    actorName: actor ? shortened(actor.name) : undefined,
    race: sheet.character.race,
    position: positionOf(token),
    party: actor ? isInParty(actor, token.disposition) : false,
    silent:
      conditions.find((condition) => condition === "dead") ??
      byNature ??
      conditions[0] ??
      marks.find((mark) => marked[mark]),
    creatureType,
    size: size ?? (token.width >= 3 ? "huge" : undefined),
    sound: actor ? overridesInPlay(actor).value?.sound : undefined,
    stealth,
  };
}

/** Reading an actor is the costly part, so only those that a straight line could reach are read. */
export function creaturesNear(scene: Scene, snapshot: Snapshot, specs: CheckSpec[]): Creature[] {
  const range = snapshot.earshotFeet * snapshot.scale.pixelsPerFoot;
  const doorIds = unique(specs.flatMap(({ participants }) => participants.flatMap(({ door }) => door ?? [])));
  const origins = [
    ...snapshot.characters.map(({ position }) => ({ centre: position.centre, range })),
    ...doorIds
      .flatMap((id) => doorById(snapshot, id) ?? [])
      .map(({ shape }) => ({ centre: shape.centre, range: range + lengthOf(shape.edges[0]) })),
  ];
  return scene.tokens.contents.flatMap((token) => {
    const position = token.getCenterPoint();
    const near = origins.some(({ centre, range }) => distance(centre, position) <= range);
    return (near && creatureOf(token)) || [];
  });
}
