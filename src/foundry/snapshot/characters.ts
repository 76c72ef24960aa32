import { unique } from "../../checks/lists.js";
import type { SceneCharacter } from "../../checks/scene/snapshot.js";
import type { NamedFault } from "../../checks/storage/card.js";
import type { SecretEvents } from "../../checks/storage/secrets.js";
import type { TokenPosition } from "../../map/floor-plan.js";
import { actorByUuid, centreOfToken, playersOf } from "../documents.js";
import { historyOf, listensOf } from "../storage/history.js";
import type { Heights } from "./heights.js";
import type { PlacedActor } from "./placed.js";
import { profileOf } from "./sheet.js";

export function positionOf(token: TokenDocument, heights: Heights): TokenPosition {
  const { x, y } = centreOfToken(token);
  const { width, height } = token._source;
  return { centre: { x, y }, width, height, ...heights.at(token._source) };
}

export function characterOf(
  scene: Scene,
  { id, key, name, token, actor, party, animal }: PlacedActor,
  heights: Heights,
  faults: NamedFault[],
): SceneCharacter {
  const { character, conditions, stealth, overrides } = profileOf(actor);
  if (overrides.fault) faults.push({ ...overrides.fault, name, uuid: actor.uuid });
  return {
    id,
    key,
    name,
    actorUuid: actor.uuid,
    position: positionOf(token, heights),
    party,
    animal,
    values: character,
    // Whether someone at 0 hit points can still act is for the table to say.
    conditions: conditions.filter((condition) => condition !== "down"),
    stealth,
    history: historyOf(scene, key),
    listens: key === actor.id ? listensOf(key) : listensOf(key, [scene]),
  };
}

/** The UUIDs of these players' actors who have been told of some secret. */
export function toldAmong(events: SecretEvents, players: User[]): string[] {
  const told = unique([...events.values()].flat().flatMap(({ type, who }) => (type === "told" && who) || []));
  return told.filter((uuid) => playersOf(actorByUuid(uuid)).some((player) => players.includes(player)));
}
