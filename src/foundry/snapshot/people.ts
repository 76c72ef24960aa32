import { marks, shortened } from "../../checks/preparation.js";
import type { Creature, Member, Snapshot } from "../../checks/snapshot.js";
import type { TokenPosition } from "../../map/floor-plan.js";
import { actorRole, silentByNature } from "../../systems/index.js";
import type { SheetData } from "../../systems/reader.js";
import { profileOf, readSheet, typedInPlay } from "../actors.js";
import { isInParty, type Part } from "../cast.js";
import { ledgerOf, listensOf } from "../ledgers.js";
import { isMarker, preparationOf } from "../preparation.js";
import { idOf } from "../scenes.js";
import { levelOf } from "../v14.js";

function stanceOf(token: TokenDocument): TokenPosition {
  const { x, y } = token.getCenterPoint();
  return { centre: { x, y }, width: token.width, height: token.height, level: levelOf(token) };
}

export function memberOf(
  scene: Scene,
  { id, key, name, token, actor }: Part,
  faults: Snapshot["faults"],
): Member {
  const { character, conditions, stealth, fault } = profileOf(actor);
  if (fault) faults.push({ name, fault });
  return {
    id,
    key,
    name,
    actorUuid: actor.uuid,
    stance: stanceOf(token),
    party: isInParty(actor, token.disposition),
    character,
    conditions,
    stealth,
    ledger: ledgerOf(scene, key),
    listens: key === actor.id ? listensOf(key) : listensOf(key, [scene]),
  };
}

/** A token with no actor still counts: its name is enough for a hint. */
export function creatureOf(token: TokenDocument): Creature | undefined {
  const { actor } = token;
  const name = shortened(token.name);
  if (isMarker(token) || (actor && actorRole(actor.type) === "object")) return undefined;
  const reading: SheetData = actor ? readSheet(actor) : { character: {}, conditions: [] };
  const { conditions, creatureType, size, stealth } = reading;
  const marked = preparationOf(token).value ?? {};
  // A token is often renamed to keep its nature from the players.
  const byNature = silentByNature(name, reading) ?? (actor ? silentByNature(actor.name, reading) : undefined);
  return {
    id: idOf(token),
    name,
    actorName: actor ? shortened(actor.name) : undefined,
    race: reading.character.race,
    stance: stanceOf(token),
    party: actor ? isInParty(actor, token.disposition) : false,
    silent:
      conditions.find((condition) => condition === "dead") ??
      byNature ??
      conditions[0] ??
      marks.find((mark) => marked[mark]),
    creatureType,
    size: size ?? (token.width >= 3 ? "huge" : undefined),
    sound: actor ? typedInPlay(actor).sound : undefined,
    stealth,
  };
}
