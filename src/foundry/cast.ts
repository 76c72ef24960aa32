import { shortened } from "../checks/preparation.js";
import { actorRole } from "../systems/index.js";
import { isMarker } from "./preparation.js";
import { FRIENDLY, idOf } from "./scenes.js";

/** A character, and the token that says where they stand. */
export interface Part {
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
function partsInGroup(token: TokenDocument): Part[] {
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

export function partsOf(token: TokenDocument): Part[] {
  const { actor, actorLink } = token;
  const name = shortened(token.name);
  if (!actor || isMarker(token)) return [];
  const role = actorRole(actor.type);
  if (role === "group")
    return isInParty(actor, token.disposition) || token.disposition === FRIENDLY ? partsInGroup(token) : [];
  // Unlinked tokens share their actor's id, and a linked character outlives any one token.
  return role === "creature"
    ? [{ id: idOf(token), key: idOf(actorLink ? actor : token), name, token, actor }]
    : [];
}

export const castOf = (scene: Scene): Part[] => scene.tokens.contents.flatMap(partsOf);

export function partById(scene: Scene, id: string): Part | undefined {
  const token = scene.tokens.get(id.split(":")[0] ?? id);
  return token && partsOf(token).find((part) => part.id === id);
}
