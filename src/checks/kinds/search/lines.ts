import type { Target } from "../../../rules/character.js";
import { successesOf } from "../../card/outcomes.js";
import { blockedLine } from "../../card/verdict.js";
import type { Localize } from "../../language.js";
import { asSentence, isFragment, withoutStop } from "../../sentences.js";
import type { Find, RolledCheck, RollOutcome, Row } from "../../storage/card.js";
import type { PlayerLine } from "../kind.js";

/** Completes a translation key for what a find is. */
export const sortOf = ({ target, cache }: Pick<Find, "target" | "cache">): Target | "cache" =>
  cache ? "cache" : target;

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
  if (row.blockedReason) return [blockedLine(row.blockedReason)];
  const found = foundBy(check, row).map(([find, outcome]) => foundLine(find, outcome, localize));
  return found.length ? found : [{ key: "KEENEARS.Tell.foundNothing", nothing: true }];
}
