import { knacks, type DieActivity } from "../../rules/character.js";
import { thiefSkillFor } from "../../rules/own-chances.js";
import { sum } from "../../rules/roll-spec.js";
import { isBlank } from "../../rules/values.js";
import { isEquipped } from "../any-system.js";
import { at, highest, itemsOf, listOf, nameOf, numberOf, textOf } from "../data.js";
import { amountOf } from "../formulas.js";
import type { ActorData, Reader, UnreadSkill } from "../reader.js";
import { skillsFor } from "../skills.js";

const isInForce = (item: unknown): boolean =>
  /^(race|background|ability)$/.test(textOf(at(item, "type"))) || isEquipped(item);

const skillItem = (actor: ActorData, activity: DieActivity): unknown =>
  skillsFor(activity, itemsOf(actor, "skill"))[0];

/** Undefined without the skill or its target, and NaN if a formula in it cannot be worked out. */
function skill(actor: ActorData, activity: DieActivity): number | undefined {
  const item = skillItem(actor, activity);
  const target = at(item, "system.features.target");
  if (isBlank(target)) return undefined;
  const fromEffects = Object.entries(at(actor.system, "mods.skill") ?? {}).map(([slug, value]) => ({
    name: slug.replace(/[-_]/g, " "),
    value,
  }));
  const fromItems = actor.items
    .filter(isInForce)
    .flatMap((one) => listOf(at(one, "system.attributes.skillmods")));
  const modifiers = [
    ...listOf(at(item, "system.features.modifiers")),
    ...skillsFor(activity, [...fromEffects, ...fromItems]).map((modifier) => at(modifier, "value")),
  ];
  return sum([target, ...modifiers].map((value) => amountOf(actor, item, value)));
}

/** Most thieves have one skill for both, which is read as Find Traps. */
const removeTraps = (actor: ActorData): number | undefined =>
  skillItem(actor, "disarm") === skillItem(actor, "traps") ? undefined : skill(actor, "disarm");

const unread = (actor: ActorData): UnreadSkill[] =>
  knacks
    .filter((knack) => thiefSkillFor[knack] && Number.isNaN(skill(actor, knack)))
    .map((knack) => ({ knack, name: nameOf(skillItem(actor, knack)) }));

/** A class has one entry of advancement for each level, and is inactive once it has been given up. */
function level(actor: ActorData): unknown {
  const classes = itemsOf(actor, "class").filter((item) => at(item, "system.active") !== false);
  return highest(classes.map((item) => listOf(at(item, "system.advancement")).length));
}

/** Its sheet's markup is unknown, so it has no anchor. */
export const ars: Reader = {
  rules: (setting) => (numberOf(setting("systemVariant")) === 2 ? "adnd2e" : "adnd1e"),
  sources: {
    int: "abilities.int.value",
    wis: "abilities.wis.value",
    race: (actor) => nameOf(itemsOf(actor, "race")[0]) || at(actor.system, "details.race.name"),
    level,
    hearNoise: (actor) => skill(actor, "listen"),
    findTraps: (actor) => skill(actor, "traps"),
    removeTraps,
    creatureType: "details.type",
  },
  unread,
};
