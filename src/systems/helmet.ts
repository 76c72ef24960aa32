import { firstAt, nameOf } from "./data.js";

const helmets = /\b(great|full)?helm(et)?s?\b|\b(bas[cs]?inet|sallet|armet|barbute|burgonet)\b/i;

function isEquipped(item: unknown): boolean {
  const state = firstAt(
    item,
    "equipped",
    "system.equipped.value",
    "system.equipped",
    "system.location.state",
  );
  return state === true || state === "equipped";
}

/** No system has a slot for a helmet, so the name has to tell. */
export const wearsHelmet = (gear: readonly unknown[]): true | undefined =>
  gear.some((item) => helmets.test(nameOf(item)) && isEquipped(item)) || undefined;
