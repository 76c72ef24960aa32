import { standingAt } from "../attempt.js";
import { movedFrom } from "../history/places.js";
import { kindOf, kindsIn } from "../kinds/index.js";
import { partyWith } from "../party.js";
import type { SceneCharacter, Snapshot } from "../snapshot.js";
import type { CheckRequest } from "../storage/request.js";
import type { Scope } from "../storage/scope.js";
import type { Draft } from "./draft.js";
import { doorUsed } from "./participants.js";
import { scopeIn, typedScope } from "./scope.js";

/** A thorough search does for a plain one, but not the reverse. */
function covers(done: Scope, asked: Scope = {}): boolean {
  const extent = ({ sides = [], ...scope }: Scope): string =>
    JSON.stringify(typedScope({ ...scope, sides: sides.toSorted(), thorough: false }));
  return extent(done) === extent(asked) && (done.thorough === true || !asked.thorough);
}

/** Whether a search from where they stand now covers the ground that they asked to search. */
function isOnSameGround(
  snapshot: Snapshot,
  character: SceneCharacter,
  { scope, spot }: CheckRequest,
): boolean {
  if (!spot || scope?.object || !movedFrom(snapshot.scale, spot, character.position)) return true;
  const asking = standingAt(character, spot);
  return (
    scope?.area === "room" &&
    !scope.within &&
    partyWith({ ...snapshot, characters: [{ ...character, party: true }] }, asking).length > 0
  );
}

function isAtSameDoor(snapshot: Snapshot, draft: Draft, character: SceneCharacter, asked?: string): boolean {
  const { kind, typed, answering, door } = draft;
  if (typed.get("knownSound") === true) return false;
  if (typed.get("around") === true) return asked === undefined;
  return answering === true || asked === doorUsed(snapshot, kind, character, door);
}

/** Whether the check in a dialog is what a character has asked for. Any other leaves their request waiting. */
export function answers(
  snapshot: Snapshot,
  draft: Draft,
  character: SceneCharacter,
  request: CheckRequest,
): boolean {
  const isOfKind = kindsIn(request.kind).every((kind) => kindsIn(draft.kind).includes(kind));
  if (request.member !== character.id || !isOfKind) return false;
  if (!kindOf(draft.kind).sought) return isAtSameDoor(snapshot, draft, character, request.door);
  return (
    covers(scopeIn(draft.typed), request.scope) &&
    (draft.answering === true || isOnSameGround(snapshot, character, request))
  );
}
