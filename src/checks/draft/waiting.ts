import { kindOf, specsFor } from "../kinds/catalogue.js";
import { typedScope } from "../kinds/places/scope.js";
import { groupBy } from "../lists.js";
import type { WaitingRequest } from "../parts/dialog.js";
import type { Card } from "../storage/card.js";
import type { CheckRequest } from "../storage/request.js";
import type { CheckSpec, Participant } from "../storage/spec.js";

/** How a character takes part in the check that they asked for. */
export function participantFor({ id, request }: WaitingRequest): Participant {
  const { kind, character, door, question, helmet, note } = request;
  return {
    character,
    door,
    question,
    helmet,
    position: kindOf(kind).place.request.madeAt(request),
    request: id,
    note: note || undefined,
  };
}

/** Requests with the same key can be rolled as one check. */
export const requestKey = ({ kind, scope }: CheckRequest): string =>
  JSON.stringify([kind, typedScope(scope)]);

export const specsForRequests = (waiting: WaitingRequest[]): CheckSpec[] =>
  groupBy(waiting, ({ request }) => requestKey(request)).flatMap((same) => {
    const { kind, scope } = same[0].request;
    return specsFor(kind, {
      inputs: {},
      scope,
      turns: scope?.area === "room" ? "usual" : undefined,
      participants: same.map(participantFor),
    });
  });

/** What has become of each request that a card deals with. */
export function requestStates({ checks, undone }: Card): [id: string, state: CheckRequest["state"]][] {
  const parts = checks.flatMap(({ spec, rows }) =>
    spec.participants.flatMap(({ character, request }) =>
      request
        ? [{ request, barred: rows.some((row) => row.character === character && row.barredReason) }]
        : [],
    ),
  );
  return groupBy(parts, ({ request }) => request).map((same) => [
    same[0].request,
    undone ? "undone" : same.every(({ barred }) => barred) ? "barred" : "answered",
  ]);
}
