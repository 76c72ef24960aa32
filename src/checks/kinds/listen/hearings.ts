import { reachesPoint } from "../../../map/reach.js";
import { storedPosition } from "../../history/places.js";
import type { Localize } from "../../language.js";
import type { Tools } from "../../parts/card.js";
import type { Attempt, Setup } from "../../parts/kind.js";
import { seenFrom, sideAt, storedSideAt } from "../../scene/doors.js";
import type { SceneCharacter, Snapshot } from "../../scene/snapshot.js";
import type { Hearing, Nearby } from "../../storage/hearing.js";
import type { CheckSpec } from "../../storage/spec.js";
import { ambientSoundsInEarshot, creaturesInEarshot } from "./earshot.js";
import { hintFor } from "./hints.js";
import { type Choices, choicesOn } from "./kept-hints.js";
import { heardAt } from "./noises.js";

/** Less than this is shifting about, and not coming or going. */
const STEP_FEET = 3;

/** Whether two listeners have their ears to the same thing. */
export function shareHearing(snapshot: Snapshot, a: Attempt, b: Attempt): boolean {
  if (a.door !== b.door || a.character.position.level !== b.character.position.level) return false;
  if (a.door) return sideAt(a.door, a.character) === sideAt(a.door, b.character);
  return reachesPoint(snapshot, a.character.position, b.character.position.centre);
}

const placeOf = ({ scale }: Snapshot, { door, character }: Attempt): string =>
  (door
    ? [door.id, storedSideAt(door, character)]
    : Object.values(storedPosition(scale, character.position))
  ).join();

function withMovement(creature: Nearby, earlier?: Hearing): Nearby {
  const before = earlier?.nearby.find(({ id }) => id === creature.id);
  if (!earlier) return creature;
  const gained = (before ? before.feet : Infinity) - creature.feet;
  return Math.abs(gained) < STEP_FEET ? creature : { ...creature, moving: gained > 0 ? "coming" : "going" };
}

/** Whatever the GM has made listeners believe at a place holds while what is there stays the same. */
function withChoices(hearing: Hearing, choices: Choices | undefined, localize: Localize): Hearing {
  const { text, bluff } = choices?.heard === heardAt(hearing) ? choices : {};
  const ambient = hearing.ambient?.map((sound) => ({ ...sound, used: choices?.ambient.includes(sound.id) }));
  const chosen = { ...hearing, bluff, ambient };
  return { ...chosen, own: text !== undefined, hint: text ?? hintFor(chosen, localize) };
}

/** Where the scene keeps none, a card's own choices go on to a repeat of it. */
function choicesCarried({ text, heard }: CheckSpec, earlier?: Hearing): Choices | undefined {
  const choices = earlier && choicesOn(earlier);
  return heard === undefined ? choices : { ambient: [], ...choices, heard, text };
}

export function hearingOf(
  { snapshot, spec, rules }: Setup,
  attempt: Attempt,
  listeners: SceneCharacter[],
  tools: Tools,
): Hearing {
  const { door, character } = attempt;
  const place = placeOf(snapshot, attempt);
  const listensOn = spec.repeats || spec.participants.some(({ question }) => question);
  const earlier = listensOn ? tools.earlierHearing(place) : undefined;
  const prepared = door?.preparation[sideAt(door, character) === "front" ? "back" : "front"];
  const creatures = creaturesInEarshot(snapshot, attempt, listeners, tools);
  const hearing = {
    place,
    door: door && seenFrom(character, door),
    clarity: rules.clarity?.(attempt.surroundings),
    nearby: creatures.map(({ nearby }) => withMovement(nearby, earlier)),
    ambient: ambientSoundsInEarshot(snapshot, attempt),
    prepared: prepared?.text || prepared?.replaces ? prepared : undefined,
    variant: tools.nextVariant(),
    hint: "",
  };
  return withChoices(
    hearing,
    tools.keptHint(place) ?? choicesCarried(spec, earlier),
    tools.language.localize,
  );
}
