import { checksOnMove, isWatched, withHelmetAfter } from "../../checks/moves/triggers.js";
import { areaPassed } from "../../checks/moves/walk.js";
import { performUnasked } from "../perform/index.js";
import { missingFor } from "../requirements.js";
import { heightsOn } from "../snapshot/heights.js";
import { snapshotOf } from "../snapshot/index.js";
import { hidesAnythingIn, moveOf, type Movement } from "../snapshot/moves.js";
import { isPartyToken } from "../snapshot/party.js";
import { placedBy } from "../snapshot/placed.js";
import { scaleOn } from "../snapshot/scale.js";
import { profileOf } from "../snapshot/sheet.js";
import { isBareheaded, reviseHistories } from "../storage/history.js";
import { currentSettings } from "../storage/settings.js";
import { takeTurn } from "../storage/turns.js";

async function makeChecks(scene: Scene, token: TokenDocument, movement: Movement): Promise<void> {
  const area = areaPassed(scaleOn(scene), moveOf(token, movement));
  if (!area || !hidesAnythingIn(scene, area)) return;
  const walkers = placedBy(token).filter((placed) => {
    const { character: values, conditions } = profileOf(placed.actor);
    return isWatched(currentSettings(), { party: placed.party, animal: placed.animal, values, conditions });
  });
  if (!walkers.length) return;

  const heights = heightsOn(scene);
  const move = moveOf(token, movement, heights);
  await takeTurn(async () => {
    for (const spec of checksOnMove(snapshotOf(scene, walkers, heights), move))
      await performUnasked(scene, spec);
  });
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
  if (!game.user.isActiveGM || !scene || !isPartyToken(token) || missingFor("movement").length) return;
  await makeChecks(scene, token, movement);
  await putHelmetsOn(scene, token, movement);
}
