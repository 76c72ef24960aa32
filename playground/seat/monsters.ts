/** Monsters that a GM drops on the map. An exported scene brings tokens but no actors, and so nothing to hear. */
import { monster, tokenAt } from "../world/builders.js";
import { newId } from "../world/ids.js";
import { valueAt } from "../world/merge.js";
import { placeAround, placeBehindDoor } from "../world/placement.js";
import { gameSystem } from "../world/systems.js";
import { actors } from "./actors.js";
import { centre } from "./camera.js";
import { send } from "./document.js";
import { setup } from "./link.js";
import { view, type Scene, type TokenDocument } from "./scenes.js";

export const droppedMonsters = (): TokenDocument[] =>
  view.scene?.tokens.filter((token) => valueAt(token.flags, "playground.dropped")) ?? [];

/** Puts it behind the door that the first selected token stands at, or else in the middle of the view. */
export async function dropMonster(scene: Scene, name: string): Promise<{ isBehindDoor: boolean }> {
  const [listener] = view.selected;
  const behindDoor = listener && placeBehindDoor(scene._source, listener.getCenterPoint(listener._source));
  const spot = behindDoor ?? placeAround(scene._source, centre(), 1)[0] ?? centre();

  // With no creature type to contradict it, the name alone says what the monster is.
  const actor = { ...monster(newId()), name, type: gameSystem(setup.system).monsterType, system: {} };
  const token = {
    ...tokenAt(newId(), actor, spot, scene.grid),
    elevation: listener?._source.elevation ?? 0,
    level: listener?._source.level,
    flags: { playground: { dropped: true } },
  };
  await send({ type: "Actor", action: "create", id: actor._id, data: actor });
  await scene.createEmbeddedDocuments("Token", [token]);
  return { isBehindDoor: behindDoor !== undefined };
}

export async function removeMonster(token: TokenDocument): Promise<void> {
  await token.actor?.sheet.close();
  await token.delete();
  await actors.get(token._source.actorId)?.delete();
}
