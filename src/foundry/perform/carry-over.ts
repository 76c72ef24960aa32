import { eventsCarriedOver, type OldFinds } from "../../checks/card/carry-over.js";
import { objectOf } from "../../checks/storage/secrets.js";
import { actorByUuid, idOf, playersOf } from "../documents.js";
import { snapshotOf } from "../snapshot/index.js";
import { allCards } from "../storage/cards.js";
import { writeFlags } from "../storage/flags.js";
import { historiesOf } from "../storage/history.js";
import { remembersSecrets, secretsFlag, storedSecrets } from "../storage/secrets.js";
import { toldOf } from "../storage/told.js";
import { takeTurn } from "../storage/turns.js";
import { doorsFlag } from "./noted-doors.js";

function oldFindsOn(scene: Scene): OldFinds {
  const cards = allCards().flatMap(({ message, card: { scene: id, remembered, undone, pending } }) =>
    id === scene.id && remembered && (!undone || pending.writes.length)
      ? [{ id: idOf(message), remembered }]
      : [],
  );
  const histories = historiesOf(scene).flatMap(([key, { value: history }]) => {
    const who = (game.actors.get(key) ?? scene.tokens.get(key)?.actor)?.uuid;
    return who && history ? [{ who, history }] : [];
  });
  const whispers = game.messages.contents.flatMap((message) => {
    const { check: card = "", users = [], finds = [] } = toldOf(message) ?? {};
    const isOwned = (uuid: string): boolean =>
      playersOf(actorByUuid(uuid)).some((user) => users.includes(idOf(user)));
    return finds
      .filter((find) => find.scene === scene.id)
      .map(({ object }) => ({ card, object, actorUuids: histories.map(({ who }) => who).filter(isOwned) }));
  });
  return { cards, histories, whispers };
}

/** For a caller that already has its turn. Once a scene remembers any secret, it has all that its cards knew. */
export async function carryOverFinds(scene: Scene): Promise<void> {
  if (remembersSecrets(scene) || storedSecrets(scene).fault) return;
  const events = eventsCarriedOver(snapshotOf(scene), oldFindsOn(scene));
  if (events.size)
    await writeFlags(scene, {
      ...secretsFlag(scene, events),
      ...doorsFlag(scene, [...events.keys()].map(objectOf)),
    });
}

export async function carryOverAllFinds(): Promise<void> {
  if (!game.user.isActiveGM) return;
  for (const scene of game.scenes.filter((one) => historiesOf(one).length > 0))
    await takeTurn(() => carryOverFinds(scene));
}
