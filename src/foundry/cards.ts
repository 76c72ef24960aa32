import { cardSchema, type Card } from "../checks/card/card.js";
import { outcomeOf } from "../checks/card/outcome.js";
import { readStored, type Stored } from "../checks/stored.js";
import { gamemasters, paragraphs, post, trustedFlag } from "./chat.js";
import { writeFlags } from "./flags.js";
import { words } from "./words.js";

export const cardOf = (message: ChatMessage): Stored<Card> =>
  readStored(cardSchema, trustedFlag(message, "card"));

/** The card is drawn from its flags. Its content is what is left to read with the module disabled. */
export function postCard(card: Card): Promise<ChatMessage> {
  const lines = card.rows.map(({ name, bar, readings }) => {
    const outcome = bar ? words(bar) : readings.map((reading) => words(outcomeOf(card, reading))).join(", ");
    return `${name}: ${outcome}`;
  });
  const requests = card.order.participants.flatMap(({ request }) => request ?? []);
  return post(gamemasters(), paragraphs([words(`KEENEARS.Kind.${card.order.kind}`), ...lines]), {
    card,
    requests,
  });
}

export async function saveCard(message: ChatMessage, card: Card): Promise<void> {
  await writeFlags(message, { card });
}
