import { kindOf } from "../kinds/catalogue.js";
import { secretWrites, withWrites } from "../kinds/writes.js";
import type { Localize, Phrase } from "../language.js";
import { groupBy, unique } from "../lists.js";
import type { Drawing, Effect, PlayerLine } from "../parts/card.js";
import { isToldTo } from "../secrets/knowledge.js";
import type { Audience, Card, Row, Write } from "../storage/card.js";
import { objectOf } from "../storage/secrets.js";
import type { Find, PlayerMessage } from "../storage/told.js";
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
  finds: Find[];
}

const findsIn = (scene: string, { actorUuid: who }: Row, { secret }: PlayerLine): Find[] =>
  secret ? [{ scene, object: objectOf(secret.id), secret: secret.id, who, direction: secret.direction }] : [];

function newsOf({ scene, checks }: Card, localize: Localize): News[] {
  const news = checks.flatMap((check) => {
    const { task, players } = kindOf(check.spec.kind);
    return check.rows.flatMap((row) =>
      (players?.lines(check, row, localize) ?? []).map((line) => ({
        ...line,
        row,
        task,
        finds: findsIn(scene, row, line),
      })),
    );
  });
  // Someone who finds a trap and no door has not found nothing.
  const lucky = new Set(
    news.flatMap(({ row, task, nothing, aside }) => (nothing || aside ? [] : [`${row.character} ${task}`])),
  );
  return news.filter(({ row, task, nothing }) => !nothing || !lucky.has(`${row.character} ${task}`));
}

/** Those who are told the same thing share a sentence, and those who got nothing follow the others. Asides come last. */
function sentencesOf(news: News[]): Phrase[] {
  const rank = ({ nothing, aside }: News): number => (aside ? 2 : nothing ? 1 : 0);
  const ordered = news.toSorted((a, b) => rank(a) - rank(b));
  return groupBy(ordered, ({ key, data }) => JSON.stringify([key, data])).map((same) => {
    const names = groupBy(same, ({ row }) => row.character).map(([{ row }]) => row.name);
    return { key: same[0].key, count: names.length, data: { ...same[0].data, names: { list: names } } };
  });
}

/** The first sentence about each place says where that is. */
const linesOf = (news: News[]): Phrase[] =>
  groupBy(news, ({ row }) => JSON.stringify(row.where)).flatMap((there) => {
    const { where } = there[0].row;
    return sentencesOf(there).map((sentence, index) =>
      where && !index ? { key: "KEENEARS.Where.told", data: { where, sentence } } : sentence,
    );
  });

/** One for each player. Players who own the same characters share theirs. */
function whispersOf(news: News[], { playersOf }: Listeners): PlayerMessage[] {
  const owners = new Map(news.map(({ row }) => [row, playersOf(row)]));
  const each = unique([...owners.values()].flat()).map((user) => {
    const own = news.filter(({ row }) => owners.get(row)?.includes(user));
    return { user, lines: linesOf(own), finds: own.flatMap(({ finds }) => finds) };
  });
  return groupBy(each, ({ lines, finds }) => JSON.stringify([lines, finds])).map(
    ([{ user, ...message }, ...others]) => ({
      ...message,
      users: [user, ...others.map((other) => other.user)],
    }),
  );
}

function announcementsOf(news: News[], { isKnown }: Listeners): PlayerMessage[] {
  const open = news.filter(({ row }) => isKnown(row));
  return open.length ? [{ lines: linesOf(open), finds: open.flatMap(({ finds }) => finds) }] : [];
}

/** The scene keeps who has been told of each secret. */
function tellingsIn(news: News[], audience: Audience): Write[] {
  return secretWrites(
    news.flatMap(({ row, secret }) => {
      const told = { type: "told", who: audience === "each" ? row.actorUuid : undefined } as const;
      return secret
        ? [{ secret: secret.id, add: secret.safe ? [told, { type: "toldSafe" as const }] : [told] }]
        : [];
    }),
  );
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
  const tellings = tellingsIn(
    news.filter(({ row }) => isTold(row)),
    audience,
  );
  return withWrites({ ...card, checks, audience }, ...tellings, { type: "tell", messages, kept });
}

/** A door that simply appeared would puzzle its finder. So finders are told of these secrets, unless they have been. */
function tellFinders(card: Card, ids: string[], listeners: Listeners, { secrets, language }: Reading): Card {
  const news = newsOf(card, language.localize).filter(({ row, secret: { id = "", direction } = {} }) => {
    const secret = secrets.get(id);
    return (
      secret &&
      direction &&
      ids.includes(id) &&
      !isToldTo(secret, [row.actorUuid]) &&
      listeners.playersOf(row).length
    );
  });
  const messages = whispersOf(news, listeners);
  return messages.length ? withWrites(card, ...tellingsIn(news, "each"), { type: "tell", messages }) : card;
}

type Reading = Pick<Drawing, "secrets" | "language">;

/** The card that a button gives, with whatever that has the players told. */
export function toldAfter(
  { card, tell: audience }: Extract<Effect, { card: Card }>,
  listeners: Listeners,
  reading: Reading,
): Card {
  if (!audience) return card;
  if (typeof audience === "object") return tellFinders(card, audience.findersOf, listeners, reading);
  const told = tell(card, audience, listeners, reading.language.localize);
  if (told === card) throw new UserError("KEENEARS.UserError.nothingToTell");
  return told;
}
