import { valueAt } from "../../rules/values.js";
import { present } from "../lists.js";
import type { DoorOrTrap } from "../scene/snapshot.js";
import { captions, type Particulars, type Preparation, type Sort, sorts } from "../storage/preparation.js";
import { type SecretKind, sortOf } from "../storage/secrets.js";
import type { Secret } from "./secret.js";

// What adding, editing and removing a secret write in its object's preparation. Null clears a value.

export type Edit = { [Name in keyof Particulars | "opens" | "springs"]?: Preparation[Name] | null };

/** By path. */
export type PreparationChanges = [string, unknown][];

const defaults = ["modifier", "backModifier", "difficulty"] as const;

/** The first secret's captions are put under its own name, before another can become the first. */
export function captionsMoved({ preparation }: DoorOrTrap, owner?: Sort): PreparationChanges {
  return captions.flatMap((name): PreparationChanges =>
    owner && preparation[name]
      ? [
          [`own.${owner}.${name}`, preparation[name]],
          [name, null],
        ]
      : [],
  );
}

/** `held` are the sorts of all the secrets on the object. A plain door is edited as a door that is not among them. */
export function particularsEdited(
  { preparation }: DoorOrTrap,
  held: Sort[],
  sort: Sort,
  edit: Edit,
): PreparationChanges {
  const isFirst = (sorts.find((one) => held.includes(one)) ?? sort) === sort;
  const isAlone = held.every((one) => one === sort);
  return Object.entries(edit).flatMap(([name, value]): PreparationChanges => {
    if (name === "opens" || name === "springs") return [[name, value]];
    const path = `own.${sort}.${name}`;
    if (!(defaults.some((one) => one === name) ? isAlone : isFirst)) return [[path, value]];
    return valueAt(preparation, path) === undefined
      ? [[name, value]]
      : [
          [name, value],
          [path, null],
        ];
  });
}

function marksFor({ type }: DoorOrTrap, kind: SecretKind): PreparationChanges {
  const sort = sortOf(kind);
  if (sort !== "door") return [[sort, sort === "trap" ? kind : true]];
  return present<PreparationChanges[number]>(type !== "Wall" && ["door", true], [
    "concealed",
    kind === "concealedDoor",
  ]);
}

/** Also confirms a guess, and makes a secret another kind of the same sort. */
export function added(thing: DoorOrTrap, held: Sort[], kind: SecretKind, edit: Edit): PreparationChanges {
  const sort = sortOf(kind);
  const owner = held[0] ?? (thing.door && sort !== "door" ? "door" : undefined);
  return [
    ...(held.includes(sort) ? [] : captionsMoved(thing, owner)),
    ...marksFor(thing, kind),
    ...particularsEdited(thing, [...held, sort], sort, edit),
  ];
}

/** A door that players can see stays a door. One that they cannot becomes wall, so that their maps do not change. */
export function removed({ thing, sort }: Secret, held: Sort[]): PreparationChanges {
  const own = {
    door: ["concealed", "revealed", ...(thing.hidden ? ["door"] : [])],
    trap: ["trap", "springs", "switchedOff"],
    cache: ["cache"],
    clue: ["clue", "opens"],
  }[sort];
  const paths = [
    ...own,
    ...[...captions, ...defaults].map((name) => `own.${sort}.${name}`),
    ...(held[0] === sort ? captions : []),
    ...(held.length === 1 ? defaults : []),
  ];
  return present<PreparationChanges[number]>(
    ...paths.flatMap((path): PreparationChanges =>
      valueAt(thing.preparation, path) === undefined ? [] : [[path, null]],
    ),
    thing.guess && sortOf(thing.guess) === sort && ["notSecret", true],
  );
}
