import { findersOf, isBlankWall, succeeded, successesOf } from "../../card/outcomes.js";
import { about, rolledIn } from "../../card/verdict.js";
import type { Language } from "../../language.js";
import { groupBy, present, unique } from "../../lists.js";
import type { Find, RollOutcome, Row } from "../../storage/card.js";
import type { Description, Drawing, Note } from "../kind.js";

function noteOn(
  { card, check, language: { localize } }: Drawing,
  { id, target, hidden, revealed }: Find,
): Note {
  const finders = findersOf(check, id);
  const { direction = "n" } =
    [...finders, ...check.rows].flatMap((row) => row.outcomes).find(({ find }) => find === id) ?? {};
  const data = {
    thing: localize(`KEENEARS.Term.${target}`),
    direction: localize(`KEENEARS.Compass.${direction}`),
  };
  if (revealed && !card.undone) return { text: localize("KEENEARS.Card.revealed", data) };
  if (!finders.length) return { text: localize("KEENEARS.Card.missed", data) };
  const button = {
    action: "reveal",
    icon: "eye",
    label: localize("KEENEARS.Card.reveal", data),
    tooltip: localize("KEENEARS.Card.revealIt"),
    data: { id },
  };
  return { text: localize("KEENEARS.Card.found", data), button: hidden ? button : undefined };
}

/** One sentence for each kind of thing that rolls succeeded against. */
function sentencesOf(
  rows: Row[],
  key: string,
  outcomesOf: (row: Row) => RollOutcome[],
  language: Language,
): string[] {
  const lucky = rows.flatMap((row) =>
    outcomesOf(row).map(({ target = "secretDoor" }) => ({
      row,
      thing: language.localize(`KEENEARS.Tell.thing.${target}`),
    })),
  );
  return groupBy(lucky, ({ thing }) => thing).map((same) =>
    about(unique(same.map(({ row }) => row)), key, language, { thing: same[0].thing }),
  );
}

/** Of the things that blank wall might have hidden, the hardest that the roll would find. */
const wouldFind = ({ outcomes }: Row): RollOutcome[] =>
  outcomes.filter((outcome) => isBlankWall(outcome) && succeeded(outcome)).slice(-1);

export function describeSearch(drawing: Drawing): Description {
  const { check, language } = drawing;
  const rows = rolledIn(check);
  const finds = sentencesOf(rows, "KEENEARS.Verdict.finds", successesOf, language);
  const unmarked = present(
    (!check.finds.length || rows.some((row) => wouldFind(row).length)) &&
      language.localize(
        check.finds.length ? "KEENEARS.Verdict.unmarkedElsewhere" : "KEENEARS.Verdict.unmarked",
      ),
    ...sentencesOf(rows, "KEENEARS.Verdict.wouldFind", wouldFind, language),
  );
  return {
    glance: {
      verdict: finds.join(" · ") || language.localize("KEENEARS.Verdict.nobodyFinds"),
      good: finds.length > 0,
      texts: [],
      notes: present(
        ...check.finds.map((find) => noteOn(drawing, find)),
        unmarked.length && { text: unmarked.join(" ") },
      ),
      failed: rows.filter(({ outcomes }) => !outcomes.some(succeeded)),
    },
    groups: [{ rows }],
  };
}
