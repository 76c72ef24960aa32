import { isEquipped } from "../any-system.js";
import { at, highest, itemsOf, listOf, numberOf, sumOf, textOf } from "../data.js";
import type { ActorData, Reader } from "../reader.js";

type Adjustments = Record<string, number>;

const noiseByRace: Adjustments = { elf: 5, halfling: 5, gnome: 10 };
const trapsByRace: Adjustments = { dwarf: 15, gnome: 10, halfling: 5 };

/** The same for both skills. In any other armour a thief has no skills at all. */
const byArmour: Adjustments = { none: 0, leather: 0, "elven-chain": -5, padded: -10, "studded-leather": -10 };

function trapsByDexterity(dex: number): number {
  if (dex < 11) return -10;
  if (dex < 12) return -5;
  if (dex > 18) return 10;
  if (dex > 17) return 5;
  return 0;
}

const ofRace = (actor: ActorData, path: string): unknown => at(itemsOf(actor, "race")[0], `system.${path}`);

const ofClasses = ({ system }: ActorData, key: string): unknown[] =>
  listOf(at(system, "classes")).map((entry) => at(entry, key));

/** The actor holds only the points spent on a skill, so the Player's Handbook's sum is done again here. */
function skill(actor: ActorData, id: string, base: number, byRace: Adjustments): number | undefined {
  const worn = itemsOf(actor, "armor").filter((item) => isEquipped(item) && !at(item, "system.isShield"));
  const armour = worn.map((item) => byArmour[textOf(at(item, "system.armorType"))]);
  if (armour.includes(undefined)) return undefined;
  const racial = ofRace(actor, `subrace.thiefAdjustments.${id}`) ?? byRace[textOf(ofRace(actor, "raceId"))];
  const spent = listOf(at(actor.system, "thiefSkills.allocations")).find((row) => at(row, "skill") === id);
  return Math.min(95, sumOf([base, racial, ...armour, at(spent, "allocatedPoints")]));
}

function thiefSkills(actor: ActorData): Record<string, unknown> {
  // Stored data may lack the derived list of classes.
  const items = itemsOf(actor, "class").map((item) => at(item, "system.chassisId"));
  const classes = [...ofClasses(actor, "chassisId"), ...items];
  const thief = classes.includes("thief");
  if (!thief && !classes.includes("bard")) return {};
  const trapsBase = 5 + trapsByDexterity(numberOf(at(actor.system, "abilities.dex.score")));
  return {
    hearNoise: skill(actor, "detect-noise", thief ? 15 : 20, noiseByRace),
    findTraps: thief ? skill(actor, "find-remove-traps", trapsBase, trapsByRace) : undefined,
  };
}

export const adnd2e: Reader = {
  rules: () => "adnd2e",
  // The column of scores is a cell of a full grid, so the field goes inside it.
  anchor: ".pc-left > .portrait, .pc-left:not(:has(> .portrait))",
  sources: {
    int: "abilities.int.score",
    wis: "abilities.wis.score",
    race: (actor) => ofRace(actor, "raceId"),
    level: (actor) => highest(ofClasses(actor, "level")),
    creatureType: "details.types",
    size: (actor) => at(actor.system, "details.size") ?? ofRace(actor, "size"),
  },
  gather: thiefSkills,
};
