import { clone } from "../world/merge.js";
import type { LoggedWrite } from "../world/types.js";
import { applyWrite } from "../world/writes.js";
import { Actor, actors } from "./actors.js";
import { redraw } from "./board.js";
import { ChatMessage, messages, playSounds, showMessage } from "./chat.js";
import { showClock } from "./controls.js";
import type { BaseDocument } from "./document.js";
import { callAll } from "./hooks.js";
import { refreshHud } from "./hud.js";
import { world } from "./link.js";
import { fireRegionEvents } from "./region-events.js";
import { followScene } from "./scene-life.js";
import { documentByUuid, Scene, scenes, TokenDocument } from "./scenes.js";
import { registered } from "./settings.js";
import { refreshSheets } from "./sheets.js";
import { notifyOf } from "./sidebar.js";
import { strictTree } from "./strict.js";
import { users } from "./users.js";

function documentOf({ type, id, sceneId, regionId }: LoggedWrite): BaseDocument | null | undefined {
  if (type === "ChatMessage") return messages.get(id);
  if (type === "Actor") return sceneId ? scenes.get(sceneId)?.tokens.get(id)?.actor : actors.get(id);
  if (regionId) return scenes.get(sceneId)?.regions.get(regionId)?.behaviors.get(id);
  return documentByUuid(sceneId ? `Scene.${sceneId}.${type}.${id}` : `${type}.${id}`);
}

/**
 * Applies an operation that the page has accepted. Its hooks fire on every client, before the writer's promise resolves.
 * Assumed: all of its documents have changed before the first hook fires.
 */
export function applyChanges(writes: LoggedWrite[]): void {
  const earlierTime = world.worldTime;
  const changes = writes.map((write) => {
    const earlier = documentOf(write);
    applyWrite(world, write);
    const document = earlier ?? documentOf(write);
    if (document instanceof TokenDocument && write.movement) document.animateFrom(write.movement.origin);
    return { write, document };
  });
  if (writes.some(({ type, sceneId }) => sceneId || type === "Actor")) redraw();

  for (const { write, document } of changes) {
    const { type, id, data, options = {}, user } = write;
    if (type === "Setting") registered.get(id)?.onChange?.(data.value);
    else if (type === "Clock") {
      showClock();
      // Types: the hook's options are "passed from the requesting client".
      callAll("updateWorldTime", world.worldTime, world.worldTime - earlierTime, options, user);
    } else if (document) announce(document, write);
  }
}

function announce(document: BaseDocument, write: LoggedWrite): void {
  const { type, action, id, data, options = {}, movement, user } = write;
  if (document instanceof ChatMessage) {
    showMessage(id);
    if (action === "create") {
      playSounds(document);
      notifyOf(id);
    }
  }
  if (document instanceof Scene) followScene(document, action);
  if (document instanceof Actor) refreshSheets(document);
  if (document instanceof TokenDocument && (movement || action === "create")) {
    fireRegionEvents(document, movement, users.get(user));
  }
  refreshHud(document);
  // Types: Hooks.UpdateDocument, CreateDocument and DeleteDocument.
  const changed = action === "update" ? [{ ...data, _id: document.id }] : [];
  callAll(`${action}${type}`, document, ...changed, options, user);
  // API: hookEvents.moveToken, on every client. That it follows updateToken is assumed. Any module may add to the
  // options, so they are not strict.
  if (movement)
    callAll("moveToken", document, strictTree("movement", clone(movement)), options, users.get(user));
}
