import type { Knack } from "../../rules/own-chances.js";
import { isEquipped } from "../any-system.js";
import { at, highest, itemsOf, listOf, nameOf, numberOf, sumOf, textOf } from "../data.js";
import type { ActorData, Reader, Source } from "../reader.js";
import { skillsFor } from "../skills.js";

const isInForce = (item: unknown): boolean =>
  /^(race|background|ability)$/.test(textOf(at(item, "type"))) || isEquipped(item);

/** A target that is a formula leaves the skill missing: only the system can work it out. */
function skill(knack: Knack): Source {
  return (actor) => {
    const features = at(skillsFor(knack, itemsOf(actor, "skill"))[0], "system.features");
    const fromEffects = Object.entries(at(actor.system, "mods.skill") ?? {}).map(([slug, value]) => ({
      name: slug.replace(/[-_]/g, " "),
      value,
    }));
    const fromItems = actor.items
      .filter(isInForce)
      .flatMap((item) => listOf(at(item, "system.attributes.skillmods")));
    const modifiers = [
      ...listOf(at(features, "modifiers")),
      ...skillsFor(knack, [...fromEffects, ...fromItems]).map((modifier) => at(modifier, "value")),
    ];
    return numberOf(at(features, "target")) + sumOf(modifiers);
  };
}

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
    hearNoise: skill("listen"),
    findTraps: skill("traps"),
    creatureType: "details.type",
  },
};
