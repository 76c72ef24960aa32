import { at, numberOf, unlessItThrows } from "./data.js";
import type { ActorData, Condition, Reader } from "./reader.js";

export const hasStatus = (actor: ActorData, id?: RegExp): true | undefined =>
  unlessItThrows(() => actor.statuses.some((status) => id?.test(status))) || undefined;

/** Foundry's own status ids, and those that systems put in their place. */
const statuses: [Condition, RegExp][] = [
  ["asleep", /^(a?sleep|sleeping)$/i],
  ["unconscious", /^(unconscious|coma)$/i],
  ["dead", /^dead$/i],
  ["silenced", /^silenced?$/i],
  ["petrified", /^petrif(y|ied|ication)$/i],
  ["paralysed", /^paraly(sis|[sz]ed?)$/i],
];

/** Where systems keep a `value` and a `max`. */
const hitPointPaths = ["hp", "HP", "hitPoints", "attributes.hp", "health.hp", "health"];

/** A blank sheet has no hit points either, so the maximum must show that there were some to lose. */
function isDown({ system }: ActorData, reader?: Reader): boolean {
  const path = hitPointPaths.find((path) => numberOf(at(system, `${path}.max`)) > 0);
  if (path === undefined) return false;
  const downAt = reader?.downAt?.(numberOf(at(system, `${path}.max`))) ?? 0;
  return numberOf(at(system, `${path}.value`)) <= downAt;
}

export function conditionsOf(actor: ActorData, reader?: Reader): Condition[] {
  const has = ([condition, id]: [Condition, RegExp]): boolean | undefined =>
    hasStatus(actor, id) ?? (condition === "unconscious" && hasStatus(actor, reader?.unconscious));
  const conditions = statuses.filter(has).map(([condition]) => condition);
  return isDown(actor, reader) ? [...conditions, "down"] : conditions;
}
