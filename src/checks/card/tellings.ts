import { asPhrase } from "../listen/hints.js";
import type { Words } from "../words.js";
import { perceived, succeeded, type Card, type Reading, type Row } from "./card.js";

function listenLines(card: Card, row: Row, words: Words): string[] {
  const { name, answer, discovery, readings } = row;
  const hint = card.sites[row.site ?? 0]?.hint ?? "";
  const sound = perceived(row) ? asPhrase(answer?.trim() || hint, words) : "";
  const sneak = readings.some((reading) => reading.sneak !== undefined && succeeded(reading));
  const lines: string[] = [];
  if (sound) lines.push(words("KEENEARS.Tell.heard", { name, sound }));
  if (sneak) lines.push(words("KEENEARS.Tell.sneak", { name }));
  if (!lines.length) lines.push(words("KEENEARS.Tell.heardNothing", { name }));
  if (discovery?.value)
    lines.push(words(`KEENEARS.Tell.${discovery.path}`, { name, value: discovery.value }));
  return lines;
}

export const findLine = ({ name }: Row, { target, direction }: Reading, words: Words): string =>
  words("KEENEARS.Tell.found", {
    name,
    thing: words(`KEENEARS.Tell.thing.${target}`),
    direction: words(`KEENEARS.Compass.${direction}`),
  });

function searchLines(row: Row, words: Words): string[] {
  const found = row.readings.filter((reading) => reading.find && succeeded(reading));
  if (!found.length) return [words("KEENEARS.Tell.foundNothing", { name: row.name })];
  return found.map((reading) => findLine(row, reading, words));
}

/** Someone who notices nothing must not learn that there was a check. */
function noticeLines(card: Card, row: Row, words: Words): string[] {
  if (!perceived(row)) return [];
  const text = asPhrase(card.sites[0]?.hint ?? "", words);
  return [words(text ? "KEENEARS.Tell.noticed" : "KEENEARS.Tell.noticedSomething", { name: row.name, text })];
}

/** What a character's player is told. A failure, a lockout and an empty room all come out as one sentence. */
export function linesFor(card: Card, row: Row, words: Words): string[] {
  if (card.order.kind === "notice") return noticeLines(card, row, words);
  if (row.bar) return [words("KEENEARS.Tell.barred", { name: row.name, reason: words(row.bar) })];
  return card.order.kind === "listen" ? listenLines(card, row, words) : searchLines(row, words);
}
