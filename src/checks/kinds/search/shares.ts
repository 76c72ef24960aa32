import { type FloorPlan, isOnLevel } from "../../../map/floor-plan.js";
import { isFarAbove, planAround } from "../../../map/reach.js";
import { sideInRoom } from "../../../map/room/contents.js";
import {
  type Cell,
  cellFor,
  encodeGround,
  type Ground,
  type Room,
  shareOut,
} from "../../../map/room/index.js";
import { sum } from "../../../rules/roll-spec.js";
import { DEFAULT_PACE } from "../../../rules/rule-set.js";
import { anew, entriesAt, entriesOf } from "../../history/history.js";
import { present } from "../../lists.js";
import type { Attempt, Setup, Share } from "../../parts/kind.js";
import { reaches } from "../../scene/doors.js";
import { byRoom, groundAround, timesSearched } from "../../scene/ground.js";
import { canTouch } from "../../scene/objects.js";
import type { DoorOrTrap } from "../../scene/snapshot.js";
import { mayHoldSecret } from "../../secrets/secret.js";
import type { Place } from "../../storage/history.js";
import { UserError } from "../../user-error.js";
import type { Sought } from "./sought.js";

// Who searches what, and how long that takes. None of it depends on what is hidden there.

const SEARCHED = "KEENEARS.Barred.searched";

/** Measuring a room is not exact, and a hand's breadth must not cost a turn. */
const SPARE_TURNS = 0.05;

const isLimited = ({ spec, rules }: Setup): boolean => rules.oneTry === true && !spec.waive;

const searchedBy = ({ snapshot, spec }: Setup, { history, character }: Attempt): Map<Cell, number> =>
  timesSearched(snapshot, entriesOf(history, spec.kind), character.position.level);

function withShare({ snapshot, spec }: Setup, attempt: Attempt, place: Place, share: Share): Attempt {
  const covers = (thing: DoorOrTrap): boolean =>
    share.covers(thing) && !isFarAbove(snapshot.scale, attempt.character.position, thing);
  const situation = { ...attempt.input.situation, retries: spec.waive ? 0 : share.earlier };
  return {
    ...attempt,
    place: anew(attempt.history, spec.kind, place),
    share: { ...share, covers },
    entry: undefined,
    input: { ...attempt.input, situation },
  };
}

/** A search repeats as many earlier ones as have covered most of its ground. */
function withGround(
  setup: Setup,
  attempt: Attempt,
  searched: Map<Cell, number>,
  share: Omit<Share, "earlier"> & { ground: Ground },
): Attempt {
  const times = [...share.ground].map((cell) => searched.get(cell) ?? 0).sort((a, b) => a - b);
  const place: Place = {
    type: "ground",
    cells: encodeGround(share.ground),
    level: attempt.character.position.level,
  };
  return withShare(setup, attempt, place, { ...share, earlier: times[times.length >> 1] ?? 0 });
}

function inReach(setup: Setup, near: FloorPlan, attempt: Attempt): Attempt {
  const { snapshot } = setup;
  const [ground, searched] = [groundAround(near, attempt.character.position), searchedBy(setup, attempt)];
  const covers = (thing: DoorOrTrap): boolean => reaches(near, attempt.character, thing);
  const assigned = withGround(setup, attempt, searched, { ground, covers, seconds: snapshot.turnSeconds });
  return isLimited(setup) && [...ground].every((cell) => searched.has(cell))
    ? { ...assigned, barredReason: SEARCHED }
    : assigned;
}

function atObject(setup: Setup, attempt: Attempt, id: string): Attempt {
  const { snapshot, spec, rules } = setup;
  const object = snapshot.objects.find((candidate) => candidate.id === id);
  if (!object) throw new UserError("KEENEARS.UserError.objectGone");
  const place: Place = { type: "object", id };
  const earlier = sum(entriesAt(attempt.history, spec.kind, place).map(({ tries }) => tries));
  const seconds =
    (rules.pace ?? DEFAULT_PACE).objectTakes === "turn" ? snapshot.turnSeconds : snapshot.roundSeconds;
  const door = snapshot.doorsAndTraps.find((thing) => thing.id === id)?.standsFor ?? id;
  const covers = (thing: DoorOrTrap): boolean =>
    thing.id === id || thing.id === door || (thing.standsFor === door && !thing.hidden);
  const [barredReason] = present(
    !spec.waive && !canTouch(snapshot, attempt.character, object) && "KEENEARS.Barred.outOfReach",
    isLimited(setup) && earlier && SEARCHED,
  );
  return { ...withShare(setup, attempt, place, { covers, seconds, earlier }), barredReason };
}

/** Those who have shared this ground before take each other's word for it. Anyone new to it may try all of it. */
function openTo(setup: Setup, ground: Ground, searched: Map<Cell, number>[], own: Map<Cell, number>): Ground {
  if (!isLimited(setup)) return ground;
  const cells = [...ground];
  const trusted = setup.spec.scope?.thorough || !cells.some((cell) => own.has(cell)) ? [own] : searched;
  return new Set(cells.filter((cell) => !trusted.some((times) => times.has(cell))));
}

function inRoom(sought: Sought, setup: Setup, room: Room, attempts: Attempt[]): Attempt[] {
  const { snapshot, spec, rules } = setup;
  const effort = sought.effort(room, rules.pace ?? DEFAULT_PACE);
  const searchers = attempts.map((attempt) => ({ attempt, searched: searchedBy(setup, attempt) }));
  const everyones = searchers.map(({ searched }) => searched);
  const offers = searchers.map(({ attempt, searched }) => ({
    centre: attempt.character.position.centre,
    open: openTo(setup, room.ground, everyones, searched),
  }));
  const grounds = spec.scope?.thorough
    ? offers.map(({ open }) => open)
    : shareOut(snapshot.scale, room.ground, effort, offers);

  const turnsFor = (ground: Ground): number => sum([...ground].map((cell) => effort.get(cell) ?? 0));
  const evenly = sum(grounds.map(turnsFor)) / grounds.filter(({ size }) => size).length;
  const cells = new Map(
    snapshot.doorsAndTraps.filter(mayHoldSecret).map((thing) => [thing, cellFor(room, thing.shape)]),
  );
  return searchers.map(({ attempt, searched }, index) => {
    const ground = grounds[index];
    if (!ground?.size) {
      const done = room.ground.size > 0 && [...room.ground].every((cell) => searched.has(cell));
      return { ...attempt, barredReason: done ? SEARCHED : "KEENEARS.Barred.noGround" };
    }
    const turns = Math.max(1, Math.ceil((spec.scope?.thorough ? turnsFor(ground) : evenly) - SPARE_TURNS));
    const covers = (thing: DoorOrTrap): boolean =>
      ground.has(cells.get(thing) ?? NaN) && isOnLevel(thing, attempt.character.position);
    return withGround(setup, attempt, searched, {
      ground,
      covers,
      sideOf: ({ shape }) => sideInRoom(room, shape.edges[0]),
      seconds: turns * snapshot.turnSeconds,
    });
  });
}

export function assignShares(sought: Sought, setup: Setup, attempts: Attempt[]): Attempt[] {
  const { object, area } = setup.spec.scope ?? {};
  if (object) return attempts.map((attempt) => atObject(setup, attempt, object));
  if (area !== "room") {
    const near = planAround(
      setup.snapshot,
      attempts.map(({ character }) => character.position),
    );
    return attempts.map((attempt) => inReach(setup, near, attempt));
  }
  const rooms = byRoom(setup.snapshot, attempts, ({ character }) => character.position, setup.spec.scope);
  return rooms.flatMap(({ room, searchers }) => inRoom(sought, setup, room, searchers));
}
