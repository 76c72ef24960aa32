import type { Character } from "../character.js";
import { wholeNumber } from "../field.js";
import { fields } from "../fields.js";
import { inSixRoll } from "../in-six.js";
import { percentileRoll } from "../percentile.js";
import { term, type RollSpec, type Term } from "../roll-spec.js";
import type { RollInput, RuleSet } from "../rule-set.js";

declare module "../character.js" {
  interface Character {
    /** Chances in 6. */
    inSix?: Partial<Record<Knack, number>>;
  }
}

const knacks = ["listen", "doors", "traps"] as const;

type Knack = (typeof knacks)[number];

/** A thief's percentage replaces the chance in 6. */
const thiefSkills = { listen: "hearNoise", doors: undefined, traps: "findTraps" } as const;

const inSix = (character: Character, knack: Knack): number => character.inSix?.[knack] ?? 1;

const plainRoll = (character: Character, knack: Knack, modifiers: Term[]): RollSpec =>
  inSixRoll(term("inSix", inSix(character, knack)), modifiers);

function roll(character: Character, knack: Knack, modifiers: Term[]): RollSpec {
  const skill = thiefSkills[knack];
  const percent = skill && character[skill];
  if (skill && percent !== undefined) return percentileRoll([term(skill, percent)], modifiers);
  return plainRoll(character, knack, modifiers);
}

const listen = ({ character, modifiers }: RollInput): RollSpec => roll(character, "listen", modifiers);

function search({ character, situation: { target }, modifiers }: RollInput): RollSpec {
  // A thief's skill is for treasure traps. Against a room trap they roll like anyone else.
  if (target === "majorTrap") return plainRoll(character, "traps", modifiers);
  return roll(character, target === "minorTrap" ? "traps" : "doors", modifiers);
}

/** How B/X and its clones play. Noticing on the listening value, and one try at a place, are our rulings. */
export const xIn6: RuleSet = {
  fields: [
    ...knacks.map((knack) => ({
      ...wholeNumber(`inSix.${knack}`, 0, 6),
      assumed: 1,
      replacedBy: knack === "listen" ? thiefSkills[knack] : undefined,
      usedBy: knack === "listen" ? ([knack, "notice"] as const) : [knack],
    })),
    fields.hearNoise,
    fields.findTraps,
  ],
  tasks: {
    listen: { rollSpec: listen, oneTry: true },
    search: {
      rollSpec: search,
      oneTry: true,
      pace: { wallFeet: 10, floorSquareFeet: 100, objectTakes: "turn" },
    },
    notice: { rollSpec: listen },
  },
  derive: (character) => ({
    listenInSix: inSix(character, "listen"),
    doorsInSix: inSix(character, "doors"),
    trapsInSix: inSix(character, "traps"),
    problems: [],
  }),
  figures: [{ key: "listenInSix" }, { key: "doorsInSix" }, { key: "trapsInSix" }],
};
