import { findersOf, isBlankWall } from "../../card/outcomes.js";
import type { Localize } from "../../language.js";
import type { Find, RolledCheck } from "../../storage/card.js";
import { present } from "../../text.js";
import type { Description, Drawing } from "../kind.js";

function wordsFor(check: RolledCheck, { id, target }: Find, localize: Localize): Record<string, string> {
  const outcomes = [...findersOf(check, id), ...check.rows].flatMap((row) => row.outcomes);
  const direction = outcomes.find(({ find }) => find === id)?.direction;
  return {
    thing: localize(`KEENEARS.Term.${target}`),
    direction: direction ? localize(`KEENEARS.Compass.${direction}`) : "",
  };
}

export function describeSearch({ card, check, language: { localize } }: Drawing): Description {
  const revealed = check.finds.filter((find) => find.revealed && !card.undone);
  const unrevealed = check.finds.filter(
    ({ id, hidden, revealed }) => hidden && !revealed && findersOf(check, id).length,
  );
  const group = {
    rows: check.rows.filter(({ blockedReason }) => !blockedReason),
    notes: present(
      check.rows.some(({ outcomes }) => outcomes.some(isBlankWall)) && localize("KEENEARS.Card.blankWall"),
      ...revealed.map((find) => localize("KEENEARS.Card.revealed", wordsFor(check, find, localize))),
    ),
    buttons: unrevealed.map((find) => ({
      action: "reveal",
      icon: "eye",
      label: localize("KEENEARS.Card.reveal", wordsFor(check, find, localize)),
      data: { id: find.id },
    })),
  };
  return { groups: [group] };
}
