import { problemWith } from "../../checks/draft/request.js";
import { groupBy } from "../../checks/lists.js";
import type { WaitingRequest } from "../../checks/parts/dialog.js";
import type { Snapshot } from "../../checks/scene/snapshot.js";
import { UserError } from "../../checks/user-error.js";
import { onScene } from "../../map/origin.js";
import { idOf } from "../documents.js";
import { snapshotOf } from "../snapshot/index.js";
import { refuseBeyondLimits } from "../snapshot/limits.js";
import { withObjects } from "../snapshot/objects.js";
import { placedById, type PlacedActor } from "../snapshot/placed.js";
import { scaleOn } from "../snapshot/scale.js";
import { handlerOf, ownStateOf, requestOf, saysItIsOpen } from "../storage/outcomes.js";

// The one place that says whether a request waits: whether the interface could have made it, and it has no outcome yet.

export interface Waiting extends WaitingRequest {
  scene: Scene;
  placed: PlacedActor;
}

/** A request, or the reason why it cannot be answered. */
type Examined = Waiting | UserError;

const isWaiting = (examined: Examined): examined is Waiting => !(examined instanceof UserError);

/** The reason why a request has no need of an outcome, if it has none. */
export function whyClosed(id: string): UserError | undefined {
  const message = game.messages.get(id);
  if (!message) return new UserError("KEENEARS.UserError.request.deleted");
  const state = ownStateOf(message);
  if (state === "open" && !handlerOf(id)) return undefined;
  if (state !== "withdrawn") return new UserError("KEENEARS.UserError.request.handled");
  return new UserError("KEENEARS.UserError.request.withdrawn", {
    name: requestOf(message).value?.name ?? "",
  });
}

function examineAuthor(message: ChatMessage): Examined {
  const id = idOf(message);
  const request = requestOf(message).value;
  if (!request) return new UserError("KEENEARS.UserError.request.malformed");
  const scene = game.scenes.get(request.scene);
  const placed = scene && placedById(scene, request.character);
  if (!scene || !placed) return new UserError("KEENEARS.UserError.request.tokenGone", { name: request.name });
  if (!message.author || !placed.actor.testUserPermission(message.author, "OWNER"))
    return new UserError("KEENEARS.UserError.request.notOwner");
  try {
    refuseBeyondLimits(scene, [placed]);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
  const position = request.position && onScene(scaleOn(scene), request.position);
  return whyClosed(id) ?? { id, request: { ...request, position }, scene, placed };
}

function snapshotAmong(asked: [Waiting, ...Waiting[]]): Snapshot {
  const [{ scene }] = asked;
  const snapshot = snapshotOf(
    scene,
    groupBy(asked, ({ placed }) => placed.id).map(([{ placed }]) => placed),
  );
  return asked.some(({ request }) => request.scope?.object) ? withObjects(scene, snapshot) : snapshot;
}

/** Every request that says that it is open, by id and in the order of the log. */
function examineAll(): Map<string, Examined> {
  const open = game.messages.filter(saysItIsOpen);
  const examined = new Map(open.map((message) => [idOf(message), examineAuthor(message)]));
  const asked = [...examined.values()].filter(isWaiting);
  for (const together of groupBy(asked, ({ scene }) => scene)) {
    const snapshot = snapshotAmong(together);
    for (const { id, request, scene } of together) {
      const problem = problemWith(snapshot, request, scene.dimensions);
      if (problem) examined.set(id, new UserError(problem, { name: request.name }));
    }
  }
  // A character does one thing at a time.
  for (const [, ...later] of groupBy([...examined.values()].filter(isWaiting), ({ placed }) => placed.key)) {
    for (const { id, placed } of later)
      examined.set(id, new UserError("KEENEARS.UserError.request.second", { name: placed.name }));
  }
  return examined;
}

export const examine = (id: string): Examined =>
  examineAll().get(id) ?? whyClosed(id) ?? new UserError("KEENEARS.UserError.request.malformed");

export function requireWaiting(id: string): Waiting {
  const examined = examine(id);
  if (!isWaiting(examined)) throw examined;
  return examined;
}

export const waitingRequests = (): Waiting[] => [...examineAll().values()].filter(isWaiting);

export const waitingOn = (scene: Scene): Waiting[] =>
  waitingRequests().filter((waiting) => waiting.scene.id === scene.id);
