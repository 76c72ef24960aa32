import { isOneSecond, type Mark, markFormat, testSettings } from "../../checks/self-test/mark.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import { valueAt } from "../../rules/values.js";
import { type Flagged, flagOf } from "./flags.js";

// All that the rest of the module knows of the self-test. It goes by the mark on a document, and not by whether a test
// is running, so it holds after a reload and never touches a check on one of the world's own scenes.

const FLAG = "selfTest";

export const markOf = (document?: Flagged): Mark | undefined =>
  document && readStored(markFormat, flagOf(document, FLAG)).value;

export const markFlag = (mark: Mark): Record<string, unknown> => ({ [FLAG]: stamped(markFormat, mark) });

export const isTestScene = (id: string): boolean => markOf(game.scenes.get(id)) !== undefined;

export const testSettingsOn = (scene: Scene): typeof testSettings => (markOf(scene) ? testSettings : {});

/** For a new message's flags. A card has the mark of its scene, and what a card tells has the mark of the card. */
export function inheritedMark(flags: Record<string, unknown>): Record<string, unknown> {
  const { run } =
    markOf(game.scenes.get(String(valueAt(flags, "card.scene")))) ??
    markOf(game.messages.get(String(valueAt(flags, "told.check")))) ??
    {};
  return run ? markFlag({ run }) : {};
}

/** Whether a change of the clock is the self-test taking its second back, should Foundry lose the option that says so. */
export const isTestSecond = (delta: number): boolean =>
  isOneSecond(-delta) && game.scenes.some((scene) => typeof markOf(scene)?.clock === "number");
