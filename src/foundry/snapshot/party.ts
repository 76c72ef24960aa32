import { namesATrap } from "../../bestiary/traps.js";
import { type Allegiance, isAnimal, isCharacterType, isOfParty } from "../../checks/characters/membership.js";
import { valueAt } from "../../rules/values.js";
import { actorRole, membersOf } from "../../systems/index.js";
import { FRIENDLY, HOSTILE } from "../documents.js";
import { isMarker, preparationOf } from "../storage/preparation.js";
import { isFlaggedAnimal } from "./animal-flags.js";
import { guessAt } from "./markers.js";
import { actorDataOf, profileOf } from "./sheet.js";

// The one place to ask what is a creature, who is of the party, and which of those are its animals.

type Role = ReturnType<typeof actorRole>;

type Bearing = Pick<TokenDocument, "disposition" | "actorLink">;

/** Item Piles makes loot of ordinary actors, and flags the token or the actor. */
const isPile = ({ flags }: { flags: object }): boolean => valueAt(flags, "item-piles.data.enabled") === true;

export const roleOfActor = (actor: Actor): Role => (isPile(actor) ? "object" : actorRole(actor.type));

/** Adventures make traps of ordinary monsters' actors. A player's character may be called anything. */
const isTrap = (token: TokenDocument): boolean =>
  (namesATrap(token.name) || guessAt(token, {}) !== undefined) &&
  !token.actor?.hasPlayerOwner &&
  !preparationOf(token).value?.notSecret;

/** A token with no actor may be a creature: its name decides, when there is something to hear. */
export function roleOf(token: TokenDocument): Role {
  if (isMarker(token) || isPile(token) || isTrap(token)) return "object";
  return token.actor ? roleOfActor(token.actor) : "creature";
}

const standingOf = (actor: Actor, { disposition, actorLink }: Bearing, hidden = false): Allegiance => ({
  actorType: actor.type,
  ownedByPlayer: actor.hasPlayerOwner,
  disposition: disposition === FRIENDLY ? "friendly" : disposition === HOSTILE ? "hostile" : "other",
  linked: actorLink,
  hidden,
  group: roleOfActor(actor) === "group",
});

export const isPartyToken = (token: TokenDocument): boolean =>
  token.actor !== null &&
  roleOf(token) !== "object" &&
  isOfParty(standingOf(token.actor, token, token.hidden));

export const partyActors = (): Actor[] =>
  game.actors.filter(
    (actor) => roleOfActor(actor) === "creature" && isOfParty(standingOf(actor, actor.prototypeToken)),
  );

/** A character of a party token has no token of its own. */
export function isPartyAnimal(actor: Actor, token?: TokenDocument): boolean {
  // Reading a sheet is the costly part, and most of a party are characters.
  if (isCharacterType(actor.type)) return false;
  const { character, creatureType } = profileOf(actor);
  return isAnimal({
    actorType: actor.type,
    played: game.users.some((user) => user.character?.id === actor.id),
    flagged: isFlaggedAnimal(actor, token, (id) => token?.parent?.tokens.get(id)),
    name: token?.name ?? actor.name,
    actorName: actor.name,
    race: character.race,
    creatureType,
  });
}

/** A group that lists no members stands for all the player characters. */
export function membersIn(group: Actor): Actor[] {
  const listed = membersOf(actorDataOf(group))?.flatMap((id) => game.actors.get(id) ?? []);
  return (
    listed?.filter((actor) => roleOfActor(actor) === "creature") ??
    partyActors().filter(({ prototypeToken }) => prototypeToken.actorLink)
  );
}
