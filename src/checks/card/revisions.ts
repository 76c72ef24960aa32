import { characterFields } from "../../rules/catalogue.js";
import { rollSpecOf } from "../../rules/engine.js";
import { nest, readValues } from "../../rules/values.js";
import { rulesOf } from "../approach.js";
import type { Change } from "../ledger/changes.js";
import { hintFor } from "../listen/hints.js";
import type { Tools } from "../resolver.js";
import { groupJudge } from "../rolling.js";
import type { Words } from "../words.js";
import { findersOf, perceived, type Card, type Row, type Site, type Step } from "./card.js";
import { findLine, linesFor } from "./tellings.js";

// What the GM's buttons do. Each gives a new card, with any writes that it owes the world as its job.

const owing = (card: Card, ...steps: Step[]): Card => ({
  ...card,
  job: { serial: card.job.serial + 1, steps: [...card.job.steps, ...steps], failed: false },
});

const counters = (changes: Change[]): Step[] => (changes.length ? [{ type: "counters", changes }] : []);

const forEachEntry = ({ rows }: Card, op: Change["op"]): Step[] =>
  counters(rows.flatMap(({ entry }) => (entry ? [{ op, entry }] : [])));

export const withSite = (card: Card, index: number, revise: (site: Site) => Site): Card => ({
  ...card,
  sites: card.sites.map((site, at) => (at === index ? revise(site) : site)),
});

export function undone(card: Card): Card {
  const { rows, finds, clock } = card;
  const steps = forEachEntry(card, "uncount");
  if (rows.some(({ discovery }) => discovery)) steps.push({ type: "undiscoveries" });
  for (const { id, revealed } of finds) if (revealed) steps.push({ type: "reveal", find: id, shown: false });
  if (clock.runs && clock.seconds > 0) steps.push({ type: "unclock" });
  return owing({ ...card, undone: true }, ...steps, { type: "untell" });
}

export const improved = (card: Card): Card =>
  owing({ ...card, improved: true }, ...forEachEntry(card, "lift"));

export function overruled(card: Card, rowIndex: number, readingIndex: number): Card {
  const old = card.rows[rowIndex];
  if (!old) return card;
  const readings = old.readings.map((reading, index) =>
    index === readingIndex ? { ...reading, overruled: !reading.overruled } : reading,
  );
  const row: Row = { ...old, readings, told: false };
  const tallies = old.outcomes?.[perceived(row) ? "success" : "failure"];
  const entry = old.entry && tallies ? { ...old.entry, tallies } : old.entry;
  const changed = entry && String(entry.tallies) !== String(old.entry?.tallies);
  const rows = card.rows.with(rowIndex, { ...row, entry });
  return owing(
    { ...card, rows },
    ...counters(changed ? [{ op: "retally", entry, former: old.entry?.tallies }] : []),
  );
}

type RowTest = (row: Row) => boolean;

const withNews = (card: Card, include: RowTest, words: Words): Row[] =>
  card.rows.filter((row) => include(row) && linesFor(card, row, words).length);

const markedTold = (card: Card, told: Row[]): Card => ({
  ...card,
  rows: card.rows.map((row) => (told.includes(row) ? { ...row, told: true } : row)),
});

/** One whisper for each character who has a player and has not been told. If all have, they are told again. */
export function toldToEach(card: Card, hasPlayer: RowTest, words: Words): Card {
  const all = withNews(card, hasPlayer, words);
  if (!all.length) return card;
  const rows = all.every(({ told }) => told) ? all : all.filter(({ told }) => !told);
  const tellings = rows.map((row) => ({ actorUuid: row.actorUuid, lines: linesFor(card, row, words) }));
  return owing(markedTold(card, rows), { type: "tell", tellings });
}

/** It must not name a token that the players cannot see. */
export function toldToAll(card: Card, isKnown: RowTest, words: Words): Card {
  const rows = withNews(card, isKnown, words);
  if (!rows.length) return card;
  const lines = rows.flatMap((row) => linesFor(card, row, words));
  return owing(markedTold(card, rows), { type: "tell", tellings: [{ lines }] });
}

/** A door that simply appeared would puzzle its finder, so one who has not been told is told now. */
export function revealed(card: Card, id: string, words: Words): Card {
  const tellings = findersOf(card, id)
    .filter(({ told }) => !told)
    .map((row) => ({
      actorUuid: row.actorUuid,
      lines: row.readings.filter(({ find }) => find === id).map((reading) => findLine(row, reading, words)),
    }));
  const finds = card.finds.map((find) => (find.id === id ? { ...find, revealed: true } : find));
  return owing({ ...card, finds }, { type: "reveal", find: id, shown: true }, { type: "tell", tellings });
}

/** Reads the listeners' rolls again, in a contest with one creature. It costs no further attempt or time. */
export async function contested(
  card: Card,
  site: number,
  id: string,
  skill: number,
  tools: Tools,
): Promise<Card> {
  const sneak = card.sites[site]?.nearby.find((creature) => creature.id === id);
  if (!sneak) return card;
  const rules = rulesOf(card, card.order);
  const judge = groupJudge(tools.roll);
  const rows: Row[] = [];
  for (const row of card.rows) {
    if (row.site !== site || !row.basis) {
      rows.push(row);
      continue;
    }
    const character = nest(readValues(characterFields, row.basis.character).accepted);
    const situation = { ...row.basis.situation, opposingSkill: skill };
    const test = rollSpecOf(rules, { task: "listen", character, situation, modifiers: row.basis.modifiers });
    const contest = { result: await judge(test, row.rolls), sneak: sneak.name };
    rows.push({ ...row, readings: [...row.readings, contest], told: false });
  }
  return withSite({ ...card, rows }, site, (old) => {
    const nearby = old.nearby.map((creature) =>
      creature === sneak ? { ...sneak, silent: "sneaking" } : creature,
    );
    return { ...old, nearby, hint: hintFor({ ...old, nearby }, tools.words) };
  });
}
