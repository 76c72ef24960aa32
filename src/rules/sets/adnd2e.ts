import type { Character } from "../character.js";
import { choice, toggle } from "../field.js";
import { fields } from "../fields.js";
import { onD20IfExact, percentileRoll } from "../percentile.js";
import type { Race } from "../race.js";
import { term, type Term } from "../roll-spec.js";
import { clarities, type RuleSet } from "../rule-set.js";
import { adndSearch } from "./adnd-search.js";
import { perception } from "./perception/index.js";
import { thiefDisarm } from "./thief-disarm.js";

/** Table 83, in percent. That a race outside it has 15 is our ruling. */
export const hearingByRace: Record<Race, number> = {
  human: 15,
  dwarf: 15,
  elf: 20,
  gnome: 25,
  "half-elf": 15,
  halfling: 20,
  "half-orc": 15,
  other: 15,
};

const baseChance = ({ race = "human", hearNoise }: Character): Term =>
  hearNoise === undefined ? term(race, hearingByRace[race]) : term("detectNoise", hearNoise);

/** Listening, after David Cook's Dungeon Master Guide. */
export const adnd2e: RuleSet = {
  fields: [{ ...fields.race, replacedBy: "hearNoise" }, fields.hearNoise, fields.helmet],
  tasks: {
    listen: {
      rollSpec: ({ character, modifiers }) =>
        onD20IfExact(percentileRoll([baseChance(character)], modifiers)),
      inputs: [fields.noisy, toggle("echoes"), choice("clarity", clarities), toggle("knownSound")],
      clarity: ({ clarity, shutDoor, helmet, noisy, echoes }) =>
        clarity ?? (shutDoor || helmet || noisy || echoes ? "muffled" : "clear"),
      lockout: { closerFeet: 10 },
      followUps: true,
    },
    search: adndSearch,
    disarm: thiefDisarm,
  },
  companion: perception,
  passingDoors: true,
  derive: (character) => ({ hearing: character.deaf ? null : baseChance(character).value, problems: [] }),
  figures: [],
};
