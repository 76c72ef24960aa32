import { dialogOf, kindOf, rulesOf, specsFor } from "../kinds/catalogue.js";
import { repeated } from "../kinds/repeat.js";
import { changesIn, historyWrites, revised, withWrites } from "../kinds/writes.js";
import type { Language } from "../language.js";
import { groupBy, present } from "../lists.js";
import type { CardAction, CheckAction, Drawing } from "../parts/card.js";
import type { Sequel } from "../parts/kind.js";
import type { Secrets } from "../secrets/secret.js";
import type { Card, RolledCheck, Write } from "../storage/card.js";
import { rowsOf } from "../storage/outcomes.js";
import { type CheckSpec, requestsIn } from "../storage/spec.js";
import { MAX_HINT, withinLimit } from "../storage/text.js";
import { afterOverruling, secretsUndone } from "./successes.js";

// The buttons that every kind of check has.

export const drawingOf = (
  card: Card,
  check: RolledCheck,
  language: Language,
  secrets: Secrets = new Map(),
): Drawing => ({
  card,
  check,
  rules: rulesOf(card, check.spec.kind),
  language,
  secrets,
});

/** Takes in the hints and answers that the GM has rewritten. Each box is named for itself, then for its check. */
export function withEdits(card: Card, edits: ReadonlyMap<string, string>, language: Language): Card {
  return card.checks.reduce((latest, check, index) => {
    const own = [...edits].flatMap(([name, value]): [string, string][] =>
      name.endsWith(`@${index}`)
        ? [[name.slice(0, name.lastIndexOf("@")), withinLimit(value, MAX_HINT)]]
        : [],
    );
    const part = kindOf(check.spec.kind).card;
    return own.length && part.withEdits
      ? part.withEdits(drawingOf(latest, check, language), new Map(own))
      : latest;
  }, card);
}

export const repeatOf = (check: RolledCheck): CheckSpec =>
  repeated(check, dialogOf(check.spec.kind).carried?.(check));

/** The checks that would go on with what a card has left unfinished. */
export const sequelsOf = ({ checks }: Card): Sequel[] =>
  groupBy(checks, ({ spec }) => JSON.stringify([spec.partOf ?? spec.kind, spec.scope])).flatMap(
    (together) => kindOf(together[0].spec.kind).dialog?.sequel?.(together) ?? [],
  );

/** What the repeat key does. */
export function repeatsOf(card: Card): CheckSpec[] {
  const sequels = sequelsOf(card).flatMap(({ spec }) => specsFor(spec.partOf ?? spec.kind, spec));
  return sequels.length ? sequels : card.checks.map(repeatOf);
}

export const goOn = (button: Sequel["button"]): CardAction => ({
  ...button,
  apply: ({ card }) => ({ run: () => repeatsOf(card) }),
});

/** Offered only where the rules allow another try, and the last is over. */
export const again = (kind: string): CheckAction => ({
  name: "again",
  icon: "rotate-right",
  label: { key: `KEENEARS.Kind.${kind}.again` },
  offered: ({ card, check, rules }) =>
    kindOf(kind).dialog && (!rules.oneTry || check.spec.waive) && !sequelsOf(card).length
      ? "next"
      : undefined,
  apply: ({ check }) => ({ run: () => repeatOf(check) }),
});

export function tellEach(card: Card): CardAction {
  const told = rowsOf(card).map((row) => row.told);
  return {
    name: "tellEach",
    icon: told.includes(true) && !told.includes(false) ? "check" : "comment",
    label: { key: "KEENEARS.Card.tellEach" },
    apply: (press) => ({ card: press.card, tell: "each" }),
  };
}

export const tellParty: CardAction = {
  name: "tellParty",
  icon: "users",
  label: { key: "KEENEARS.Card.tellParty" },
  apply: ({ card }) => ({ card, tell: "party" }),
};

function undone(card: Card): Card {
  const { checks, clock } = card;
  const writes = present<Write>(
    ...historyWrites(changesIn(rowsOf(card), "remove"), secretsUndone(card)),
    checks.some(({ spec }) => rulesOf(card, spec.kind).firstTimeRoll) && { type: "forgetRolls" },
    clock.runs && clock.seconds > 0 && { type: "rewindClock" },
    { type: "untell" },
    ...checks.flatMap((check) => kindOf(check.spec.kind).card.undo?.(check) ?? []),
    checks.some(({ spec }) => requestsIn(spec).length) && { type: "requests" },
  );
  return withWrites({ ...card, undone: true }, ...writes);
}

export const undo: CardAction = {
  name: "undo",
  icon: "rotate-left",
  label: { key: "KEENEARS.Card.undo" },
  dropsEdits: true,
  apply: ({ card }) => ({ card: undone(card) }),
};

export const overrule = (rowIndex: number, outcomeIndex: number, name = ""): CardAction => ({
  name: "overrule",
  data: { row: rowIndex, outcome: outcomeIndex },
  icon: "gavel",
  label: { key: "KEENEARS.Card.overruleFor", data: { name } },
  tooltip: { key: "KEENEARS.Card.overrule" },
  apply(press) {
    const { card, check } = press;
    const old = check.rows[rowIndex];
    if (!old) return { card };
    const outcomes = old.outcomes.map((outcome, index) =>
      index === outcomeIndex ? { ...outcome, overruled: !outcome.overruled } : outcome,
    );
    const outcome = kindOf(check.spec.kind).history?.outcomeOf({ ...old, outcomes });
    const record = old.record && outcome && { ...old.record, outcome };
    const rows = check.rows.with(rowIndex, { ...old, outcomes, record, told: old.told && false });
    const { changes, untold } = afterOverruling(press, rows);
    const writes = present<Write>(
      ...historyWrites(present(record && { op: "amend", record, former: old.record?.outcome }), changes),
      untold.length && { type: "untell", finds: untold },
    );
    return { card: revised(press, { rows }, ...writes) };
  },
});
