import { kinds } from "../kinds/index.js";
import type { Localize } from "../language.js";
import type { Card, PlayerMessage, Row } from "../storage/card.js";
import { withPendingWrites } from "./job.js";

type RowTest = (row: Row) => boolean;

interface News {
  row: Row;
  lines: string[];
}

const newsFor = (card: Card, include: RowTest, localize: Localize): News[] =>
  card.checks
    .flatMap((check) =>
      check.rows
        .filter(include)
        .map((row) => ({ row, lines: kinds[check.spec.kind].playerLines(check, row, localize) })),
    )
    .filter(({ lines }) => lines.length);

function told(card: Card, news: News[], messages: PlayerMessage[]): Card {
  if (!news.length) return card;
  const rows = new Set(news.map(({ row }) => row));
  const checks = card.checks.map((check) => ({
    ...check,
    rows: check.rows.map((row) => (rows.has(row) ? { ...row, told: true } : row)),
  }));
  return withPendingWrites({ ...card, checks }, { type: "tell", messages });
}

/** One whisper for each character who has a player and has not been told. If all have, they are told again. */
export function tellEach(card: Card, hasPlayer: RowTest, localize: Localize): Card {
  const all = newsFor(card, hasPlayer, localize);
  const news = all.every(({ row }) => row.told) ? all : all.filter(({ row }) => !row.told);
  return told(
    card,
    news,
    news.map(({ row, lines }) => ({ actorUuid: row.actorUuid, lines })),
  );
}

/** It must not name a token that the players cannot see. */
export function tellParty(card: Card, isKnown: RowTest, localize: Localize): Card {
  const news = newsFor(card, isKnown, localize);
  return told(card, news, [{ lines: news.flatMap(({ lines }) => lines) }]);
}
