import type { Cell } from "../../../map/ground/cells.js";
import type { Room } from "../../../map/room/measure.js";
import { type Target, targets } from "../../../rules/character.js";
import type { TaskRules } from "../../../rules/rule-set.js";
import type { DoorOrTrap } from "../../scene/snapshot.js";
import { type Secret, secretsOn } from "../../secrets/secret.js";
import { type Sort, traps } from "../../storage/preparation.js";
import type { SecretEvents, SecretKind } from "../../storage/secrets.js";

/** What a search is for. */
export interface Sought {
  targets: readonly Target[];
  sorts: Sort[];
  /** How many turns each cell of a room takes one searcher. */
  effort(room: Room, pace: NonNullable<TaskRules["pace"]>): Map<Cell, number>;
}

export const divided = (amounts: ReadonlyMap<Cell, number>, perTurn: number): Map<Cell, number> =>
  new Map([...amounts].map(([cell, amount]) => [cell, amount / perTurn]));

/** What the rules take a secret for. A hiding place or a clue is found as a concealed door is. */
export const targetOf = (kind: SecretKind): Target =>
  targets.find((target) => target === kind) ?? "hiddenDoor";

/** A door that has been revealed is just a door. */
export const soughtOn = ({ sorts }: Sought, thing: DoorOrTrap, events: SecretEvents): Secret[] =>
  secretsOn(thing, events).filter(({ sort }) => sorts.includes(sort) && (sort !== "door" || thing.hidden));

export const hiddenDoors: Sought = {
  targets: ["hiddenDoor", "secretDoor"],
  sorts: ["door", "cache", "clue"],
  effort: ({ outline }, { wallFeet }) => divided(outline, wallFeet),
};

export const hiddenTraps: Sought = {
  targets: traps,
  sorts: ["trap"],
  effort: ({ area }, { floorSquareFeet }) => divided(area, floorSquareFeet),
};

/** By the id of its kind. */
export const searches = { doors: hiddenDoors, traps: hiddenTraps };

export type SearchKind = keyof typeof searches;
