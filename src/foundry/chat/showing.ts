import { tellFinders } from "../../checks/card/messages.js";
import { findersOf } from "../../checks/card/outcomes.js";
import { reveal } from "../../checks/card/revisions.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import { showingFormat, type Showing } from "../../checks/storage/showing.js";
import { UserError } from "../../checks/user-error.js";
import { actorByUuid, idOf } from "../documents.js";
import { localize } from "../language.js";
import { notify } from "../report.js";
import { cardOf } from "../storage/cards.js";
import { flagOf } from "../storage/flags.js";
import { reviseCard } from "../storage/job.js";
import { answerTo } from "../storage/queue.js";
import { listenersOf } from "./audience.js";
import { announce, gamemasters } from "./post.js";
import { toldBy, toldOf } from "./told.js";

// A player cannot change the map, so Show the party is a whisper to the GMs, on which the active one's client acts.

function revealFor({ card: id, find }: Showing): Promise<void> {
  const message = game.messages.get(id);
  if (!message) throw new UserError("KEENEARS.UserError.cardGone");
  return reviseCard(message, (card) => {
    const index = card.checks.findIndex(
      (check) =>
        check.finds.some((one) => one.id === find && one.hidden && !one.revealed) &&
        findersOf(check, find).length,
    );
    return index < 0 ? card : tellFinders(reveal(card, index, find), listenersOf(card), localize);
  });
}

export async function showParty(showing: Showing): Promise<void> {
  if (game.user.isGM) return revealFor(showing);
  await announce(gamemasters(), [{ key: "KEENEARS.Card.showing" }], {
    showing: stamped(showingFormat, showing),
  });
  if (!game.users.activeGM) notify("info", localize("KEENEARS.Request.noGM"));
}

/** The author's character must have made the find, and the GM must have told them of it. */
function mayShow(user: User | null | undefined, { card: id, find }: Showing): boolean {
  const message = game.messages.get(id);
  const card = message && cardOf(message).value;
  if (!user || !card || card.undone) return false;
  const finders = card.checks.flatMap((check) => findersOf(check, find));
  const wasTold = toldBy(id)
    .map(toldOf)
    .some((told) => told?.users?.includes(idOf(user)) && told.marks?.some((mark) => mark.find === find));
  return (
    wasTold && finders.some(({ actorUuid }) => actorByUuid(actorUuid)?.testUserPermission(user, "OWNER"))
  );
}

export async function answerShowing(message: ChatMessage): Promise<void> {
  const raw = flagOf(message, "showing");
  const showing =
    raw === undefined || !game.user.isActiveGM ? undefined : readStored(showingFormat, raw).value;
  if (!showing || !mayShow(message.author, showing)) return;
  await revealFor(showing);
  await answerTo(message.delete());
}
