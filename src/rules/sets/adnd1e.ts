import type { Character } from "../character.js";
import { toggle, wholeNumber } from "../field.js";
import { fields } from "../fields.js";
import { onD20IfExact, percentileRoll } from "../percentile.js";
import type { Race } from "../race.js";
import { hopeless, term, totalOf, type RollSpec, type Term } from "../roll-spec.js";
import type { FirstTimeRoll, Roller, RuleSet } from "../rule-set.js";
import { adndSearch } from "./adnd-search.js";
import { perception } from "./perception/index.js";
import { thiefDisarm } from "./thief-disarm.js";

/** Percent. An unknown race counts as human. */
export const hearingByRace: Record<Race, number> = {
  human: 10,
  dwarf: 10,
  elf: 15,
  gnome: 20,
  "half-elf": 10,
  halfling: 15,
  "half-orc": 15,
  other: 10,
};

const hearing = ({ race = "human", hearNoise, keenEars = 0 }: Character): [Term, Term] => [
  hearNoise === undefined ? term(race, hearingByRace[race]) : term("hearNoise", hearNoise),
  term("keenEars", keenEars * 5),
];

const hear = (character: Character, modifiers: Term[]): RollSpec =>
  onD20IfExact(percentileRoll(hearing(character), modifiers));

/** Even a thief rolls against the racial chance. The text gives "1 or 2"; the d2 is our ruling. */
async function rollKeenEars({ race, keenEars }: Character, roll: Roller): Promise<FirstTimeRoll | undefined> {
  if (keenEars !== undefined) return undefined;
  const racial = hear({ race }, []);
  const [die = 0] = await roll(racial.dice);
  if (!racial.decide(die, 0).success) return { path: "keenEars", value: 0, rolls: [die] };
  const [bonus = 0] = await roll([2]);
  return { path: "keenEars", value: bonus, rolls: [die, bonus] };
}

/** Listening at doors, after Gary Gygax's Dungeon Masters Guide. */
export const adnd1e: RuleSet = {
  fields: [
    { ...fields.race, replacedBy: "hearNoise" },
    fields.hearNoise,
    { ...wholeNumber("keenEars", 0, 2), access: "gm" },
    fields.helmet,
    { ...toggle("hearingLoss"), access: "secret" },
  ],
  tasks: {
    listen: {
      rollSpec({ character, situation, modifiers }) {
        const spec = hear(character, modifiers);
        return character.hearingLoss && !situation.inTheOpen ? hopeless(spec, "hearingLoss") : spec;
      },
      inputs: [fields.noisy],
      barredReason({ helmet, noisy }) {
        if (helmet) return "KEENEARS.Barred.helmet";
        return noisy ? "KEENEARS.Barred.noisy" : undefined;
      },
      strain: { attempts: 3, restRounds: 5 },
      firstTimeRoll: rollKeenEars,
    },
    search: adndSearch,
    disarm: thiefDisarm,
  },
  companion: perception,
  passingDoors: true,
  // Players read this figure, so hearing loss must not show in it.
  derive: (character) => ({ hearing: character.deaf ? null : totalOf(hearing(character)), problems: [] }),
  figures: [],
};
