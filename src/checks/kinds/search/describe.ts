import { scaleOf } from "../../../map/scale.js";
import type { Language } from "../../language.js";
import { groupBy, present, unique } from "../../lists.js";
import type { Description, Drawing, Note } from "../../parts/card.js";
import { plainKindOf } from "../../secrets/lines.js";
import { stepsFor, stepsOnceFound } from "../../secrets/steps.js";
import type { Row } from "../../storage/card.js";
import { findersOf, isBlankWall, rolledIn, succeeded } from "../../storage/outcomes.js";
import type { Mention } from "../../storage/secrets.js";
import { cutNotice, scopeName } from "../places/scope.js";
import { guessNote, stateFacts, stepAction, stepActions } from "../secret-actions.js";
import { about } from "../verdict.js";
import { isSearch, type SearchDrawing } from "./detail.js";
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

/** The cards of earlier turns are folded, so what they found keeps its buttons here. */
function earlierNote(drawing: Drawing, mention: Mention): Note {
  const {
    secrets,
    language: { localize },
  } = drawing;
  const secret = secrets.get(mention.id);
  const isFound = secret !== undefined && secret.state !== "hidden";
  const thing = localize(`KEENEARS.Choice.kind.${mention.kind}`);
  const text = localize(isFound ? "KEENEARS.Card.foundEarlier" : "KEENEARS.Card.missedEarlier", { thing });
  const steps = isFound ? stepsFor(secret).filter((step) => step !== "arm") : [];
  return {
    text: present(text, mention.name, ...stateFacts(drawing, mention)).join(" · "),
    buttons: stepActions(mention, steps),
  };
}

/** How the rooms stand. A search for doors and traps says it once, under the last of the two that anyone rolled for. */
function roomNotes(drawing: SearchDrawing): Note[] {
  const { card, check, language } = drawing;
  const { partOf, scope } = check.spec;
  const together = card.checks
    .filter(isSearch)
    .filter(
      (one) =>
        one === check ||
        (partOf && one.spec.partOf === partOf && JSON.stringify(one.spec.scope) === JSON.stringify(scope)),
    );
  if (together.findLast((one) => rolledIn(one).length) !== check) return [];
  const rooms = together.flatMap(({ detail }) => detail.rooms);
  const lines = rooms.map(({ name, turnsLeft, searches }) =>
    present(
      name,
      turnsLeft
        ? language.plural("KEENEARS.Card.turnsLeft", turnsLeft)
        : searches.length && language.localize("KEENEARS.Card.finished"),
    ).join(" · "),
  );
  const cut = cutNotice(rooms, scaleOf({ size: 1, distance: 1, units: card.unit }), language);
  const earlier = groupBy(
    together.flatMap(({ secrets, detail }) => secrets.filter(({ id }) => detail.earlier.includes(id))),
    ({ id }) => id,
  );
  return [
    ...earlier.map(([mention]) => earlierNote(drawing, mention)),
    ...present(...unique(lines), cut).map((text) => ({ text })),
  ];
}

export function describeSearch(drawing: SearchDrawing): Description {
  const { check, language } = drawing;
  const { localize } = language;
  const rows = rolledIn(check);
  const covered = check.secrets.filter(({ id }) => !check.detail.earlier.includes(id));
  const finds = sentencesOf(
    rows,
    (row) => foundBy(check, row).map(([{ kind }]) => `KEENEARS.Verdict.finds.${plainKindOf(kind)}`),
    language,
  );
  const isAllKnown = covered.length > 0 && rows.every(({ outcomes }) => outcomes.every(isBlankWall));
  return {
    face: {
      verdict:
        finds.join(" · ") ||
        localize(isAllKnown ? "KEENEARS.Verdict.nothingNew" : "KEENEARS.Verdict.nobodyFinds"),
      good: finds.length > 0,
      places: check.detail.rooms.flatMap(({ name }) => name ?? []),
      texts: [],
      notes: [
        ...covered.flatMap((one) => [noteOn(drawing, one), ...guessNote(drawing, one)]),
        ...unmarkedNote(drawing),
        ...roomNotes(drawing),
      ],
      failed: rows.filter(({ outcomes }) => !outcomes.some(succeeded)),
      inVain: check.secrets.length ? rows.filter((row) => wouldFind(row).length) : [],
    },
    groups: [{ heading: check.spec.scope && scopeName(check.spec.scope, language), rows }],
  };
}
