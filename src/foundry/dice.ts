import type { Roller } from "../rules/rule-set.js";
import { answerTo } from "./storage/queue.js";

/** Evaluating a roll tells no other client. Manual entry is off, or a prompt could stall the queue. */
export const roll: Roller = async (dice) => {
  const results: number[] = [];
  for (const faces of dice)
    results.push((await answerTo(new Roll(`1d${faces}`).evaluate({ allowInteractive: false }))).total);
  return results;
};
