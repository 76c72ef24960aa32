import { cellFor } from "../../map/room/contents.js";
import { boxShape } from "../../map/shape.js";
import { roomOf } from "./ground.js";
import type { SceneCharacter, Snapshot } from "./snapshot.js";

/** The party's animals take part in a check only when they are selected, ticked or named. */
export const isTickedByDefault = ({ party, animal }: Pick<SceneCharacter, "party" | "animal">): boolean =>
  party && !animal;

/** Those of the party, animals and all, who stand in the same room as a character. */
export function partyWith(snapshot: Snapshot, { position }: SceneCharacter): SceneCharacter[] {
  const room = roomOf(snapshot, [position]);
  return snapshot.characters.filter(
    (other) =>
      other.party &&
      other.position.level === position.level &&
      (other.position === position || cellFor(room, boxShape(other.position.centre, 1, 1)) !== undefined),
  );
}

/** Those who would search the room that holds the most of the party. */
export function mainParty(snapshot: Snapshot): SceneCharacter[] {
  let left = snapshot.characters.filter(isTickedByDefault);
  let main: SceneCharacter[] = [];
  for (let [next] = left; next && left.length > main.length; [next] = left) {
    const together = partyWith(snapshot, next).filter(isTickedByDefault);
    if (together.length > main.length) main = together;
    left = left.filter((character) => !together.includes(character));
  }
  return main;
}
