import type { Secret } from "./secret.js";

/** What macros and other modules learn of a secret. It is promised for good. */
export type SecretSummary = Omit<Secret, "thing" | "sort" | "isFace" | "events">;

/** What has not been given is left out. */
export function summaryOf(secret: Secret): SecretSummary {
  const { id, on, kind, name, note, words, modifier, backModifier, difficulty, opens, springs } = secret;
  const { state, trap, foundBy, assumed } = secret;
  const all = { id, on, kind, name, note, words, modifier, backModifier, difficulty, opens, springs };
  return JSON.parse(JSON.stringify({ ...all, state, trap, foundBy, assumed })) as SecretSummary;
}
