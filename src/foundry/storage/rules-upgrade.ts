import type { RuleSetId } from "../../rules/catalogue.js";
import { defaultRules, firstDefaultRules } from "../../systems/index.js";
import { flagOf, MODULE_ID } from "./flags.js";

// Release 1.0.0 gave some game systems other rules by default. A world that was played with those keeps them.

/** The types know only our own settings and Foundry's. */
function systemSetting(key: string): unknown {
  const settings: { settings: ReadonlyMap<string, unknown>; get(namespace: never, key: never): unknown } =
    game.settings;
  return settings.settings.has(`${game.system.id}.${key}`)
    ? settings.get(game.system.id as never, key as never)
    : undefined;
}

export const systemRules = (): RuleSetId => defaultRules(game.system.id, systemSetting);

/** The former default, if it differs and no GM has entered the world since. */
export function formerRules(): RuleSetId | undefined {
  const former = firstDefaultRules(game.system.id, systemSetting);
  return former === systemRules() || game.settings.get(MODULE_ID, "rulesSettled") ? undefined : former;
}

export const hasBeenPlayed = (): boolean =>
  game.scenes.some((scene) => flagOf(scene, "ledgers") !== undefined) ||
  game.messages.some((message) => flagOf(message, "card") !== undefined);

export function rulesByDefault(): RuleSetId {
  const former = formerRules();
  return former && hasBeenPlayed() ? former : systemRules();
}
