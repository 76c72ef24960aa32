import { groupBy } from "../lists.js";
import type { Card } from "../storage/card.js";
import type { CheckRequest } from "../storage/request.js";
import type { CheckSpec, Participant } from "../storage/spec.js";
import type { WaitingRequest } from "./draft.js";

/** How a character takes part in the check that they asked for. */
export const participantFor = ({
  id,
  request: { member, door, question, spot },
}: WaitingRequest): Participant => ({
  character: member,
  door,
  question,
  spot,
  request: id,
});

/** One check for each kind that is asked for. */
export const specsForRequests = (waiting: WaitingRequest[]): CheckSpec[] =>
  groupBy(waiting, ({ request }) => request.kind).map((same) => ({
    kind: same[0].request.kind,
    inputs: {},
    participants: same.map(participantFor),
  }));

/** What has become of each request that a card deals with. */
export function requestStates({ checks, undone }: Card): [id: string, state: CheckRequest["state"]][] {
  return checks.flatMap(({ spec, rows }) =>
    spec.participants.flatMap(({ character, request }): [string, CheckRequest["state"]][] => {
      const blocked = rows.some((row) => row.character === character && row.blockedReason);
      return request ? [[request, undone ? "undone" : blocked ? "blocked" : "answered"]] : [];
    }),
  );
}
