import type { Attempt } from "../../attempt.js";
import { reachesSpot, seenFrom, sideAt } from "../../doors.js";
import { storedSpot } from "../../history/places.js";
import type { Localize } from "../../language.js";
import type { Tools } from "../../rolling.js";
import type { SceneCharacter, Snapshot } from "../../snapshot.js";
import type { ListeningPost, Nearby } from "../../storage/post.js";
import type { CheckSpec } from "../../storage/spec.js";
import type { Setup } from "../kind.js";
import { ambientSoundsInEarshot, creaturesInEarshot } from "./earshot.js";
import { hintFor } from "./hints.js";
import { choicesOn, type Choices } from "./kept-hints.js";
import { feetOf, heardAt } from "./noises.js";

/** Less than this is shifting about, and not coming or going. */
const STEP_FEET = 3;

/** Whether two listeners have their ears to the same thing. */
export function sharePost(snapshot: Snapshot, a: Attempt, b: Attempt): boolean {
  if (a.door !== b.door || a.character.position.level !== b.character.position.level) return false;
  if (a.door) return sideAt(a.door, a.character) === sideAt(a.door, b.character);
  return reachesSpot(snapshot, a.character, b.character.position.centre);
}

const placeOf = ({ scale }: Snapshot, { door, character }: Attempt): string =>
  (door ? [door.id, sideAt(door, character)] : Object.values(storedSpot(scale, character.position))).join();

function withMovement(creature: Nearby, earlier?: ListeningPost): Nearby {
  const before = earlier?.nearby.find(({ id }) => id === creature.id);
  if (!earlier) return creature;
  const gained = (before ? feetOf(before) : Infinity) - feetOf(creature);
  return Math.abs(gained) < STEP_FEET ? creature : { ...creature, moving: gained > 0 ? "coming" : "going" };
}

/** Whatever the GM has made listeners believe at a place holds while what is there stays the same. */
function withChoices(post: ListeningPost, choices: Choices | undefined, localize: Localize): ListeningPost {
  const { text, bluff } = choices?.heard === heardAt(post) ? choices : {};
  const ambient = post.ambient?.map((sound) => ({ ...sound, used: choices?.ambient.includes(sound.id) }));
  const chosen = { ...post, bluff, ambient };
  return { ...chosen, own: text !== undefined, hint: text ?? hintFor(chosen, localize) };
}

/** A card from before the scene kept hints has its own, which go on to a repeat of it. */
function choicesCarried({ text, heard }: CheckSpec, earlier?: ListeningPost): Choices | undefined {
  const choices = earlier && choicesOn(earlier);
  return heard === undefined ? choices : { ambient: [], ...choices, heard, text };
}

export function postOf(
  { snapshot, spec, rules }: Setup,
  attempt: Attempt,
  listeners: SceneCharacter[],
  tools: Tools,
): ListeningPost {
  const { door, character } = attempt;
  const place = placeOf(snapshot, attempt);
  const listensOn = spec.repeats || spec.participants.some(({ question }) => question);
  const earlier = listensOn ? tools.earlierPost(place) : undefined;
  const prepared = door?.preparation[sideAt(door, character) === "front" ? "back" : "front"];
  const creatures = creaturesInEarshot(snapshot, attempt, listeners, tools);
  const post = {
    place,
    door: door && seenFrom(character, door),
    clarity: rules.clarity?.(attempt.surroundings),
    nearby: creatures.map(({ nearby }) => withMovement(nearby, earlier)),
    ambient: ambientSoundsInEarshot(snapshot, attempt),
    prepared: prepared?.text || prepared?.replaces ? prepared : undefined,
    variant: tools.nextVariant(),
    hint: "",
  };
  return withChoices(post, tools.keptHint(place) ?? choicesCarried(spec, earlier), tools.language.localize);
}
