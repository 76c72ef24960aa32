import type { Cell, Ground } from "../../../map/ground/cells.js";
import { encodeGround } from "../../../map/ground/encoding.js";
import { anew } from "../../history/history.js";
import type { Attempt, Setup, Share } from "../../parts/kind.js";
import type { DoorOrTrap } from "../../scene/snapshot.js";
import { mayHoldSecret, type Secret } from "../../secrets/secret.js";
import type { Part, Place } from "../../storage/history.js";
import { type Sought, soughtOn } from "./sought.js";

// What a searcher covers, as the history will have it.

export const SEARCHED = "KEENEARS.Barred.searched";
export const NO_GROUND = "KEENEARS.Barred.noGround";

/** Those that this search is for, on the things that pass a test. */
export const secretsWhere = (
  sought: Sought,
  { snapshot }: Setup,
  passes: (thing: DoorOrTrap) => boolean,
): Secret[] =>
  snapshot.doorsAndTraps
    .filter((thing) => mayHoldSecret(thing) && passes(thing))
    .flatMap((thing) => soughtOn(sought, thing, snapshot.secretEvents));

export function withShare({ spec }: Setup, attempt: Attempt, place: Place, share: Share): Attempt {
  const situation = { ...attempt.input.situation, retries: spec.waive ? 0 : share.earlier };
  return {
    ...attempt,
    place: anew(attempt.history, spec.kind, place),
    share,
    entry: undefined,
    input: { ...attempt.input, situation },
  };
}

/** A search repeats as many earlier ones as have covered most of its ground. */
export function withGround(
  setup: Setup,
  attempt: Attempt,
  searched: Map<Cell, number>,
  share: Omit<Share, "earlier"> & { ground: Ground },
  part?: Part,
): Attempt {
  const times = [...share.ground].map((cell) => searched.get(cell) ?? 0).sort((a, b) => a - b);
  const { level } = attempt.character.position;
  const place: Place = {
    type: "ground",
    cells: encodeGround(share.ground),
    level,
    room: share.room?.name,
    part,
  };
  return withShare(setup, attempt, place, { ...share, earlier: times[times.length >> 1] ?? 0 });
}
