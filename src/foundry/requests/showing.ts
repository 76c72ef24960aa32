import { secretWrites, withWrites } from "../../checks/kinds/writes.js";
import { showing } from "../../checks/secrets/changes.js";
import { isToldTo } from "../../checks/secrets/knowledge.js";
import type { Secret } from "../../checks/secrets/secret.js";
import { readStored, stamped } from "../../checks/storage/format.js";
import { type Showing, showingFormat } from "../../checks/storage/showing.js";
import { actorByUuid } from "../documents.js";
import { localize } from "../language.js";
import { reviseCardNow } from "../perform/revise.js";
import { changeSecrets } from "../perform/secrets.js";
import { notify } from "../report.js";
import { secretsOf } from "../snapshot/secrets.js";
import { cardOf, isUnfinished } from "../storage/cards.js";
import { flagOf } from "../storage/flags.js";
import { announce, gamemasters } from "../storage/messages.js";
import { answerTo } from "../storage/queue.js";
import { takeTurn } from "../storage/turns.js";

// A player cannot change the map, so Show the party is a whisper to the GMs, on which the active one's client acts.

/** What a wish is for, of all that its author has found and been told of. */
function toBeShown(user: User, { card, find, scene: given }: Showing): [Scene, Secret] | undefined {
  const message = game.messages.get(card);
  const scene = game.scenes.get(given ?? (message && cardOf(message).value?.scene) ?? "");
  const secret = [...(scene ? secretsOf(scene).values() : [])].find(
    (one) => [one.id, one.thing.id].includes(find) && mayShow(user, one),
  );
  return scene && secret && [scene, secret];
}

export function mayShow(user: User, secret: Secret): boolean {
  const own = secret.foundBy.filter((uuid) => actorByUuid(uuid)?.testUserPermission(user, "OWNER"));
  return secret.state !== "shown" && own.length > 0 && isToldTo(secret, own);
}

/** It stands on the card that told of the find while that is there, so that its Undo takes it back. */
async function show(user: User, wish: Showing): Promise<void> {
  const [scene, secret] = toBeShown(user, wish) ?? [];
  if (!scene || !secret) return;
  const message = secret.events.some(({ by }) => by === wish.card) ? game.messages.get(wish.card) : undefined;
  if (!message) return changeSecrets(scene, [showing(secret.id)]);
  await reviseCardNow(message, (card) => withWrites(card, ...secretWrites([showing(secret.id)])));
}

export async function showParty(wish: Showing): Promise<void> {
  if (game.user.isGM) return takeTurn(() => show(game.user, wish));
  await announce(gamemasters(), [{ key: "KEENEARS.Card.showing" }], {
    showing: stamped(showingFormat, wish),
  });
  if (!game.users.activeGM) notify("info", localize("KEENEARS.Request.noGM"));
}

/** The request goes once there is nothing more to show. It waits for a card that has writes to retry. */
async function answerShowing(request: ChatMessage): Promise<void> {
  const wish = readStored(showingFormat, flagOf(request, "showing")).value;
  const message = wish && game.messages.get(wish.card);
  const waits = (): boolean => message !== undefined && isUnfinished(message);
  if (wish && request.author && !waits()) await show(request.author, wish);
  if (wish && !waits()) await answerTo(request.delete());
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
