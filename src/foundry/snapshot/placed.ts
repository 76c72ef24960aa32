import { shortened } from "../../checks/text.js";
import { actorRole } from "../../systems/index.js";
import { FRIENDLY, idOf } from "../documents.js";
import { isMarker } from "../storage/preparation.js";

/** A character, and the token that says where they stand. */
export interface PlacedActor {
  id: string;
  key: string;
  name: string;
  token: TokenDocument;
  actor: Actor;
}

/** Player characters and henchmen: whoever a player owns, and friendly characters that nobody owns yet. */
export const isInParty = (actor: Actor, disposition: number = actor.prototypeToken.disposition): boolean =>
  actor.hasPlayerOwner || (String(actor.type) === "character" && disposition === FRIENDLY);

export const partyActors = (): Actor[] =>
  game.actors.filter((actor) => actorRole(actor.type) === "creature" && isInParty(actor));

/** A party token stands for every player character who has no token of their own on the scene. */
function placedInGroup(token: TokenDocument): PlacedActor[] {
  const placed = new Set(token.parent?.tokens.map(({ actorId }) => actorId));
  return partyActors()
    .filter((actor) => actor.prototypeToken.actorLink && !placed.has(actor.id))
    .map((actor) => ({
      id: `${token.id}:${actor.id}`,
      key: idOf(actor),
      name: shortened(actor.name),
      token,
      actor,
    }));
}

export function placedBy(token: TokenDocument): PlacedActor[] {
  const { actor, actorLink } = token;
  const name = shortened(token.name);
  if (!actor || isMarker(token)) return [];
  const role = actorRole(actor.type);
  if (role === "group")
    return isInParty(actor, token.disposition) || token.disposition === FRIENDLY ? placedInGroup(token) : [];
  // Unlinked tokens share their actor's id, and a linked character outlives any one token.
  return role === "creature"
    ? [{ id: idOf(token), key: idOf(actorLink ? actor : token), name, token, actor }]
    : [];
}

export const placedOn = (scene: Scene): PlacedActor[] => scene.tokens.contents.flatMap(placedBy);

export function placedById(scene: Scene, id: string): PlacedActor | undefined {
  const token = scene.tokens.get(id.split(":")[0] ?? id);
  return token && placedBy(token).find((placed) => placed.id === id);
}
