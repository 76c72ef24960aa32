import { tokenOf } from "../../checks/scene/snapshot.js";
import { shortened } from "../../checks/storage/text.js";
import { idOf } from "../documents.js";
import { isPartyAnimal, isPartyToken, membersIn, roleOf } from "./party.js";

/** A character, and the token that says where they stand. */
export interface PlacedActor {
  id: string;
  key: string;
  name: string;
  token: TokenDocument;
  actor: Actor;
  /** A player character, a henchman, or one of their animals. */
  party: boolean;
  /** One of the party's animals, mounts, vehicles or summoned creatures. */
  animal?: boolean;
}

/** A party token stands for each of its members who has no token of their own on the scene. */
function placedInGroup(token: TokenDocument, group: Actor): PlacedActor[] {
  const placed = new Set(token.parent?.tokens.map(({ actorId }) => actorId));
  return membersIn(group)
    .filter((actor) => !placed.has(actor.id))
    .map((actor) => ({
      id: `${token.id}:${actor.id}`,
      key: idOf(actor),
      name: shortened(actor.name),
      token,
      actor,
      party: true,
      animal: isPartyAnimal(actor),
    }));
}

export function placedBy(token: TokenDocument): PlacedActor[] {
  const { actor, actorLink } = token;
  const role = roleOf(token);
  if (!actor || role === "object") return [];
  const party = isPartyToken(token);
  if (role === "group") return party ? placedInGroup(token, actor) : [];
  // Unlinked tokens share their actor's id, and a linked character outlives any one token.
  const key = idOf(actorLink ? actor : token);
  const animal = party && isPartyAnimal(actor, token);
  return [{ id: idOf(token), key, name: shortened(token.name), token, actor, party, animal }];
}

export const placedOn = (scene: Scene): PlacedActor[] => scene.tokens.contents.flatMap(placedBy);

export function placedById(scene: Scene, id: string): PlacedActor | undefined {
  const token = scene.tokens.get(tokenOf(id));
  return token && placedBy(token).find((placed) => placed.id === id);
}
