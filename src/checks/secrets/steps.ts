import type { Phrase } from "../language.js";
import { present } from "../lists.js";
import { isToldTo } from "./knowledge.js";
import type { Secret } from "./secret.js";

// What a GM can do about a secret. Cards and the window take their buttons from here, so the two always agree.

const stepIcons = {
  reveal: "eye",
  tellFinder: "user-secret",
  disarm: "screwdriver-wrench",
  spring: "burst",
  arm: "rotate-left",
  open: "door-open",
  sheet: "file-lines",
  confirm: "check",
  dismiss: "ban",
  restore: "rotate-left",
  disable: "power-off",
};

export interface Step {
  name: keyof typeof stepIcons;
  secret: string;
  /** For `disable`: the id of a region's behavior. */
  behavior?: string;
}

export const stepNames = Object.keys(stepIcons) as Step["name"][];

/** These are spelt out. The rest show only an icon. */
const spelt: Step["name"][] = ["disarm", "spring", "arm", "open"];

export function stepButton(name: Step["name"]): { icon: string; label: Phrase; tooltip?: Phrase } {
  const label = { key: `KEENEARS.Step.${name}` as const };
  return { icon: stepIcons[name], label, tooltip: spelt.includes(name) ? undefined : label };
}

export const guessSteps = ({ assumed }: Secret): Step["name"][] => (assumed ? ["confirm", "dismiss"] : []);

/** For a secret that somebody has found, the likeliest first. */
export function stepsOnceFound({ state, trap, opens, thing }: Secret): Step["name"][] {
  return present<Step["name"]>(
    state !== "shown" && "reveal",
    trap && thing.hasSheet && "sheet",
    trap === "armed" && "disarm",
    trap === "armed" && "spring",
    opens && "open",
  );
}

/** For its line in the window. */
export function stepsFor(secret: Secret): Step["name"][] {
  const { state, trap, foundBy } = secret;
  const steps = stepsOnceFound(secret).filter(
    (step) => state !== "hidden" || (step !== "disarm" && step !== "open"),
  );
  return present<Step["name"]>(
    ...guessSteps(secret),
    foundBy.some((who) => !isToldTo(secret, [who])) && "tellFinder",
    ...steps,
    trap && trap !== "armed" && "arm",
  );
}
