import { plainLines } from "../../checks/card/summary.js";
import { requestsIn } from "../../checks/spec.js";
import { cardFormat, storedCard, type Card } from "../../checks/storage/card.js";
import { readStored, type Stored } from "../../checks/storage/format.js";
import { gamemasters, paragraphs, post, trustedFlag } from "../chat/post.js";
import { localize } from "../language.js";
import { flagOf, writeFlags } from "./flags.js";

export const cardOf = (message: ChatMessage): Stored<Card> =>
  readStored(cardFormat, trustedFlag(message, "card"));

/** In the order of the log. */
export const allCards = (): { message: ChatMessage; card: Card }[] =>
  game.messages.contents.flatMap((message) => {
    const card = cardOf(message).value;
    return card ? [{ message, card }] : [];
  });

/** The card is drawn from its flags. Its content is what is left to read with the module disabled. */
export const postCard = (card: Card): Promise<ChatMessage> =>
  post(gamemasters(), paragraphs(plainLines(card, localize)), {
    card: storedCard(card),
    requests: card.checks.flatMap(({ spec }) => requestsIn(spec)),
  });

export async function saveCard(message: ChatMessage, card: Card): Promise<void> {
  await writeFlags(message, { card: storedCard(card, flagOf(message, "card")) });
}
