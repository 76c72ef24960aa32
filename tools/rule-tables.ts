import type { Impairment, Trait } from "../src/rules/character.js";
import { derive } from "../src/rules/index.js";
import { races, type Race } from "../src/rules/race.js";
import { findingInSix } from "../src/rules/sets/adnd-search.js";
import { hearingByRace as firstEdition } from "../src/rules/sets/adnd1e.js";
import { hearingByRace as secondEdition } from "../src/rules/sets/adnd2e.js";
import { impairments, keysOf, lostSensePoints, pointsPerLevel } from "../src/rules/sets/gurps/traits.js";
import { iqBonuses, levelBonuses, skillBonuses, targetByDifficulty } from "../src/rules/sets/palladium.js";
import {
  findingChances,
  intelligenceModifiers,
  raceModifiers,
  wisdomModifiers,
} from "../src/rules/sets/perception/tables.js";
import type { Table } from "../src/rules/roll-spec.js";

const plain = (value: number): string => String(value).replace("-", "−");
const signed = (value: number): string => (value > 0 ? `+${value}` : plain(value));
const percent = (value: number): string => `${plain(value)}%`;
const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function markdownTable(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The scores that a row covers: "17", "18–19" or "30+". */
function band(lowest: number, next: number | undefined): string {
  if (next === undefined) return `${lowest}+`;
  return next === lowest + 1 ? String(lowest) : `${lowest}–${next - 1}`;
}

const bandedRows = <T>(table: Table<T>, cells: (value: T) => string[]): string[][] =>
  table.map(([lowest, value], index) => [band(lowest, table[index + 1]?.[0]), ...cells(value)]);

const bonusTable = (header: string[], table: Table<number>): string =>
  markdownTable(
    header,
    bandedRows(table, (bonus) => [signed(bonus)]),
  );

const raceRows = (values: Record<Race, number>, cells: (value: number) => string[]): string[][] =>
  races.map((race) => [capitalised(race), ...cells(values[race])]);

const hearingTable = (chances: Record<Race, number>): string =>
  markdownTable(
    ["Race", "Chance", "On a d20"],
    raceRows(chances, (chance) => [percent(chance), `${chance / 5} or less`]),
  );

const findingTable = markdownTable(
  ["Race", "Secret door", "Concealed door", "Minor trap", "Major trap"],
  races.map((race) => [
    capitalised(race),
    ...(["secretDoor", "hiddenDoor", "minorTrap", "majorTrap"] as const)
      .map((target) => findingInSix(target, race))
      .map((chance) => (chance ? `${chance} in 6` : "None")),
  ]),
);

const gurpsNames: Record<Trait | keyof typeof lostSensePoints, string> = {
  alertness: "Alertness",
  acuteHearing: "Acute Hearing",
  acuteVision: "Acute Vision",
  acuteTasteSmell: "Acute Taste/Smell",
  oblivious: "Oblivious",
  nearsighted: "Nearsighted",
  farsighted: "Farsighted",
  hardOfHearing: "Hard of Hearing",
  blind: "Blindness",
  deaf: "Deafness",
  noTasteSmell: "No Sense of Taste/Smell",
};

const isImpairment = (trait: Trait): trait is Impairment => trait in impairments;

function traitRow(trait: Trait): string[] {
  const cells = [gurpsNames[trait], `${plain(pointsPerLevel[trait])} a level`];
  if (!isImpairment(trait)) return [...cells, "", ""];
  const { cap, aidsFrom } = impairments[trait];
  const { points } = derive("gurps", {
    techLevel: aidsFrom,
    traits: { [trait]: 1 },
    corrected: { [trait]: 0 },
  });
  return [...cells, `${plain(Number(points))} a level, from TL${aidsFrom}`, String(cap)];
}

/** The tables of the rules reference as Markdown, by the name in their marker. */
export const ruleTables: Record<string, string> = {
  "adnd1e-races": hearingTable(firstEdition),
  "adnd2e-races": hearingTable(secondEdition),
  "adnd-finding": findingTable,
  "perception-intelligence": bonusTable(["Intelligence", "Modifier"], intelligenceModifiers),
  "perception-wisdom": bonusTable(["Wisdom", "Modifier"], wisdomModifiers),
  "perception-races": markdownTable(
    ["Race", "Modifier"],
    raceRows(raceModifiers, (modifier) => [signed(modifier)]),
  ),
  "perception-finding": markdownTable(
    ["Score", "Hidden door", "Secret door", "Minor trap", "Thief's adjustment"],
    bandedRows(findingChances, ([hidden, secret, trap, thief]) => [
      ...[hidden, secret, trap].map(percent),
      `${signed(thief)}%`,
    ]),
  ),
  "palladium-difficulties": markdownTable(
    ["Difficulty", "Total needed"],
    Object.entries(targetByDifficulty).map(([difficulty, target]) => [
      capitalised(difficulty),
      String(target),
    ]),
  ),
  "palladium-iq": bonusTable(["I.Q.", "Bonus"], iqBonuses),
  "palladium-levels": bonusTable(["Level", "Bonus"], levelBonuses),
  "palladium-skills": bonusTable(["Skill (%)", "Bonus"], skillBonuses),
  "gurps-costs": markdownTable(
    ["Trait", "Points", "Fully corrected", "Highest level"],
    [
      ...keysOf(pointsPerLevel).map(traitRow),
      ...keysOf(lostSensePoints).map((loss) => [gurpsNames[loss], plain(lostSensePoints[loss]), "", ""]),
    ],
  ),
};

/** Fills the space between each `<!-- table: name -->` and its `<!-- /table -->`. */
export function withTables(markdown: string): string {
  const marked = /<!-- table: (\S+) -->.*?(<!-- \/table -->|<!-- table: |$)/gs;
  return markdown.replace(marked, (_, name: string, end: string) => {
    if (!Object.hasOwn(ruleTables, name)) throw new Error(`There is no rule table named "${name}".`);
    if (end !== "<!-- /table -->") throw new Error(`The table "${name}" has no closing marker.`);
    return `<!-- table: ${name} -->\n\n${ruleTables[name]}\n\n${end}`;
  });
}
