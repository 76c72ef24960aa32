import { checksAlong, isWatched, withHelmetAfter } from "../../checks/moves/triggers.js";
import { type Trail, walkOf } from "../../checks/scene/walk.js";
import { missingFor } from "../requirements.js";
import { heightsOn } from "../snapshot/heights.js";
import { snapshotOf } from "../snapshot/index.js";
import { type Movement, moveOf, noteMove, passesAnything } from "../snapshot/moves.js";
import { isPartyToken } from "../snapshot/party.js";
import { placedBy } from "../snapshot/placed.js";
import { scaleOn } from "../snapshot/scale.js";
import { profileOf } from "../snapshot/sheet.js";
import { isBareheaded, reviseHistories } from "../storage/history.js";
import { currentSettings } from "../storage/settings.js";
import { takeTurn } from "../storage/turns.js";
import { makeUnasked } from "./arrivals.js";

/** Kept only while this page is. Without one, a token steps back along its last move alone. */
const trails = new WeakMap<TokenDocument, Trail>();

async function makeChecks(scene: Scene, token: TokenDocument, movement: Movement): Promise<void> {
  const [scale, earlier] = [scaleOn(scene), trails.get(token)];
  const walk = walkOf(scale, moveOf(token, movement), earlier);
  trails.set(token, walk.trail);
  if (!passesAnything(scene, scale, walk.legs)) return;
  const walkers = placedBy(token).filter((placed) => {
    const { character: values, conditions } = profileOf(placed.actor);
    return isWatched(currentSettings(), { party: placed.party, animal: placed.animal, values, conditions });
  });
  if (!walkers.length) return;

  // Working out the floors reads every wall, so it is left until now.
  const heights = heightsOn(scene);
  const { legs } = walkOf(scale, moveOf(token, movement, heights), earlier);
  await takeTurn(() => makeUnasked(scene, checksAlong(snapshotOf(scene, walkers, heights), legs)));
}

async function putHelmetsOn(scene: Scene, token: TokenDocument, movement: Movement): Promise<void> {
  const keys = placedBy(token).flatMap(({ key }) => (isBareheaded(scene, key) ? [key] : []));
  if (!keys.length) return;
  const move = moveOf(token, movement, heightsOn(scene));
  await takeTurn(() =>
    reviseHistories(scene, (history, key) =>
      keys.includes(key) ? withHelmetAfter(history, scaleOn(scene), move) : history,
    ),
  );
}

export async function followMove(token: TokenDocument, movement: Movement): Promise<void> {
  const scene = token.parent;
  if (!game.user.isGM || !scene || missingFor("movement").length) return;
  noteMove(token, movement);
  if (!game.user.isActiveGM || !isPartyToken(token)) return;
  await makeChecks(scene, token, movement);
  await putHelmetsOn(scene, token, movement);
}
