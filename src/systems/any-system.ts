import { hasStatus } from "./conditions.js";
import { firstAt, plainName } from "./data.js";
import type { Reader } from "./reader.js";
import { helmets } from "./words.js";

export function isEquipped(item: unknown): boolean {
  const state = firstAt(
    item,
    "equipped",
    "system.equipped.value",
    "system.equipped",
    "system.location.state",
  );
  // GURPS leaves gear marked as equipped when it is left behind.
  return (
    (state === true || state === "equipped") && firstAt(item, "system.carried", "system._carried") !== false
  );
}

/** No system has a slot for a helmet, so the name has to tell. */
export const wearsHelmet = (gear: readonly unknown[]): true | undefined =>
  gear.some((item) => isEquipped(item) && helmets.test(plainName(item))) || undefined;

/** What can be read without knowing the game system. */
export const anySystem: Reader = {
  sources: {
    deaf: (actor) => hasStatus(actor, /^deaf(ened)?$/i),
    blind: (actor) => hasStatus(actor, /^blind(ed)?$/i),
    helmet: ({ items }) => wearsHelmet(items),
  },
};
