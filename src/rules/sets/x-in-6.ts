import { type Character, dieActivities, type DieChance, type Knack, knacks } from "../character.js";
import { chanceInSix, type Field, toggle } from "../field.js";
import { fields, onDieFields } from "../fields.js";
import { onDieRoll } from "../in-six.js";
import { chancePaths, flawIn, thiefSkillFor } from "../own-chances.js";
import { percentileRoll } from "../percentile.js";
import { hopeless, type RollSpec, term, type Term } from "../roll-spec.js";
import type { RollInput, RuleSet } from "../rule-set.js";
import { thiefDisarm } from "./thief-disarm.js";

/** The character's own chance, on its own die. */
function ownChance(character: Character, knack: Knack): DieChance {
  const onDie = flawIn(character, knack) ? undefined : character.onDie?.[knack];
  return onDie?.faces ? onDie : { faces: 6, chance: character.inSix?.[knack] ?? 1 };
}

const plainRoll = (character: Character, knack: Knack, modifiers: Term[]): RollSpec =>
  onDieRoll(ownChance(character, knack), modifiers);

/** A thief's percentage replaces the character's own chance. */
function roll(character: Character, knack: Knack, modifiers: Term[]): RollSpec {
  const skill = thiefSkillFor[knack];
  const percent = skill && character[skill];
  if (skill && percent !== undefined) return percentileRoll([term(skill, percent)], modifiers);
  return plainRoll(character, knack, modifiers);
}

const listen = ({ character, modifiers }: RollInput): RollSpec => roll(character, "listen", modifiers);

function search({ character, situation: { target }, modifiers }: RollInput): RollSpec {
  // A thief's skill is for treasure traps. Against a room trap they roll like anyone else.
  if (target === "majorTrap") return plainRoll(character, "traps", modifiers);
  if (target !== "minorTrap") return roll(character, "doors", modifiers);
  const spec = roll(character, "traps", modifiers);
  return character.roomTrapsOnly && character.findTraps === undefined ? hopeless(spec, "needsThief") : spec;
}

/** A chance on another die is shown as the same odds in 6: 3 in 20 is 0.9. */
function inSix(character: Character, knack: Knack): number {
  const { faces, chance } = ownChance(character, knack);
  return Math.round((600 * chance) / faces) / 100;
}

const allFields: Field[] = [
  ...knacks.map((knack) => ({
    ...chanceInSix(`inSix.${knack}`),
    assumed: 1,
    replacedBy: knack === "listen" ? thiefSkillFor[knack] : undefined,
    usedBy: knack === "listen" ? ([knack, "notice"] as const) : [knack],
  })),
  fields.hearNoise,
  fields.findTraps,
  toggle("roomTrapsOnly"),
  ...knacks.flatMap(onDieFields),
];

const listening = allFields.filter(({ path }) => chancePaths("listen").includes(path));

/** How B/X and its clones play. Noticing on the listening value, and one try at a place, are our rulings. */
export const xIn6: RuleSet = {
  fields: allFields,
  tasks: {
    listen: { rollSpec: listen, fields: listening, oneTry: true, againAfterHours: 8 },
    search: {
      rollSpec: search,
      fields: allFields.filter((field) => !listening.includes(field)),
      oneTry: true,
      pace: { wallFeet: 10, floorSquareFeet: 100, objectTakes: "turn" },
    },
    notice: { rollSpec: listen, fields: listening },
    disarm: thiefDisarm,
  },
  springs: 2,
  derive: (character) => ({
    listenInSix: inSix(character, "listen"),
    doorsInSix: inSix(character, "doors"),
    trapsInSix: inSix(character, "traps"),
    problems: dieActivities.some((activity) => flawIn(character, activity)) ? ["KEENEARS.Problem.onDie"] : [],
  }),
  figures: [{ key: "listenInSix" }, { key: "doorsInSix" }, { key: "trapsInSix" }],
};
