import { senses, type Character, type Sense } from "../../character.js";
import { score, type Field } from "../../field.js";
import { fields } from "../../fields.js";
import { term, totalOf, type RollSpec, type Term } from "../../roll-spec.js";
import type { Derived, RollInput, RuleSet } from "../../rule-set.js";
import { gurpsDisarm, trapsSkillField } from "./disarm.js";
import { darkness, listening, opposingSkill, senseRoll } from "./sense-roll.js";

const iqOf = ({ iq = fields.iq.assumed }: Character): number => iq;

const perOf = (character: Character): number => character.per ?? iqOf(character);

/** A sheet's figure already holds Acute senses and Hard of Hearing, so no trait is added. */
function senseTerm(character: Character, sense: Sense): Term {
  const figure = character.senses?.[sense];
  if (figure !== undefined) return term(sense, figure);
  return character.per === undefined ? term("iq", iqOf(character)) : term("per", character.per);
}

/** A sheet gives the level of Traps as based on IQ, and finding a trap bases it on Per. */
function trapsTerms(character: Character): [Term, Term] | undefined {
  if (character.trapsSkill === undefined) return undefined;
  return [term("trapsSkill", character.trapsSkill), term("basedOnPer", perOf(character) - iqOf(character))];
}

function rollSpec(input: RollInput): RollSpec {
  const { task, character, situation } = input;
  const { sense = "vision", target } = situation;
  const own = senseTerm(character, sense);
  const seeksTrap = task === "search" && (target === "minorTrap" || target === "majorTrap");
  const skill = seeksTrap ? trapsTerms(character) : undefined;
  return senseRoll(skill && totalOf(skill) > own.value ? skill : [own], input);
}

function derive(character: Character): Derived {
  const scoreOf = (sense: Sense, lost?: boolean): number | null =>
    lost ? null : senseTerm(character, sense).value;
  return {
    per: perOf(character),
    vision: scoreOf("vision", character.blind),
    hearing: scoreOf("hearing", character.deaf),
    tasteSmell: scoreOf("tasteSmell", character.noTasteSmell),
    problems: [],
  };
}

const extraFigures: RuleSet["extraFigures"] = (character) => {
  const skill = trapsTerms(character);
  return skill ? [{ key: "trapsOnPer", value: totalOf(skill) }] : [];
};

/** What a check may be rolled against. */
interface Basis {
  senses: readonly Sense[];
  usesTraps?: boolean;
}

const anyBasis: Basis = { senses, usesTraps: true };

const basisByKind: Partial<Record<string, Basis>> = {
  listen: { senses: ["hearing"] },
  overhear: { senses: ["hearing"] },
  notice: { senses },
  doors: { senses: ["vision"] },
  traps: { senses: ["vision"], usesTraps: true },
};

/** IQ stands in for a missing Per, and otherwise only moves Traps to Per. */
function needsIq({ per, senses: figures, trapsSkill }: Character, kind = ""): boolean {
  const { senses: used, usesTraps = false } = basisByKind[kind] ?? anyBasis;
  if (per !== undefined) return usesTraps && trapsSkill !== undefined;
  return used.some((sense) => figures?.[sense] === undefined);
}

const senseFields: Field[] = [
  { ...fields.iq, isNeeded: needsIq },
  score("per"),
  ...senses.map((sense) => score(`senses.${sense}`)),
];

/** Sense rolls as the Basic Set of GURPS fourth edition has them. */
export const gurps4e: RuleSet = {
  fields: senseFields,
  tasks: {
    listen: { ...listening, rollSpec },
    search: { rollSpec, inputs: [darkness], fields: [...senseFields, trapsSkillField] },
    notice: { rollSpec, inputs: [darkness, opposingSkill] },
    disarm: gurpsDisarm,
  },
  derive,
  extraFigures,
  figures: [{ key: "per", onSheet: true }, ...senses.map((key) => ({ key }))],
};
