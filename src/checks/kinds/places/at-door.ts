import type { Localize } from "../../language.js";
import { groupBy } from "../../lists.js";
import type { Attempt, PlaceInDialog, PlaceInRequest, PlacePart, Plan } from "../../parts/kind.js";
import {
  doorById,
  nearestDoor,
  placeName,
  reaches,
  seenFrom,
  storedSideAt,
  whereAt,
} from "../../scene/doors.js";
import type { SceneCharacter, Snapshot } from "../../scene/snapshot.js";
import type { CheckSpec } from "../../storage/spec.js";
import { UserError } from "../../user-error.js";
import { here, MALFORMED, selectedIn } from "./here.js";
import { bestListeners, nearestListeners } from "./listeners.js";

/** Making out a known sound has no door, takes no time and is not counted. */
export const isKnownSound = (spec: CheckSpec): boolean => spec.inputs.knownSound === true;

function doorUsed(snapshot: Snapshot, character: SceneCharacter, given?: string): string | undefined {
  return given === undefined
    ? nearestDoor(snapshot, character)?.id
    : (doorById(snapshot, given)?.id ?? given);
}

const whereIs = ({ door, character }: Attempt, localize: Localize): string =>
  placeName(door && seenFrom(character, door), localize);

const oneAtEachDoor = (plans: Plan[]): Attempt[] =>
  groupBy(
    plans.flatMap(({ attempts }) => attempts),
    ({ door }) => door,
  ).map(([attempt]) => attempt);

const dialog: PlaceInDialog = {
  ...here.dialog,
  likely(setup, draft) {
    const door = doorById(setup.snapshot, draft.door ?? "");
    // Marking a monster leaves it selected, and that is no wish to have it listen.
    const picked = selectedIn(setup.snapshot, draft).filter(({ party }) => party || draft.named || !door);
    return door && !picked.length ? bestListeners(setup, door) : picked;
  },
  anyone(setup, id = "") {
    const door = doorById(setup.snapshot, id);
    return door ? nearestListeners(setup, door) : [];
  },
  context: (plans, _draft, { localize }) => ({
    heading: oneAtEachDoor(plans)
      .map((attempt) => whereIs(attempt, localize))
      .join(" · "),
  }),
  facts(attempt, plans, localize) {
    const [first, another] = oneAtEachDoor(plans);
    return another || first?.door !== attempt.door ? [whereIs(attempt, localize)] : [];
  },
};

const request: PlaceInRequest = {
  ...here.request,
  refusal(snapshot, character, { door: id, scope }) {
    if (scope) return MALFORMED;
    if (id === undefined) return undefined;
    const [door, player] = [doorById(snapshot, id), "KEENEARS.UserError.tooFar"];
    if (!door || door.hidden) return { player, gm: "KEENEARS.UserError.request.doorGone" };
    return reaches(snapshot, character, door)
      ? undefined
      : { player, gm: "KEENEARS.UserError.request.outOfReach" };
  },
  isAnswered(snapshot, { typed, answering, door }, character, { door: asked }) {
    if (typed.get("knownSound") === true) return false;
    if (typed.get("around") === true) return asked === undefined;
    return answering === true || asked === doorUsed(snapshot, character, door);
  },
};

/** One side of a door if there is one in reach, and whatever is within earshot of it. */
export const atDoor: PlacePart = {
  ...here,
  options: ["door", "around"],
  needs: () => ["earshot"],
  doorUsed,
  doorOf({ snapshot, spec }, participant) {
    if (!participant.door || spec.around || isKnownSound(spec)) return undefined;
    const door = doorById(snapshot, participant.door);
    if (!door) throw new UserError("KEENEARS.UserError.doorGone");
    return door;
  },
  placeOf(setup, character, entries, door) {
    if (!door) return here.placeOf(setup, character, entries);
    // A try at an unknown side may have been counted at any leaf of a double door.
    const atLeaf = entries.find(
      ({ place }) => place.type === "door" && place.side === "unknown" && door.leaves?.includes(place.id),
    );
    return atLeaf?.place ?? { type: "door", id: door.id, side: storedSideAt(door, character) };
  },
  toldAs({ spec }, { door, character }) {
    if (isKnownSound(spec)) return undefined;
    return door && !door.hidden ? whereAt("door", character, door) : { key: "KEENEARS.Where.here" };
  },
  dialog,
  request,
};
