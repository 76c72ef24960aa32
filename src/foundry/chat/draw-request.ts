import type { ButtonContext } from "../../checks/controls.js";
import type { CheckRequest } from "../../checks/storage/request.js";
import { present } from "../../checks/text.js";
import { UserError } from "../../checks/user-error.js";
import { answerRequest } from "../apps/check.js";
import { onAction, parse } from "../apps/dom.js";
import { idOf } from "../documents.js";
import { localize } from "../language.js";
import { template } from "../templates.js";
import { closeRequest, declineRequest, examine, isHandled, requestHeading, requestOf } from "./requests.js";

interface RequestContext {
  heading?: string;
  question?: string;
  note?: string;
  state?: string;
  problem?: string;
  buttons: ButtonContext[];
}

const requestTemplate = template<RequestContext>("request");

function buttonsFor(message: ChatMessage, usable: boolean): ButtonContext[] {
  const { isGM, id } = game.user;
  return present(
    isGM && usable && { action: "answer", icon: "dice-d20", label: localize("KEENEARS.Request.answer") },
    isGM && { action: "decline", icon: "ban", label: localize("KEENEARS.Request.decline") },
    !isGM &&
      message.author?.id === id && {
        action: "withdraw",
        icon: "xmark",
        label: localize("KEENEARS.Request.withdraw"),
      },
  );
}

function requestContext(message: ChatMessage, request?: CheckRequest): RequestContext {
  const id = idOf(message);
  const state = request?.state === "open" && isHandled(id) ? "answered" : request?.state;
  const examined = game.user.isGM && (!request || state === "open") ? examine(id) : undefined;
  const problem = examined instanceof UserError ? localize(examined.key, examined.data) : undefined;
  if (!request || !state) return { problem, buttons: [] };
  // A request's own name is its author's word; the token's is not.
  const name = examined && "placed" in examined ? examined.placed.name : request.name;
  const { question, note } = request;
  return {
    heading: requestHeading({ ...request, name }),
    question:
      question &&
      localize("KEENEARS.Card.asks", { question: localize(`KEENEARS.Choice.question.${question}`) }),
    note,
    state: localize(`KEENEARS.Request.state.${state}`),
    problem,
    buttons: state === "open" ? buttonsFor(message, !problem) : [],
  };
}

export async function drawRequest(message: ChatMessage, content: HTMLElement): Promise<void> {
  const id = idOf(message);
  const request = requestOf(message).value;
  const root = parse(await requestTemplate.render(requestContext(message, request)), content.ownerDocument);
  content.replaceChildren(root);
  if (!request) return;
  onAction(root, {
    answer: () => answerRequest(id),
    decline: () => declineRequest(message, request),
    withdraw: () => closeRequest(id, "withdrawn"),
  });
}
