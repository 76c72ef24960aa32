import type { Phrase } from "../../language.js";
import type { CardAction, CheckAction, Drawing } from "../../parts/card.js";
import type { Card } from "../../storage/card.js";
import { revised } from "../writes.js";
import { foundBy } from "./lines.js";

export function withRevealed({ card, check }: Pick<Drawing, "card" | "check">, id: string): Card {
  const find = check.finds.find((one) => one.id === id);
  if (!find) return card;
  const finds = check.finds.map((other) => (other === find ? { ...find, revealed: true } : other));
  return revised({ card, check }, { finds }, { type: "reveal", find, shown: true });
}

export const reveal = (id: string, label: Phrase = ""): CardAction => ({
  name: "reveal",
  data: { id },
  icon: "eye",
  label,
  tooltip: { key: "KEENEARS.Card.revealIt" },
  apply: (press) => ({ card: withRevealed(press, id), tell: "finders" }),
});

/** It is for every find on the card, in whichever of its checks. */
export const tellFinder: CheckAction = {
  name: "tellFinder",
  icon: "user-secret",
  label: { key: "KEENEARS.Card.tellFinder" },
  offered: ({ check }) => (check.rows.some((row) => foundBy(check, row).length) ? "details" : undefined),
  apply({ card }) {
    const checks = card.checks.map((check) => ({
      ...check,
      finds: check.finds.map((find) => ({ ...find, whispered: true })),
    }));
    return { card: { ...card, checks }, tell: "finders" };
  },
};
