import { doorById } from "../checks/doors.js";
import { MAX_TEXT, withinLimit } from "../checks/preparation.js";
import { requestSchema, type Request } from "../checks/request.js";
import { FORMAT, readStored, type Stored } from "../checks/stored.js";
import { Refusal } from "../checks/words.js";
import { partById, type Part } from "./cast.js";
import { gamemasters, paragraphs, post, trustedFlag } from "./chat.js";
import { flagOf, writeFlags } from "./flags.js";
import { enqueue } from "./queue.js";
import { notify } from "./report.js";
import { idOf } from "./scenes.js";
import { snapshotOf } from "./snapshot/index.js";
import { words } from "./words.js";

export const requestOf = (message: ChatMessage): Stored<Request> =>
  readStored(requestSchema, flagOf(message, "request"));

/** A GM's card, or a GM's refusal, lists the requests that it deals with. */
export function isHandled(id: string): boolean {
  return game.messages.some((message) => {
    const requests = trustedFlag(message, "requests");
    return Array.isArray(requests) && requests.includes(id);
  });
}

export interface Waiting {
  id: string;
  request: Request;
  part: Part;
}

/** The request, or the reason why it cannot be answered. */
export function examine(id: string): Waiting | Refusal {
  const message = game.messages.get(id);
  const request = message && requestOf(message).value;
  const refuse = (reason: string): Refusal =>
    new Refusal(`KEENEARS.Refusal.request.${reason}`, { name: request?.name ?? "" });
  if (!message) return refuse("deleted");
  if (!request) return refuse("malformed");
  if (request.state === "withdrawn") return refuse("withdrawn");
  if (request.state !== "open" || isHandled(id)) return refuse("handled");

  const scene = game.scenes.get(request.scene);
  const part = scene && partById(scene, request.member);
  if (!scene || !part) return refuse("tokenGone");
  if (!message.author || !part.actor.testUserPermission(message.author, "OWNER")) return refuse("notOwner");
  if (request.door && doorById(snapshotOf(scene, []), request.door)?.hidden !== false)
    return refuse("doorGone");
  return { id, request, part };
}

export function requireWaiting(id: string): Waiting {
  const found = examine(id);
  if (found instanceof Refusal) throw found;
  return found;
}

export const waitingRequests = (): Waiting[] =>
  game.messages
    .filter((message) => flagOf(message, "request.state") === "open")
    .map((message) => examine(idOf(message)))
    .filter((found): found is Waiting => !(found instanceof Refusal));

export async function closeRequest(id: string, state: Request["state"]): Promise<void> {
  const message = game.messages.get(id);
  if (message && requestOf(message).value) await writeFlags(message, { request: { state } });
}

export function declineRequest(message: ChatMessage, { name }: Request): Promise<void> {
  return enqueue(async () => {
    const id = idOf(message);
    if (isHandled(id)) throw new Refusal("KEENEARS.Refusal.request.handled");
    const audience = message.author ? [message.author] : gamemasters();
    await post(audience, paragraphs([words("KEENEARS.Request.declinedFor", { name })]), { requests: [id] });
    await closeRequest(id, "declined");
  });
}

export type Wish = Pick<Request, "kind" | "door" | "question" | "note"> & { part: Part };

/** Asks for all of the characters or for none. Resolves to the ids of the messages. */
export function sendRequests(scene: Scene, wishes: Wish[]): Promise<string[]> {
  return enqueue(async () => {
    const waiting = new Set(waitingRequests().map(({ part }) => part.key));
    for (const { part, note } of wishes) {
      withinLimit(note);
      if (!part.actor.isOwner) throw new Refusal("KEENEARS.Refusal.notYours", { name: part.name });
      if (waiting.has(part.key)) throw new Refusal("KEENEARS.Refusal.alreadyAsked", { name: part.name });
    }
    const ids: string[] = [];
    for (const { part, ...wish } of new Map(wishes.map((wish) => [wish.part.key, wish])).values()) {
      const name = part.name.slice(0, MAX_TEXT);
      const request: Request = {
        v: FORMAT,
        ...wish,
        scene: idOf(scene),
        member: part.id,
        name,
        state: "open",
      };
      const content = paragraphs(
        [words(`KEENEARS.Request.${wish.kind}`, { name }), wish.note].filter(Boolean),
      );
      ids.push(idOf(await post(gamemasters(), content, { request })));
    }
    if (!game.users.activeGM) notify("info", words("KEENEARS.Request.noGM"));
    return ids;
  });
}
