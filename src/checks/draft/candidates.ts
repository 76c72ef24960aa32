import { distance } from "../../map/geometry.js";
import { doorById } from "../doors.js";
import { kindOf, kindsIn } from "../kinds/index.js";
import { isTickedByDefault, partyWith } from "../party.js";
import type { DoorOrTrap, SceneCharacter, Snapshot } from "../snapshot.js";
import { answers } from "./answers.js";
import type { Draft, WaitingRequest } from "./draft.js";
import { bestListeners } from "./listeners.js";
import { doorUsed, likelySearchers } from "./participants.js";
import { scopeIn } from "./scope.js";

/** Someone whom the dialog offers. */
export interface Candidate {
  character: SceneCharacter;
  /** Ticked until the GM says otherwise. */
  likely: boolean;
  ticked: boolean;
  door?: string;
  waiting?: WaitingRequest;
}

function likelyAmong(
  snapshot: Snapshot,
  { kind, selected, named, typed }: Draft,
  door?: DoorOrTrap,
): SceneCharacter[] {
  // Marking a monster leaves it selected, and that is no wish to have it listen.
  const picked = snapshot.characters.filter(
    ({ id, party }) => selected.includes(id) && (party || named || !door),
  );
  if (door) return picked.length ? picked : bestListeners(snapshot, door, kindsIn(kind)[0]);
  const scope = kindOf(kind).sought && scopeIn(typed);
  const [first, second] = picked;
  if (!first) return likelySearchers(snapshot, scope);
  // Opening a token's HUD selects it alone, but a room is searched by all who are in it.
  if (scope?.area !== "room" || !first.party || second || named) return picked;
  return partyWith(snapshot, first).filter((other) => other === first || isTickedByDefault(other));
}

/** The likely ones first, then the party, then anyone else; the nearest first among the last two. */
export function candidatesOf(snapshot: Snapshot, draft: Draft): Candidate[] {
  const door = draft.door === undefined ? undefined : doorById(snapshot, draft.door);
  const likely = new Set(likelyAmong(snapshot, draft, door));
  const first = snapshot.characters.filter((character) => likely.has(character));
  const focus = door?.shape.centre ?? first[0]?.position.centre ?? { x: 0, y: 0 };
  const others = snapshot.characters
    .filter((character) => !likely.has(character))
    .sort(
      (a, b) =>
        Number(b.party) - Number(a.party) ||
        distance(a.position.centre, focus) - distance(b.position.centre, focus),
    );

  return [...first, ...others].map((character) => {
    const waiting = draft.requests.find(({ request }) => answers(snapshot, draft, character, request));
    const before =
      waiting?.request ?? draft.repeated?.participants.find((one) => one.character === character.id);
    return {
      character,
      likely: likely.has(character),
      ticked: (draft.typed.get(`${character.id}.ticked`) ?? likely.has(character)) === true,
      door: before ? before.door : doorUsed(snapshot, draft.kind, character, draft.door),
      waiting,
    };
  });
}
