import type { ButtonContext } from "../../checks/controls.js";
import { positionButton } from "../../checks/draft/candidate-context.js";
import { movedFrom } from "../../checks/history/places.js";
import { kindOf } from "../../checks/kinds/catalogue.js";
import { scopeName } from "../../checks/kinds/places/scope.js";
import { present } from "../../checks/lists.js";
import type { Position } from "../../checks/storage/position.js";
import type { CheckRequest } from "../../checks/storage/request.js";
import { UserError } from "../../checks/user-error.js";
import { answerRequest } from "../apps/check.js";
import { onAction, parse } from "../apps/dom.js";
import { pointOfButton, showPoint } from "../canvas/show.js";
import { requireScene } from "../canvas/view.js";
import { idOf, sceneById } from "../documents.js";
import { language, localize } from "../language.js";
import { examine } from "../perform/waiting.js";
import { declineRequest, rollAllWaiting } from "../requests/answer.js";
import { requestHeading, withdrawRequest } from "../requests/ask.js";
import { positionOf } from "../snapshot/characters.js";
import { heightsOn } from "../snapshot/heights.js";
import type { PlacedActor } from "../snapshot/placed.js";
import { scaleOn } from "../snapshot/scale.js";
import { knownSecrets } from "../snapshot/secrets.js";
import { requestOf, stateOf } from "../storage/outcomes.js";
import { template } from "../templates.js";

interface RequestContext {
  heading?: string;
  scope?: string;
  question?: string;
  note?: string;
  state?: string;
  position?: ButtonContext;
  problem?: string;
  buttons: ButtonContext[];
}

const requestTemplate = template<RequestContext>("request");

function buttonsFor(message: ChatMessage, usable: boolean): ButtonContext[] {
  const { isGM, id } = game.user;
  return present(
    isGM && usable && { action: "answer", icon: "dice-d20", label: localize("KEENEARS.Request.answer") },
    isGM && usable && { action: "answerAll", icon: "forward", label: localize("KEENEARS.Request.answerAll") },
    isGM && { action: "decline", icon: "ban", label: localize("KEENEARS.Request.decline") },
    !isGM &&
      message.author?.id === id && {
        action: "withdraw",
        icon: "xmark",
        label: localize("KEENEARS.Request.withdraw"),
      },
  );
}

function movedWarning({ name, token }: PlacedActor, position: Position): string | undefined {
  const scene = requireScene(token.parent);
  const scale = scaleOn(scene);
  const distance = movedFrom(scale, position, positionOf(token, heightsOn(scene)));
  return distance ? localize("KEENEARS.Request.moved", { name, distance, unit: scale.unit }) : undefined;
}

function requestContext(message: ChatMessage, request?: CheckRequest): RequestContext {
  const id = idOf(message);
  const state = request && stateOf(message);
  const examined = game.user.isGM && (!request || state === "open") ? examine(id) : undefined;
  const problem = examined instanceof UserError ? localize(examined.key, examined.data) : undefined;
  if (!request || !state) return { problem, buttons: [] };
  // A request's own name is its author's word; the token's is not.
  const waiting = examined instanceof UserError ? undefined : examined;
  const [placed, position] = [waiting?.placed, waiting?.request.position];
  const name = placed?.name ?? request.name;
  const madeAt = waiting && kindOf(request.kind).place.request.madeAt(waiting.request);
  const { question, note, scope } = request;
  const trap = waiting && scope?.secret ? knownSecrets(request.scene).get(scope.secret) : undefined;
  return {
    heading: requestHeading({ ...request, name }),
    scope: scope?.area || scope?.object ? scopeName(scope, language()) : trap?.name,
    question:
      question &&
      localize("KEENEARS.Card.asks", { question: localize(`KEENEARS.Choice.question.${question}`) }),
    note,
    state: localize(`KEENEARS.Request.state.${state}`),
    position: madeAt && positionButton(madeAt, name, localize),
    problem: problem ?? (placed && position && movedWarning(placed, position)),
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
    answerAll: () => rollAllWaiting(sceneById(request.scene)),
    showPosition: (data) => showPoint(sceneById(request.scene), pointOfButton(data)),
    decline: () => declineRequest(message, request),
    withdraw: () => withdrawRequest(message),
  });
}
