import { doorById } from "../../checks/doors.js";
import type { WaitingRequest } from "../../checks/draft/draft.js";
import { requestsFor, type RequestDraft } from "../../checks/draft/request.js";
import { requestStates } from "../../checks/draft/waiting.js";
import { kindOf } from "../../checks/kinds/index.js";
import { present } from "../../checks/lists.js";
import { readStored, stamped, type Stored } from "../../checks/storage/format.js";
import { requestFormat, type CheckRequest } from "../../checks/storage/request.js";
import { withinLimit } from "../../checks/text.js";
import { UserError } from "../../checks/user-error.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { notify } from "../report.js";
import { snapshotOf } from "../snapshot/index.js";
import { withObjects } from "../snapshot/objects.js";
import { placedById, type PlacedActor } from "../snapshot/placed.js";
import { cardOf } from "../storage/cards.js";
import { flagOf, writeFlags } from "../storage/flags.js";
import { enqueue } from "../storage/queue.js";
import { announce, gamemasters, paragraphs, post, trustedFlag } from "./post.js";

export const requestOf = (message: ChatMessage): Stored<CheckRequest> =>
  readStored(requestFormat, flagOf(message, "request"));

/** A GM's card, or a GM's refusal, lists the requests that it deals with. */
const handlerOf = (id: string): ChatMessage | undefined =>
  game.messages.find((message) => {
    const requests = trustedFlag(message, "requests");
    return Array.isArray(requests) && requests.includes(id);
  });

const isHandled = (id: string): boolean => handlerOf(id) !== undefined;

/** A request that says it is open may have been dealt with all the same. */
export function trueState(id: string, { state }: CheckRequest): CheckRequest["state"] {
  const handler = state === "open" ? handlerOf(id) : undefined;
  if (!handler) return state;
  const card = cardOf(handler).value;
  return card ? (new Map(requestStates(card)).get(id) ?? "answered") : "declined";
}

export interface Waiting extends WaitingRequest {
  placed: PlacedActor;
}

/** The request, or the reason why it cannot be answered. */
export function examine(id: string): Waiting | UserError {
  const message = game.messages.get(id);
  const request = message && requestOf(message).value;
  const refuse = (key: string): UserError => new UserError(key, { name: request?.name ?? "" });
  if (!message) return refuse("KEENEARS.UserError.request.deleted");
  if (!request) return refuse("KEENEARS.UserError.request.malformed");
  if (request.state === "withdrawn") return refuse("KEENEARS.UserError.request.withdrawn");
  if (request.state !== "open" || isHandled(id)) return refuse("KEENEARS.UserError.request.handled");

  const scene = game.scenes.get(request.scene);
  const placed = scene && placedById(scene, request.member);
  if (!scene || !placed) return refuse("KEENEARS.UserError.request.tokenGone");
  if (!message.author || !placed.actor.testUserPermission(message.author, "OWNER"))
    return refuse("KEENEARS.UserError.request.notOwner");
  if (request.door && doorById(snapshotOf(scene), request.door)?.hidden !== false)
    return refuse("KEENEARS.UserError.request.doorGone");
  const { object } = request.scope ?? {};
  if (object && !withObjects(scene, snapshotOf(scene)).objects.some((one) => one.id === object))
    return refuse("KEENEARS.UserError.objectGone");
  return { id, request, placed };
}

export function requireWaiting(id: string): Waiting {
  const found = examine(id);
  if (found instanceof UserError) throw found;
  return found;
}

const waitingRequests = (): Waiting[] =>
  game.messages
    .filter((message) => flagOf(message, "request.state") === "open")
    .map((message) => examine(idOf(message)))
    .filter((found): found is Waiting => !(found instanceof UserError));

export const waitingOn = (scene: Scene): Waiting[] =>
  waitingRequests().filter(({ request }) => request.scene === scene.id);

export async function closeRequest(id: string, state: CheckRequest["state"]): Promise<void> {
  const message = game.messages.get(id);
  if (message && requestOf(message).value) await writeFlags(message, { request: { state } });
}

export function declineRequest(message: ChatMessage, { name }: CheckRequest): Promise<void> {
  return enqueue(async () => {
    const id = idOf(message);
    if (isHandled(id)) throw new UserError("KEENEARS.UserError.request.handled");
    const audience = message.author ? [message.author] : gamemasters();
    await announce(audience, [{ key: "KEENEARS.Request.declinedFor", data: { name } }], {
      requests: [id],
    });
    await closeRequest(id, "declined");
  });
}

export const requestHeading = ({ kind, name }: CheckRequest): string =>
  localize(`KEENEARS.Kind.${kind}.request`, { name });

/** Asks for all of the characters or for none. Resolves to the ids of the messages. */
export function sendRequests(scene: Scene, asking: PlacedActor[], draft: RequestDraft): Promise<string[]> {
  return enqueue(async () => {
    if (!kindOf(draft.kind).requestable) throw new UserError("KEENEARS.UserError.gmOnly");
    const requests = requestsFor(withObjects(scene, snapshotOf(scene, asking)), {
      ...draft,
      note: withinLimit(draft.note),
    });
    const waiting = new Map(
      waitingRequests().map(({ id, placed }) => [placed.key, game.messages.get(id)?.author]),
    );
    for (const { actor, key, name } of asking.filter(({ id }) =>
      requests.some(({ member }) => member === id),
    )) {
      if (!actor.isOwner) throw new UserError("KEENEARS.UserError.notYours", { name });
      const asker = waiting.get(key);
      if (asker?.id === game.user.id) throw new UserError("KEENEARS.UserError.alreadyAsked", { name });
      if (asker) throw new UserError("KEENEARS.UserError.askedByAnother", { name, user: asker.name });
    }
    const ids: string[] = [];
    for (const request of requests) {
      const content = paragraphs(present(requestHeading(request), request.note));
      ids.push(idOf(await post(gamemasters(), content, { request: stamped(requestFormat, request) })));
    }
    if (!game.users.activeGM) notify("info", localize("KEENEARS.Request.noGM"));
    return ids;
  });
}
