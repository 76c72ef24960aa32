import type { Cell, Room } from "../../../map/room/index.js";
import type { Target } from "../../../rules/character.js";
import type { TaskRules } from "../../../rules/rule-set.js";
import type { DoorOrTrap } from "../../scene/snapshot.js";
import { traps } from "../../storage/preparation.js";

/** What a search is for. */
export interface Sought {
  targets: readonly Target[];
  /** What the search would take a door or trap for, if anything. */
  targetOf(thing: DoorOrTrap): Target | undefined;
  /** How many turns each cell of a room takes one searcher. */
  effort(room: Room, pace: NonNullable<TaskRules["pace"]>): Map<Cell, number>;
}

const divided = (amounts: ReadonlyMap<Cell, number>, perTurn: number): Map<Cell, number> =>
  new Map([...amounts].map(([cell, amount]) => [cell, amount / perTurn]));

export const isHiddenDoor = ({ door, hidden, standsFor }: DoorOrTrap): boolean =>
  door && hidden && !standsFor;

export const hiddenDoors: Sought = {
  targets: ["hiddenDoor", "secretDoor"],
  targetOf(thing) {
    if (isHiddenDoor(thing)) return thing.preparation.concealed ? "hiddenDoor" : "secretDoor";
    // A hiding place is found as a concealed door is.
    return thing.preparation.cache ? "hiddenDoor" : undefined;
  },
  effort: ({ outline }, { wallFeet }) => divided(outline, wallFeet),
};

export const markedTraps: Sought = {
  targets: traps,
  targetOf: ({ preparation }) => preparation.trap,
  effort: ({ area }, { floorSquareFeet }) => divided(area, floorSquareFeet),
};

/** By the id of its kind. */
export const searches = { doors: hiddenDoors, traps: markedTraps };
