import type { FloorPlan } from "../../../map/floor-plan.js";
import { isFarAbove, planAround } from "../../../map/reach.js";
import { sum } from "../../../rules/roll-spec.js";
import { DEFAULT_PACE } from "../../../rules/rule-set.js";
import { entriesAt, entriesOf } from "../../history/history.js";
import { present } from "../../lists.js";
import type { Attempt, Setup } from "../../parts/kind.js";
import { reaches } from "../../scene/doors.js";
import { groundAround, timesSearched } from "../../scene/ground.js";
import { canTouch } from "../../scene/objects.js";
import type { DoorOrTrap } from "../../scene/snapshot.js";
import type { Place } from "../../storage/history.js";
import { UserError } from "../../user-error.js";
import { inRooms } from "./rooms.js";
import { SEARCHED, secretsWhere, withGround, withShare } from "./shares.js";
import type { Sought } from "./sought.js";
import { isLimited } from "./work.js";

// Who searches what, and how long that takes. None of it depends on what is hidden there.

const isBelow = ({ snapshot }: Setup, { character }: Attempt, thing: DoorOrTrap): boolean =>
  isFarAbove(snapshot.scale, character.position, thing);

function inReach(sought: Sought, setup: Setup, near: FloorPlan, attempt: Attempt): Attempt {
  const { snapshot, spec } = setup;
  const { character, history } = attempt;
  const ground = groundAround(near, character.position);
  const searched = timesSearched(snapshot, entriesOf(history, spec.kind), character.position.level);
  const secrets = secretsWhere(
    sought,
    setup,
    (thing) => reaches(near, character, thing) && !isBelow(setup, attempt, thing),
  );
  const isDone = isLimited(setup) && [...ground].every((cell) => searched.has(cell));
  return {
    ...withGround(setup, attempt, searched, { ground, secrets }),
    seconds: snapshot.turnSeconds,
    barredReason: isDone ? SEARCHED : undefined,
  };
}

function atObject(sought: Sought, setup: Setup, attempt: Attempt, id: string): Attempt {
  const { snapshot, spec, rules } = setup;
  const object = snapshot.objects.find((candidate) => candidate.id === id);
  if (!object) throw new UserError("KEENEARS.UserError.objectGone");
  const place: Place = { type: "object", id };
  const earlier = sum(entriesAt(attempt.history, spec.kind, place).map(({ tries }) => tries));
  const seconds =
    (rules.pace ?? DEFAULT_PACE).objectTakes === "turn" ? snapshot.turnSeconds : snapshot.roundSeconds;
  const door = snapshot.doorsAndTraps.find((thing) => thing.id === id)?.standsFor ?? id;
  const isPart = (thing: DoorOrTrap): boolean =>
    thing.id === id || thing.id === door || (thing.standsFor === door && !thing.hidden);
  const secrets = secretsWhere(sought, setup, (thing) => isPart(thing) && !isBelow(setup, attempt, thing));
  const [barredReason] = present(
    !spec.waive && !canTouch(snapshot, attempt.character, object) && "KEENEARS.Barred.outOfReach",
    isLimited(setup) && earlier && SEARCHED,
  );
  return { ...withShare(setup, attempt, place, { secrets, earlier }), seconds, barredReason };
}

export function assignShares(sought: Sought, setup: Setup, attempts: Attempt[]): Attempt[] {
  const { object, area } = setup.spec.scope ?? {};
  if (object) return attempts.map((attempt) => atObject(sought, setup, attempt, object));
  if (area === "room") return inRooms(setup, attempts);
  const near = planAround(
    setup.snapshot,
    attempts.map(({ character }) => character.position),
  );
  return attempts.map((attempt) => inReach(sought, setup, near, attempt));
}
