import type { RolledCheck } from "../storage/card.js";
import type { CheckSpec, Participant } from "../storage/spec.js";

/** The same check once more. It answers no request, and drops any earlier question. */
export function repeated(
  { spec }: RolledCheck,
  changes: Partial<CheckSpec> = {},
  changesFor: (character: string) => Partial<Participant> = () => ({}),
): CheckSpec {
  return {
    ...spec,
    rest: false,
    text: undefined,
    region: undefined,
    resumes: undefined,
    repeats: (spec.repeats ?? 0) + 1,
    participants: spec.participants.map(({ character, door, inputs }) => ({
      character,
      door,
      inputs,
      ...changesFor(character),
    })),
    ...changes,
  };
}
