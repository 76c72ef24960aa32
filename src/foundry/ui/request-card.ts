import { Refusal } from "../../checks/words.js";
import { closeRequest, declineRequest, examine, isHandled, requestOf } from "../requests.js";
import { idOf } from "../scenes.js";
import { answerRequest } from "./check/dialog.js";
import { onAction, parse } from "./dom.js";
import { render } from "./templates.js";

export async function drawRequest(message: ChatMessage, content: HTMLElement): Promise<void> {
  const id = idOf(message);
  const { isGM } = game.user;
  const request = requestOf(message).value;
  const state = request?.state === "open" && isHandled(id) ? "answered" : request?.state;
  const examined = isGM && (!request || state === "open") ? examine(id) : undefined;
  const html = await render("request", {
    // A request's own name is its author's word; the token's is not.
    request: request && {
      ...request,
      state,
      name: examined && "part" in examined ? examined.part.name : request.name,
    },
    problem: examined instanceof Refusal && examined.key,
    isGM,
    isAuthor: message.author?.id === game.user.id,
  });
  const root = parse(html, content.ownerDocument);
  content.replaceChildren(root);
  if (!request) return;
  onAction(root, {
    answer: () => answerRequest(id),
    decline: () => declineRequest(message, request),
    withdraw: () => closeRequest(id, "withdrawn"),
  });
}
