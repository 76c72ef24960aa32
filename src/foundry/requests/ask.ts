import { requestFormat, requestsFor, type RequestDraft } from "../../checks/draft/request.js";
import { requestChoices } from "../../checks/kinds/catalogue.js";
import { present } from "../../checks/lists.js";
import { stamped } from "../../checks/storage/format.js";
import type { CheckRequest } from "../../checks/storage/request.js";
import { withinLimit } from "../../checks/storage/text.js";
import { UserError } from "../../checks/user-error.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { waitingRequests, whyClosed } from "../perform/waiting.js";
import { notify } from "../report.js";
import { snapshotOf } from "../snapshot/index.js";
import { withObjects } from "../snapshot/objects.js";
import type { PlacedActor } from "../snapshot/placed.js";
import { gamemasters, paragraphs, post } from "../storage/messages.js";
import { claimClosing, handlerOf } from "../storage/outcomes.js";
import { enqueue } from "../storage/queue.js";

export const requestHeading = ({ kind, name }: CheckRequest): string =>
  localize(`KEENEARS.Kind.${kind}.request`, { name });

/** Asks for all of the characters or for none. Resolves to the ids of the messages. */
export function sendRequests(scene: Scene, asking: PlacedActor[], draft: RequestDraft): Promise<string[]> {
  return enqueue(async () => {
    if (!requestChoices.includes(draft.kind)) throw new UserError("KEENEARS.UserError.gmOnly");
    const requests = requestsFor(withObjects(scene, snapshotOf(scene, asking)), {
      ...draft,
      note: withinLimit(draft.note),
    });
    const waiting = new Map(
      waitingRequests().map(({ id, placed }) => [placed.key, game.messages.get(id)?.author]),
    );
    for (const { actor, key, name } of asking.filter(({ id }) =>
      requests.some(({ character }) => character === id),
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

export function withdrawRequest(message: ChatMessage): Promise<void> {
  return enqueue(async () => {
    const closed = whyClosed(idOf(message));
    if (closed) throw closed;
    if (!(await claimClosing(message, "withdrawn")) || handlerOf(idOf(message)))
      throw new UserError("KEENEARS.UserError.request.handled");
  });
}
