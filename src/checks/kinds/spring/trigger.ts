import { isOnLevel } from "../../../map/floor-plan.js";
import { feetAbove, feetTo } from "../../../map/reach.js";
import type { Scale } from "../../../map/scale.js";
import { boxOfShape, isLine } from "../../../map/shape.js";
import { ruleSets } from "../../../rules/catalogue.js";
import { groupBy } from "../../lists.js";
import type { MoveTrigger } from "../../parts/kind.js";
import { reaches } from "../../scene/doors.js";
import { isShapeOnMap } from "../../scene/limits.js";
import type { DoorOrTrap, SceneCharacter, Settings, Snapshot } from "../../scene/snapshot.js";
import { type Leg, mayTouch } from "../../scene/walk.js";
import { isKnownTo } from "../../secrets/knowledge.js";
import { faceOf, type Secret, secretsIn, trapsOnDoor } from "../../secrets/secret.js";
import type { CheckSpec, Participant } from "../../storage/spec.js";
import { setsOff } from "./detail.js";
import { approachOf, entrancesOn } from "./entries.js";

/** Someone so far overhead does not touch the floor. */
const CLEAR_FEET = 5;

const CERTAIN = 6;

/** In 6. */
export const chanceOfSpringing = ({ rules }: Settings, { springs }: Secret): number =>
  springs ?? ruleSets[rules].springs ?? CERTAIN;

export const isCertain = (settings: Settings, trap: Secret): boolean =>
  chanceOfSpringing(settings, trap) >= CERTAIN;

const isOursToFire = ({ trap, thing }: Secret): boolean =>
  trap === "armed" && !thing.firesItself && isShapeOnMap(thing.shape);

/** What players can see, such as a chest, is walked past, unless a major trap is all that it is. */
function isFloorTrap(secret: Secret): boolean {
  const { kind, thing } = secret;
  if (!isOursToFire(secret) || isLine(thing.shape) || thing.standsFor) return false;
  return thing.type === "Region" || thing.hidden || (kind === "majorTrap" && faceOf(thing) === "trap");
}

/** A tile or token may hang overhead and still fall on anyone above ground, but a region says where it begins. */
function treadsOn(scale: Scale, { end, flies }: Leg, thing: DoorOrTrap): boolean {
  const feet = feetAbove(scale, end, thing);
  const hasFloor = thing.type === "Region" ? thing.top !== undefined : (end.elevation ?? 0) < 0;
  const isBeneath = hasFloor && feet <= -CLEAR_FEET;
  return !flies && isOnLevel(thing, end) && feet < CLEAR_FEET && !isBeneath;
}

const specFor = ({ id }: Secret, participants: Participant[]): CheckSpec => ({
  kind: "spring",
  participants,
  inputs: {},
  scope: { secret: id },
});

/** One check for each trap that is entered, in the order of the walk. A character is in it once for each entry. */
function checksAlong(snapshot: Snapshot, legs: Leg[]): CheckSpec[] {
  const { scale, characters } = snapshot;
  const traps = [...secretsIn(snapshot).values()].filter(isFloorTrap);
  const entries = legs.flatMap((leg) =>
    traps
      .filter(({ thing }) => treadsOn(scale, leg, thing) && mayTouch(scale, leg, boxOfShape(thing.shape)))
      .flatMap((trap) => entrancesOn(scale, leg, trap.thing.shape).map((entrance) => ({ trap, entrance })))
      // A large token has one roll for its crossing, and not one for each of its squares.
      .filter(({ trap, entrance }) => entrance.isFirst || isCertain(snapshot, trap))
      .sort((a, b) => a.entrance.from - b.entrance.from),
  );
  return groupBy(entries, ({ trap }) => trap).flatMap((same) => {
    const [{ trap }] = same;
    const unwary = characters.filter((character) => character.party && !isKnownTo(trap, character));
    const approaches = (isCertain(snapshot, trap) ? [same[0]] : same).map(({ entrance }) =>
      approachOf(snapshot, trap.thing.shape, entrance),
    );
    const participants = unwary.flatMap(({ id }) =>
      approaches.map((approach) => ({ character: id, approach })),
    );
    return participants.length ? [specFor(trap, participants)] : [];
  });
}

/** Nobody can say who opened a door, so it is taken to be the nearest. Knowing of its trap is no help. */
function checksOnOpening(snapshot: Snapshot, door: DoorOrTrap): CheckSpec[] {
  const feet = ({ position }: SceneCharacter): number => feetTo(snapshot.scale, position, door.shape);
  const [nearest] = snapshot.characters
    .filter((character) => character.party && reaches(snapshot, character, door))
    .sort((a, b) => Number(a.animal ?? false) - Number(b.animal ?? false) || feet(a) - feet(b));
  if (!nearest || door.firesItself) return [];
  return trapsOnDoor(snapshot, door)
    .filter(isOursToFire)
    .map((trap) => specFor(trap, [{ character: nearest.id }]));
}

export const springTrigger: MoveTrigger = {
  feetFrom: (secret) => (isFloorTrap(secret) ? 0 : undefined),
  concerns: (_settings, { party }) => party,
  checksAlong,
  checksOnOpening,
  isWorthACard: ({ rows }) => rows.some(setsOff),
};
