import { distance } from "../../map/geometry.js";
import { kindOf, kindsIn, setupOf } from "../kinds/catalogue.js";
import type { Draft, WaitingRequest } from "../parts/dialog.js";
import { doorById } from "../scene/doors.js";
import type { SceneCharacter, Snapshot } from "../scene/snapshot.js";
import type { CheckRequest } from "../storage/request.js";

/** Someone whom the dialog offers. */
export interface Candidate {
  character: SceneCharacter;
  /** Ticked until the GM says otherwise. */
  likely: boolean;
  ticked: boolean;
  door?: string;
  waiting?: WaitingRequest;
}

/** Whether the check in a dialog is what a character has asked for. Any other leaves their request waiting. */
const answers = (
  snapshot: Snapshot,
  draft: Draft,
  character: SceneCharacter,
  request: CheckRequest,
): boolean =>
  request.character === character.id &&
  kindsIn(request.kind).every((kind) => kindsIn(draft.kind).includes(kind)) &&
  kindOf(draft.kind).place.request.isAnswered(snapshot, draft, character, request);

/** The likely ones first, then the party, then anyone else; the nearest first among the last two. */
export function candidatesOf(snapshot: Snapshot, draft: Draft): Candidate[] {
  const door = draft.door === undefined ? undefined : doorById(snapshot, draft.door);
  const setup = setupOf(snapshot, { kind: kindsIn(draft.kind)[0], participants: [], inputs: {} });
  const { place } = setup.kind;
  const likely = new Set(place.dialog.likely(setup, draft));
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
      door: before ? before.door : place.doorUsed(snapshot, character, draft.door),
      waiting,
    };
  });
}
