import type { Language } from "../../language.js";
import { groupBy, present, unique } from "../../lists.js";
import type { Description, Drawing, Note } from "../../parts/card.js";
import { plainKindOf } from "../../secrets/lines.js";
import { stepsOnceFound } from "../../secrets/steps.js";
import type { Row } from "../../storage/card.js";
import { findersOf, isBlankWall, rolledIn, succeeded } from "../../storage/outcomes.js";
import type { Mention } from "../../storage/secrets.js";
import { scopeName } from "../places/scope.js";
import { guessNote, stateFacts, stepAction } from "../secret-actions.js";
import { about } from "../verdict.js";
import { foundBy } from "./lines.js";

function noteOn(drawing: Drawing, mention: Mention): Note {
  const { card, check, secrets, language } = drawing;
  const { id, kind, name, note } = mention;
  const [secret, finders] = [secrets.get(id), findersOf(check, id)];
  const searchers = check.rows.filter(({ outcomes }) => outcomes.some((outcome) => outcome.secret === id));
  const { direction = "n" } =
    [...finders, ...searchers].flatMap((row) => row.outcomes).find((outcome) => outcome.secret === id) ?? {};
  const data = {
    thing: language.localize(`KEENEARS.Choice.kind.${kind}`),
    direction: language.localize(`KEENEARS.Compass.${direction}`),
    names: language.list(searchers.map((row) => row.name)),
  };
  const text = (key: string): string =>
    present(language.localize(key, data), name, finders.length && note, ...stateFacts(drawing, mention)).join(
      " · ",
    );

  if (searchers.length && !finders.length) {
    const everyone = searchers.length === rolledIn(check).length;
    return { text: text(everyone ? "KEENEARS.Card.missed" : "KEENEARS.Card.missedBy") };
  }
  const revealIt = language.localize("KEENEARS.Card.reveal", data);
  const buttons = (secret ? stepsOnceFound(secret) : []).map((step) =>
    stepAction({ name: step, secret: id }, step === "reveal" && finders.length ? revealIt : undefined),
  );
  if (!finders.length) return { text: text("KEENEARS.Card.known"), buttons };
  const isShown = secret?.state === "shown" && !card.undone;
  return { text: text(isShown ? "KEENEARS.Card.revealed" : "KEENEARS.Card.found"), buttons };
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
  if (check.secrets.length) return [];
  const sentences = sentencesOf(rolledIn(check), wouldFind, language);
  return [{ text: [language.localize("KEENEARS.Verdict.unmarked"), ...sentences].join(" ") }];
}

export function describeSearch(drawing: Drawing): Description {
  const { check, language } = drawing;
  const { localize } = language;
  const rows = rolledIn(check);
  const finds = sentencesOf(
    rows,
    (row) => foundBy(check, row).map(([{ kind }]) => `KEENEARS.Verdict.finds.${plainKindOf(kind)}`),
    language,
  );
  const isAllKnown = check.secrets.length > 0 && rows.every(({ outcomes }) => outcomes.every(isBlankWall));
  return {
    face: {
      verdict:
        finds.join(" · ") ||
        localize(isAllKnown ? "KEENEARS.Verdict.nothingNew" : "KEENEARS.Verdict.nobodyFinds"),
      good: finds.length > 0,
      texts: [],
      notes: [
        ...check.secrets.flatMap((one) => [noteOn(drawing, one), ...guessNote(drawing, one)]),
        ...unmarkedNote(drawing),
      ],
      failed: rows.filter(({ outcomes }) => !outcomes.some(succeeded)),
      inVain: check.secrets.length ? rows.filter((row) => wouldFind(row).length) : [],
    },
    groups: [{ heading: check.spec.scope && scopeName(check.spec.scope, language), rows }],
  };
}
