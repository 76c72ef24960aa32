import { kindOf } from "../kinds/catalogue.js";
import { withWrites } from "../kinds/writes.js";
import type { Localize, Phrase } from "../language.js";
import { groupBy, unique } from "../lists.js";
import type { Effect, PlayerLine } from "../parts/card.js";
import type { Audience, Card, Row } from "../storage/card.js";
import type { Find } from "../storage/find.js";
import { successesOf } from "../storage/outcomes.js";
import type { FindMark, PlayerMessage } from "../storage/told.js";
import { UserError } from "../user-error.js";

/** Who at the table may be told of a row. */
export interface Listeners {
  /** The ids of the players who own the character. */
  playersOf(row: Row): string[];
  /** Whether the whole table may hear of them. It must not name a token that the players cannot see. */
  isKnown(row: Row): boolean;
}

interface News extends PlayerLine {
  row: Row;
  task: string;
  marks: FindMark[];
}

function marksOf(scene: string, { outcomes }: Row, find?: Find): FindMark[] {
  const { direction } = outcomes.find((outcome) => outcome.find === find?.id) ?? {};
  return find?.position && direction && !find.revealed
    ? [{ scene, find: find.id, position: find.position, direction, hidden: find.hidden && !find.onDoor }]
    : [];
}

function newsOf({ scene, checks }: Card, localize: Localize): News[] {
  const news = checks.flatMap((check) => {
    const { task, players } = kindOf(check.spec.kind);
    return check.rows.flatMap((row) =>
      (players?.lines(check, row, localize) ?? []).map((line) => ({
        ...line,
        row,
        task,
        marks: marksOf(scene, row, line.find),
      })),
    );
  });
  // Someone who finds a trap and no door has not found nothing.
  const lucky = new Set(
    news.flatMap(({ row, task, nothing, aside }) => (nothing || aside ? [] : [`${row.character} ${task}`])),
  );
  return news.filter(({ row, task, nothing }) => !nothing || !lucky.has(`${row.character} ${task}`));
}

/** Those who are told the same thing share a sentence, and those who got nothing come last. */
function sentencesOf(news: News[]): Phrase[] {
  const ordered = news.toSorted((a, b) => Number(a.nothing ?? false) - Number(b.nothing ?? false));
  return groupBy(ordered, ({ key, data }) => JSON.stringify([key, data])).map((same) => {
    const names = groupBy(same, ({ row }) => row.character).map(([{ row }]) => row.name);
    return { key: same[0].key, count: names.length, data: { ...same[0].data, names: { list: names } } };
  });
}

/** One for each player. Players who own the same characters share theirs. */
function whispersOf(news: News[], { playersOf }: Listeners): PlayerMessage[] {
  const owners = new Map(news.map(({ row }) => [row, playersOf(row)]));
  const each = unique([...owners.values()].flat()).map((user) => {
    const own = news.filter(({ row }) => owners.get(row)?.includes(user));
    const marks = groupBy(
      own.flatMap((one) => one.marks),
      ({ find }) => find,
    ).map(([mark]) => mark);
    return { user, lines: sentencesOf(own), marks };
  });
  return groupBy(each, ({ lines, marks }) => JSON.stringify([lines, marks])).map(
    ([{ user, ...message }, ...others]) => ({
      ...message,
      users: [user, ...others.map((other) => other.user)],
    }),
  );
}

function announcementsOf(news: News[], { isKnown }: Listeners): PlayerMessage[] {
  const lines = sentencesOf(news.filter(({ row }) => isKnown(row)));
  return lines.length ? [{ lines }] : [];
}

export const isSameMessage = (a: PlayerMessage, b: PlayerMessage): boolean =>
  JSON.stringify([a.users, a.actorUuid, a.lines]) === JSON.stringify([b.users, b.actorUuid, b.lines]);

/** Whatever else this card has said is taken back, unless it is still the whole truth. The same card if there is nothing to tell. */
export function tell(card: Card, audience: Audience, listeners: Listeners, localize: Localize): Card {
  const news = newsOf(card, localize);
  const [whispers, announcements] = [whispersOf(news, listeners), announcementsOf(news, listeners)];
  const [messages, kept] = audience === "each" ? [whispers, announcements] : [announcements, whispers];
  if (!messages.length) return card;
  const isTold = (row: Row): boolean =>
    news.some((one) => one.row === row) &&
    (audience === "each" ? listeners.playersOf(row).length > 0 : listeners.isKnown(row));
  const checks = card.checks.map((check) => ({
    ...check,
    rows: check.rows.map((row) => (isTold(row) ? { ...row, told: true } : row)),
  }));
  return withWrites({ ...card, checks, audience }, { type: "tell", messages, kept });
}

/** A door that simply appeared would puzzle its finder, so they are told of what has been revealed or whispered, and of no more. */
export function tellFinders(card: Card, listeners: Listeners, localize: Localize): Card {
  if (card.audience) return tell(card, card.audience, listeners, localize);
  const checks = card.checks.map((check) => {
    const known = check.finds.flatMap(({ id, revealed, whispered }) => (revealed || whispered ? [id] : []));
    const rows = check.rows.map((row) => ({
      ...row,
      outcomes: successesOf(row).filter(({ find = "" }) => known.includes(find)),
    }));
    return { ...check, rows: rows.filter(({ outcomes, told }) => outcomes.length && !told) };
  });
  const messages = whispersOf(newsOf({ ...card, checks }, localize), listeners);
  return messages.length ? withWrites(card, { type: "tell", messages, kept: [] }) : card;
}

/** The card that a button gives, with whatever that has the players told. */
export function toldAfter(
  { card, tell: audience }: Extract<Effect, { card: Card }>,
  listeners: Listeners,
  localize: Localize,
): Card {
  if (!audience) return card;
  if (audience === "finders") return tellFinders(card, listeners, localize);
  const told = tell(card, audience, listeners, localize);
  if (told === card) throw new UserError("KEENEARS.UserError.nothingToTell");
  return told;
}
