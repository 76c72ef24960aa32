import { present } from "../../../checks/lists.js";
import type { DoorOrTrap, Snapshot } from "../../../checks/scene/snapshot.js";
import { type Secret, secretsOn } from "../../../checks/secrets/secret.js";
import { isMarked, type Particulars } from "../../../checks/storage/preparation.js";
import { localize } from "../../language.js";

/** One line of the window: a secret, or a door that is none. */
export interface Line {
  /** The id of the secret, or else of the door. */
  key: string;
  /** The same for all that is on one object. */
  number: number;
  thing: DoorOrTrap;
  secret?: Secret;
}

/** A marker on a wall's door is prepared through that door, unless it hides something in its own right. */
export function linesIn({ doorsAndTraps, secretEvents }: Snapshot): Line[] {
  return doorsAndTraps
    .map((thing) => ({ thing, secrets: secretsOn(thing, secretEvents) }))
    .filter(({ thing, secrets }) => secrets.length || (thing.door && !thing.standsFor))
    .flatMap(({ thing, secrets }, index) => {
      const isPlainDoor = thing.door && !thing.standsFor && secrets[0]?.sort !== "door";
      const line = { number: index + 1, thing };
      return present<Line>(
        isPlainDoor && { ...line, key: thing.id },
        ...secrets.map((secret) => ({ ...line, key: secret.id, secret })),
      );
    });
}

export const isDoorLine = ({ secret }: Line): boolean => !secret || secret.sort === "door";

/** A plain door's captions are under its own name while a secret on it has the first place. */
export function particularsOf({ thing, secret }: Line): Particulars {
  if (secret) return { ...secret, name: secret.name === thing.name ? undefined : secret.name };
  const { preparation } = thing;
  return isMarked({ ...preparation, door: false })
    ? { ...preparation.own?.door }
    : { ...preparation.own?.door, ...preparation };
}

export const kindName = ({ secret }: Line): string =>
  localize(secret ? `KEENEARS.Choice.kind.${secret.kind}` : "KEENEARS.Term.door");

export const labelFor = (line: Line): string =>
  `${line.number}. ${particularsOf(line).name ?? line.thing.name ?? kindName(line)}`;
