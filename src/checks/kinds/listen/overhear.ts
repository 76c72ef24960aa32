import { unique } from "../../lists.js";
import { partyWith } from "../../scene/party.js";
import type { Snapshot } from "../../scene/snapshot.js";
import type { CheckSpec } from "../../storage/spec.js";

/** Asks whether the party is heard where a listen is made. All who share the first listener's room may give it away. */
export function overhearSpec(snapshot: Snapshot, { participants, inputs, around }: CheckSpec): CheckSpec {
  const [listener] = participants;
  const first = snapshot.characters.find(({ id }) => id === listener?.character);
  const ids = unique([
    ...participants.map(({ character }) => character),
    ...(first?.party ? partyWith(snapshot, first).map(({ id }) => id) : []),
  ]);
  const shared = Object.entries(inputs).filter(([path]) => path === "modifier" || path === "difficulty");
  return {
    kind: "overhear",
    participants: ids.map((character) => ({ character, door: listener?.door })),
    inputs: Object.fromEntries(shared),
    around,
  };
}
