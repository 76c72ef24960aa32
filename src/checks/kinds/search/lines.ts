import type { Localize } from "../../language.js";
import type { PlayerLine } from "../../parts/card.js";
import type { RolledCheck, RollOutcome, Row } from "../../storage/card.js";
import { sortOf, type Find } from "../../storage/find.js";
import { successesOf } from "../../storage/outcomes.js";
import { asSentence, isFragment, withoutStop } from "../sentences.js";
import { barredLine } from "../verdict.js";

type PlainSort = "hiddenDoor" | "secretDoor" | "cache" | "trap";

/** In a sentence, a trap is a trap whatever its size. */
export function plainSortOf(find: Pick<Find, "target" | "cache">): PlainSort {
  const sort = sortOf(find);
  return sort === "minorTrap" || sort === "majorTrap" ? "trap" : sort;
}

function foundLine(find: Find, { direction = "n" }: RollOutcome, localize: Localize): PlayerLine {
  const words = find.words?.trim();
  if (words && isFragment(words, localize))
    return { key: "KEENEARS.Tell.foundWords", data: { words: withoutStop(words) }, find };
  if (words) return { key: "KEENEARS.Tell.foundThis", data: { sentence: asSentence(words) }, find };
  const data = { direction: { key: `KEENEARS.Compass.${direction}` } };
  return { key: `KEENEARS.Tell.found.${plainSortOf(find)}`, data, find };
}

export const foundBy = ({ finds }: RolledCheck, row: Row): [Find, RollOutcome][] =>
  successesOf(row).flatMap((outcome) =>
    finds.filter(({ id }) => id === outcome.find).map((find): [Find, RollOutcome] => [find, outcome]),
  );

export function searchLines(check: RolledCheck, row: Row, localize: Localize): PlayerLine[] {
  if (row.barredReason) return [barredLine(row.barredReason)];
  const found = foundBy(check, row).map(([find, outcome]) => foundLine(find, outcome, localize));
  return found.length ? found : [{ key: "KEENEARS.Tell.foundNothing", nothing: true }];
}
