import type { Language } from "../../language.js";
import { groupBy, present, unique } from "../../lists.js";
import type { Description, Drawing, Note } from "../../parts/card.js";
import type { Row } from "../../storage/card.js";
import { sortOf, type Find } from "../../storage/find.js";
import { findersOf, isBlankWall, rolledIn, succeeded } from "../../storage/outcomes.js";
import { scopeName } from "../places/scope.js";
import { about } from "../verdict.js";
import { reveal } from "./actions.js";
import { foundBy, plainSortOf } from "./lines.js";

function noteOn({ card, check, language: { localize, list } }: Drawing, find: Find): Note {
  const { id, name, note, hidden, revealed } = find;
  const finders = findersOf(check, id);
  const searchers = check.rows.filter(({ outcomes }) => outcomes.some((outcome) => outcome.find === id));
  const { direction = "n" } =
    [...finders, ...searchers].flatMap((row) => row.outcomes).find((outcome) => outcome.find === id) ?? {};
  const data = {
    thing: localize(`KEENEARS.Term.${sortOf(find)}`),
    direction: localize(`KEENEARS.Compass.${direction}`),
    names: list(searchers.map((row) => row.name)),
  };
  const text = (key: string): string =>
    present(localize(key, data), name, finders.length && note).join(" · ");
  if (revealed && !card.undone) return { text: text("KEENEARS.Card.revealed") };
  const everyone = searchers.length === rolledIn(check).length;
  if (!finders.length) return { text: text(everyone ? "KEENEARS.Card.missed" : "KEENEARS.Card.missedBy") };
  const button = reveal(id, localize("KEENEARS.Card.reveal", data));
  return { text: text("KEENEARS.Card.found"), button: hidden ? button : undefined };
}

/** One sentence for each key that any of the rows earns. */
function sentencesOf(rows: Row[], keysOf: (row: Row) => string[], language: Language): string[] {
  const earned = rows.flatMap((row) => keysOf(row).map((key) => ({ row, key })));
  return groupBy(earned, ({ key }) => key).map((same) =>
    about(unique(same.map(({ row }) => row)), same[0].key, language),
  );
}

/** Of the things that blank wall might have hidden, the hardest that the roll would find. */
const wouldFind = ({ outcomes }: Row): string[] =>
  outcomes
    .flatMap((outcome) =>
      outcome.target && isBlankWall(outcome) && succeeded(outcome) ? [outcome.target] : [],
    )
    .slice(-1)
    .map((target) => `KEENEARS.Verdict.wouldFind.${target}`);

/** Where anything is marked, the GM has prepared the place, and blank wall is just that. */
function unmarkedNote({ check, language }: Drawing): Note[] {
  if (check.finds.length) return [];
  const sentences = sentencesOf(rolledIn(check), wouldFind, language);
  return [{ text: [language.localize("KEENEARS.Verdict.unmarked"), ...sentences].join(" ") }];
}

export function describeSearch(drawing: Drawing): Description {
  const { check, language } = drawing;
  const { localize } = language;
  const rows = rolledIn(check);
  const finds = sentencesOf(
    rows,
    (row) => foundBy(check, row).map(([find]) => `KEENEARS.Verdict.finds.${plainSortOf(find)}`),
    language,
  );
  return {
    face: {
      verdict: finds.join(" · ") || localize("KEENEARS.Verdict.nobodyFinds"),
      good: finds.length > 0,
      texts: [],
      notes: [...check.finds.map((find) => noteOn(drawing, find)), ...unmarkedNote(drawing)],
      failed: rows.filter(({ outcomes }) => !outcomes.some(succeeded)),
      inVain: check.finds.length ? rows.filter((row) => wouldFind(row).length) : [],
    },
    groups: [{ heading: check.spec.scope && scopeName(check.spec.scope, language), rows }],
  };
}
