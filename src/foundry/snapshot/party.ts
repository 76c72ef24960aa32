import { valueAt } from "../../rules/values.js";
import { actorRole, membersOf } from "../../systems/index.js";
import { FRIENDLY, HOSTILE } from "../documents.js";
import { isMarker } from "../storage/preparation.js";
import { actorDataOf } from "./sheet.js";

// The one place that decides what is a creature, and who is of the party.

type Role = ReturnType<typeof actorRole>;

type Bearing = Pick<TokenDocument, "disposition" | "actorLink">;

/** Item Piles makes loot of ordinary actors, and flags the token or the actor. */
const isPile = ({ flags }: { flags: object }): boolean => valueAt(flags, "item-piles.data.enabled") === true;

export const roleOfActor = (actor: Actor): Role => (isPile(actor) ? "object" : actorRole(actor.type));

/** A token with no actor may be a creature: its name decides, when there is something to hear. */
export function roleOf(token: TokenDocument): Role {
  if (isMarker(token) || isPile(token)) return "object";
  return token.actor ? roleOfActor(token.actor) : "creature";
}

/**
 * Player characters and henchmen: whoever a player owns, and friendly characters that nobody owns yet. Players
 * are also given fallen foes, to loot them.
 */
function isOnOurSide(actor: Actor, { disposition, actorLink }: Bearing): boolean {
  if (String(actor.type) === "character") return actor.hasPlayerOwner || disposition === FRIENDLY;
  return actor.hasPlayerOwner && (actorLink || disposition !== HOSTILE);
}

export function isPartyToken(token: TokenDocument): boolean {
  const role = roleOf(token);
  if (!token.actor || role === "object") return false;
  return isOnOurSide(token.actor, token) || (role === "group" && token.disposition === FRIENDLY);
}

export const partyActors = (): Actor[] =>
  game.actors.filter(
    (actor) => roleOfActor(actor) === "creature" && isOnOurSide(actor, actor.prototypeToken),
  );

/** A group that lists no members stands for all the player characters. */
export function membersIn(group: Actor): Actor[] {
  const listed = membersOf(actorDataOf(group))?.flatMap((id) => game.actors.get(id) ?? []);
  return (
    listed?.filter((actor) => roleOfActor(actor) === "creature") ??
    partyActors().filter(({ prototypeToken }) => prototypeToken.actorLink)
  );
}
