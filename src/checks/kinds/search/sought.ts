import type { Target } from "../../../rules/character.js";
import type { DoorOrTrap } from "../../snapshot.js";
import { traps } from "../../storage/preparation.js";

/** What a search is for. */
export interface Sought {
  targets: readonly Target[];
  /** What the search would take a door or trap for, if anything. */
  targetOf(thing: DoorOrTrap): Target | undefined;
}

export const hiddenDoors: Sought = {
  targets: ["hiddenDoor", "secretDoor"],
  targetOf({ door, hidden, standsFor, preparation }) {
    if (!door || !hidden || standsFor) return undefined;
    return preparation.concealed ? "hiddenDoor" : "secretDoor";
  },
};

export const markedTraps: Sought = { targets: traps, targetOf: ({ preparation }) => preparation.trap };
