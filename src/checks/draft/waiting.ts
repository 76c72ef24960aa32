import { kindOf, specsFor } from "../kinds/index.js";
import { groupBy } from "../lists.js";
import type { Card } from "../storage/card.js";
import type { CheckRequest } from "../storage/request.js";
import type { CheckSpec, Participant } from "../storage/spec.js";
import type { WaitingRequest } from "./draft.js";
import { typedScope } from "./scope.js";

/** How a character takes part in the check that they asked for. */
export const participantFor = ({
  id,
  request: { kind, member, door, question, spot, helmet },
}: WaitingRequest): Participant => ({
  character: member,
  door,
  question,
  helmet,
  spot: kindOf(kind).keepsSpot ? spot : undefined,
  request: id,
});

/** Requests with the same key can be rolled as one check. */
export const requestKey = ({ kind, scope }: CheckRequest): string =>
  JSON.stringify([kind, typedScope(scope)]);

export const specsForRequests = (waiting: WaitingRequest[]): CheckSpec[] =>
  groupBy(waiting, ({ request }) => requestKey(request)).flatMap((same) => {
    const { kind, scope } = same[0].request;
    return specsFor(kind, { inputs: {}, scope, participants: same.map(participantFor) });
  });

/** What has become of each request that a card deals with. */
export function requestStates({ checks, undone }: Card): [id: string, state: CheckRequest["state"]][] {
  const parts = checks.flatMap(({ spec, rows }) =>
    spec.participants.flatMap(({ character, request }) =>
      request
        ? [{ request, blocked: rows.some((row) => row.character === character && row.blockedReason) }]
        : [],
    ),
  );
  return groupBy(parts, ({ request }) => request).map((same) => [
    same[0].request,
    undone ? "undone" : same.every(({ blocked }) => blocked) ? "blocked" : "answered",
  ]);
}
