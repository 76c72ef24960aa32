import { kindOf } from "../kinds/catalogue.js";
import { present, unique } from "../lists.js";
import type { Drawing } from "../parts/card.js";
import type { CheckKind } from "../parts/kind.js";
import { mentionOf, type Secrets } from "../secrets/secret.js";
import type { Card, RolledCheck, Row } from "../storage/card.js";
import { successesOf } from "../storage/outcomes.js";
import { objectOf, type SecretChange, type SecretEvent } from "../storage/secrets.js";
import type { Find } from "../storage/told.js";

// What a card's successes do to secrets. Each event stands on the card, so it goes when the success does.

interface Success {
  secret: string;
  type: NonNullable<CheckKind["secrets"]>["success"];
  who: string;
}

function successesIn({ spec }: RolledCheck, rows: Row[]): Success[] {
  const type = kindOf(spec.kind).secrets?.success;
  return rows.flatMap((row) =>
    successesOf(row).flatMap(({ secret }) => (type && secret ? [{ secret, type, who: row.actorUuid }] : [])),
  );
}

const adding = ({ secret, ...event }: Success): SecretChange => ({ secret, add: [event] });

export const secretChangesOf = (check: RolledCheck): SecretChange[] =>
  successesIn(check, check.rows).map(adding);

/** What follows when a check's rows are replaced by these. What nobody has found any longer is hidden again. */
export function afterOverruling(
  { card, check, secrets }: Drawing,
  rows: Row[],
): { changes: SecretChange[]; untold: Find[] } {
  const [before, after] = [successesIn(check, check.rows), successesIn(check, rows)];
  const without = (these: Success[], those: Success[]): Success[] =>
    these.filter((one) => !those.some(({ secret, who }) => secret === one.secret && who === one.who));
  const lost = without(before, after);

  function dropping({ secret, type, who }: Success): SecretChange {
    if (after.some((one) => one.secret === secret))
      return {
        secret,
        drop: [
          { type, who },
          { type: "told", who },
        ],
      };
    const isSprung = secrets.get(secret)?.trap === "sprung";
    const types = present<SecretEvent["type"]>(
      type,
      "told",
      "toldSafe",
      type === "found" && !isSprung && "shown",
    );
    return { secret, drop: types.map((one) => ({ type: one })) };
  }

  return {
    changes: [...lost.map(dropping), ...without(after, before).map(adding)],
    untold: lost.map(({ secret, who }) => ({ scene: card.scene, object: objectOf(secret), secret, who })),
  };
}

/** Takes back whatever a card has done to any secret. */
export const secretsUndone = ({ checks, remembered = [] }: Card): SecretChange[] =>
  unique([
    ...checks.flatMap(({ spec, secrets }) => (kindOf(spec.kind).secrets ? secrets.map(({ id }) => id) : [])),
    ...remembered.map(({ secret }) => secret),
  ]).map((secret) => ({ secret, drop: [{}] }));

/** The card, with the names and words that its secrets have now. */
export const withSecretsAsTheyAre = (card: Card, secrets: Secrets): Card =>
  card.checks.some((check) => check.secrets.length)
    ? {
        ...card,
        checks: card.checks.map((check) => ({
          ...check,
          secrets: check.secrets.map((mention) => mentionOf(secrets.get(mention.id) ?? mention)),
        })),
      }
    : card;
