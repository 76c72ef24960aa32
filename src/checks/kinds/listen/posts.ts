import type { Attempt } from "../../attempt.js";
import { reachesSpot, seenFrom, sideAt } from "../../doors.js";
import { spotAt } from "../../history/places.js";
import type { Tools } from "../../rolling.js";
import type { SceneCharacter, Snapshot } from "../../snapshot.js";
import type { ListeningPost, Nearby } from "../../storage/post.js";
import type { Setup } from "../kind.js";
import { ambientSoundsInEarshot, creaturesInEarshot } from "./earshot.js";
import { hintFor } from "./hints.js";
import { feetOf, heardAt } from "./noises.js";

/** Less than this is shifting about, and not coming or going. */
const STEP_FEET = 3;

/** Whether two listeners have their ears to the same thing. */
export function sharePost(snapshot: Snapshot, a: Attempt, b: Attempt): boolean {
  if (a.door !== b.door || a.character.position.level !== b.character.position.level) return false;
  if (a.door) return sideAt(a.door, a.character) === sideAt(a.door, b.character);
  return reachesSpot(snapshot, a.character, b.character.position.centre);
}

const placeOf = ({ door, character }: Attempt): string =>
  (door ? [door.id, sideAt(door, character)] : Object.values(spotAt(character.position))).join();

function withMovement(creature: Nearby, earlier?: ListeningPost): Nearby {
  const before = earlier?.nearby.find(({ id }) => id === creature.id);
  if (!earlier) return creature;
  const gained = (before ? feetOf(before) : Infinity) - feetOf(creature);
  return Math.abs(gained) < STEP_FEET ? creature : { ...creature, moving: gained > 0 ? "coming" : "going" };
}

/** Whatever the GM has made the listeners believe holds when they listen on, while what is there stays the same. */
function withGMsChoices(post: ListeningPost, earlier?: ListeningPost): ListeningPost {
  const used = earlier?.ambient?.flatMap((sound) => (sound.used ? [sound.id] : [])) ?? [];
  return {
    ...post,
    bluff: earlier && heardAt(earlier) === heardAt(post) ? earlier.bluff : undefined,
    ambient: post.ambient?.map((sound) => ({ ...sound, used: used.includes(sound.id) })),
  };
}

export async function postOf(
  { snapshot, spec, rules }: Setup,
  attempt: Attempt,
  listeners: SceneCharacter[],
  tools: Tools,
): Promise<ListeningPost> {
  const { door, character } = attempt;
  const place = placeOf(attempt);
  const listensOn = spec.repeats || spec.participants.some(({ question }) => question);
  const earlier = listensOn ? tools.earlierPost(place) : undefined;
  const prepared = door?.preparation[sideAt(door, character) === "front" ? "back" : "front"];
  const creatures = await creaturesInEarshot(snapshot, attempt, listeners, tools);
  const post = withGMsChoices(
    {
      place,
      door: door && seenFrom(character, door),
      clarity: rules.clarity?.(attempt.surroundings),
      nearby: creatures.map(({ nearby }) => withMovement(nearby, earlier)),
      ambient: ambientSoundsInEarshot(snapshot, attempt),
      prepared: prepared?.text || prepared?.replaces ? prepared : undefined,
      variant: tools.nextVariant(),
      hint: "",
    },
    earlier,
  );
  const own = spec.text !== undefined && spec.heard === heardAt(post);
  return { ...post, own, hint: own ? (spec.text ?? "") : hintFor(post, tools.language.localize) };
}
