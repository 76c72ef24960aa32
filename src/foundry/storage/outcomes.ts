import { requestFormat } from "../../checks/draft/request.js";
import { requestStates } from "../../checks/draft/waiting.js";
import { owes } from "../../checks/kinds/writes.js";
import type { Card } from "../../checks/storage/card.js";
import { readStored, replacing, stamped, type Stored } from "../../checks/storage/format.js";
import type { CheckRequest } from "../../checks/storage/request.js";
import { idOf } from "../documents.js";
import { cardOf } from "./cards.js";
import { claimsOn, keyFor, winnerOf } from "./claims.js";
import { flagOf, writeFlags } from "./flags.js";
import { trustedFlag } from "./messages.js";

// A request has one outcome: whichever reached the server first of a GM's card, a refusal and its own withdrawal.
// Each is written first and judged afterwards, when its writer has heard of all that came before it.

type State = CheckRequest["state"];

const closings = ["withdrawn", "declined"] as const;

/** Withdrawals and refusals are claims under this flag of the request's message. */
const CLOSINGS = "closings";

export const requestOf = (message: ChatMessage): Stored<CheckRequest> =>
  readStored(requestFormat, flagOf(message, "request"));

/** A GM's card, or a GM's refusal, lists the requests that it deals with. The first in the log counts. */
export const handlerOf = (id: string): ChatMessage | undefined =>
  game.messages.find((message) => {
    const requests = trustedFlag(message, "requests");
    return Array.isArray(requests) && requests.includes(id);
  });

/** What a request's own message says of it. A player can make that anything. */
export function ownStateOf(message: ChatMessage): unknown {
  const state = requestOf(message).value?.state ?? flagOf(message, "request.state");
  const closing = winnerOf(claimsOn(message, CLOSINGS), 0)?.value;
  return state === "open" ? (closings.find((one) => one === closing) ?? state) : state;
}

/** Quick enough to ask of the whole log. */
export const saysItIsOpen = (message: ChatMessage): boolean =>
  flagOf(message, "request.state") === "open" && ownStateOf(message) === "open";

/** What has become of a request. */
export function stateOf(message: ChatMessage): State {
  const own = ownStateOf(message) as State;
  const handler = handlerOf(idOf(message));
  if (!handler) return own;
  const card = cardOf(handler).value;
  if (!card) return flagOf(handler, "card") === undefined ? "declined" : own;
  // A card that has only just come may yet remove itself.
  if (own === "open" && owes(card, "requests") && !card.pending.failed && !card.undone) return own;
  return new Map(requestStates(card)).get(idOf(message)) ?? "answered";
}

/** Whether a card was the first outcome of every request that it answers. */
export function holdsRequests(message: ChatMessage, card: Card): boolean {
  const ids = requestStates(card).map(([id]) => id);
  const states = ids.map((id) => game.messages.get(id)).map((request) => request && ownStateOf(request));
  const isBegun = states.some((state) => state === "answered" || state === "barred");
  return (
    ids.every((id) => handlerOf(id) === message) && (isBegun || states.every((state) => state === "open"))
  );
}

/** Writes on a request what a card that holds it has made of it. */
export async function showState(id: string, state: State): Promise<void> {
  const message = game.messages.get(id);
  const request = message && requestOf(message).value;
  if (!message || !request) return;
  await writeFlags(message, {
    request: replacing(flagOf(message, "request"), stamped(requestFormat, { ...request, state })),
  });
}

/** Withdraws or declines a request. False if it was withdrawn or declined before. */
export async function claimClosing(message: ChatMessage, state: (typeof closings)[number]): Promise<boolean> {
  const key = keyFor(0);
  await writeFlags(message, { [CLOSINGS]: { [key]: state } });
  return winnerOf(claimsOn(message, CLOSINGS), 0)?.key === key;
}
