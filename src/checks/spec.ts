import type { CheckSpec, Participant } from "./storage/spec.js";

export const MAX_PARTICIPANTS = 200;

export type Repetition = Pick<CheckSpec, "rest" | "text" | "heard"> &
  Pick<Participant, "question" | "helmet">;

/**
 * The same check once more. It answers no request, and drops any earlier question. A change of helmet is only for
 * those whom one stopped.
 */
export function repeated(
  spec: CheckSpec,
  { question, helmet, ...changes }: Repetition,
  helmeted: string[] = [],
): CheckSpec {
  return {
    ...spec,
    rest: false,
    text: undefined,
    ...changes,
    region: undefined,
    repeats: (spec.repeats ?? 0) + 1,
    participants: spec.participants.map(({ character, door, inputs }) => ({
      character,
      door,
      inputs,
      question,
      helmet: helmeted.includes(character) ? helmet : undefined,
    })),
  };
}

export const requestsIn = ({ participants }: CheckSpec): string[] =>
  participants.flatMap(({ request }) => request ?? []);
