import { tellFinders } from "../../checks/card/messages.js";
import { withRevealed } from "../../checks/kinds/search/actions.js";
import type { Card, RolledCheck } from "../../checks/storage/card.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import { findersOf } from "../../checks/storage/outcomes.js";
import { showingFormat, type Showing } from "../../checks/storage/showing.js";
import { UserError } from "../../checks/user-error.js";
import { actorByUuid, idOf } from "../documents.js";
import { localize } from "../language.js";
import { listenersOf } from "../perform/audience.js";
import { reviseCard, reviseCardNow } from "../perform/revise.js";
import { notify } from "../report.js";
import { cardOf, isUnfinished } from "../storage/cards.js";
import { flagOf } from "../storage/flags.js";
import { announce, gamemasters } from "../storage/messages.js";
import { answerTo } from "../storage/queue.js";
import { toldBy, toldOf } from "../storage/told.js";
import { takeTurn } from "../storage/turns.js";

// A player cannot change the map, so Show the party is a whisper to the GMs, on which the active one's client acts.

/** The check of a card that has that find still to show, if any. */
const checkHiding = ({ checks }: Card, find: string): RolledCheck | undefined =>
  checks.find(
    (check) =>
      check.finds.some((one) => one.id === find && one.hidden && !one.revealed) &&
      findersOf(check, find).length,
  );

function withFindShown(card: Card, find: string): Card {
  const check = checkHiding(card, find);
  return check ? tellFinders(withRevealed({ card, check }, find), listenersOf(card), localize) : card;
}

export async function showParty(showing: Showing): Promise<void> {
  const message = game.messages.get(showing.card);
  if (!message) throw new UserError("KEENEARS.UserError.cardGone");
  if (game.user.isGM) return reviseCard(message, (card) => withFindShown(card, showing.find));
  await announce(gamemasters(), [{ key: "KEENEARS.Card.showing" }], {
    showing: stamped(showingFormat, showing),
  });
  if (!game.users.activeGM) notify("info", localize("KEENEARS.Request.noGM"));
}

/** The author's character must have made the find, and the GM must have told them of it. */
function mayShow(user: User | null | undefined, { card: id, find }: Showing, card?: Card): boolean {
  if (!user || !card || card.undone || !checkHiding(card, find)) return false;
  const finders = card.checks.flatMap((check) => findersOf(check, find));
  const wasTold = toldBy(id)
    .map(toldOf)
    .some((told) => told?.users?.includes(idOf(user)) && told.marks?.some((mark) => mark.find === find));
  return (
    wasTold && finders.some(({ actorUuid }) => actorByUuid(actorUuid)?.testUserPermission(user, "OWNER"))
  );
}

/** The request goes once there is nothing more to show. It waits for a card that has writes to retry. */
async function answerShowing(request: ChatMessage): Promise<void> {
  const showing = readStored(showingFormat, flagOf(request, "showing")).value;
  const message = showing && game.messages.get(showing.card);
  if (message && !isUnfinished(message) && mayShow(request.author, showing, cardOf(message).value))
    await reviseCardNow(message, (card) => withFindShown(card, showing.find));
  if (showing && !(message && isUnfinished(message))) await answerTo(request.delete());
}

const showings = (): ChatMessage[] =>
  game.messages.filter((message) => flagOf(message, "showing") !== undefined);

/** For whenever a request may have come, a card may have changed, or this client may have become the one to answer. */
export async function answerShowings(): Promise<void> {
  if (!game.user.isActiveGM || !showings().length) return;
  const answerAll = (): Promise<void> =>
    takeTurn(async () => {
      for (const request of showings()) await answerShowing(request);
    });
  // No card offers Retry for these writes.
  await answerAll().catch(answerAll);
}
