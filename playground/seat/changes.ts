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
import { documentByUuid, scenes, TokenDocument } from "./scenes.js";
import { registered } from "./settings.js";
import { refreshSheets } from "./sheets.js";
import { notifyOf } from "./sidebar.js";
import { strict, strictTree } from "./strict.js";
import { users } from "./users.js";

function documentOf({ type, id, sceneId }: LoggedWrite): BaseDocument | null | undefined {
  if (type === "ChatMessage") return messages.get(id);
  if (type === "Actor") return sceneId ? scenes.get(sceneId)?.tokens.get(id)?.actor : actors.get(id);
  return documentByUuid(sceneId ? `Scene.${sceneId}.${type}.${id}` : `${type}.${id}`);
}

/** Applies a write that the page has accepted. Its hook fires on every client, before the writer's promise resolves. */
export function applyChange(write: LoggedWrite): void {
  const { type, action, id, data, options = {}, movement, user } = write;
  const earlier = documentOf(write);
  const earlierTime = world.worldTime;
  applyWrite(world, write);

  if (type === "Setting") return registered.get(id)?.onChange?.(data.value);
  if (type === "Clock") {
    showClock();
    // Types: the hook's options are "passed from the requesting client".
    return void callAll("updateWorldTime", world.worldTime, world.worldTime - earlierTime, options, user);
  }
  const document = earlier ?? documentOf(write);
  if (!document) return;
  if (document instanceof TokenDocument && movement) document.animateFrom(movement.origin);

  if (document instanceof ChatMessage) {
    showMessage(id);
    if (action === "create") {
      playSounds(document);
      notifyOf(id);
    }
  } else if (type !== "Scene") redraw();
  if (document instanceof Actor) refreshSheets(document);
  if (document instanceof TokenDocument && (movement || action === "create")) {
    fireRegionEvents(document, movement, users.get(user));
  }
  refreshHud(document);
  // Types: Hooks.UpdateDocument, CreateDocument and DeleteDocument.
  callAll(
    `${action}${type}`,
    document,
    ...(action === "update" ? [{ ...data, _id: document.id }] : []),
    {},
    user,
  );
  if (!movement) return;
  // API: hookEvents.moveToken, on every client. That it follows updateToken is assumed.
  callAll(
    "moveToken",
    document,
    strictTree("movement", clone(movement)),
    strict("operation", {}),
    users.get(user),
  );
}
