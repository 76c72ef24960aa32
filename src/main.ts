import { api } from "./foundry/api/index.js";
import { registerSelfTestMenu } from "./foundry/api/self-test.js";
import { refreshApps } from "./foundry/apps/application.js";
import { registerPathsMenu } from "./foundry/apps/paths/index.js";
import { dropGraphics, refreshLayers } from "./foundry/canvas/layers.js";
import { drawMessage } from "./foundry/chat/draw.js";
import { settleRules } from "./foundry/chat/new-rules.js";
import { welcome } from "./foundry/chat/welcome.js";
import { checkArrivals } from "./foundry/hooks/arrivals.js";
import { followClock } from "./foundry/hooks/clock.js";
import { extendConfig } from "./foundry/hooks/config.js";
import { extendDoorControl, forgetHoveredDoor } from "./foundry/hooks/door-control.js";
import { followOpening } from "./foundry/hooks/doors.js";
import { extendHud } from "./foundry/hooks/hud.js";
import { registerKeys } from "./foundry/hooks/keys.js";
import { followMove } from "./foundry/hooks/movement.js";
import { registerRegionBehavior } from "./foundry/hooks/region.js";
import { addSceneTools } from "./foundry/hooks/scene-tools.js";
import { followHand, watchSecrets } from "./foundry/hooks/secrets.js";
import { addHeaderControl, addSheetField, refreshSheetFields } from "./foundry/hooks/sheet.js";
import { carryOverAllFinds } from "./foundry/perform/carry-over.js";
import { showIfUrgent } from "./foundry/perform/index.js";
import { noteAllDoors } from "./foundry/perform/noted-doors.js";
import { safely } from "./foundry/report.js";
import { answerUnasked } from "./foundry/requests/answer-unasked.js";
import { answerShowings } from "./foundry/requests/showing.js";
import { ifSupported, warnOfShortfalls } from "./foundry/requirements.js";
import { offerToClearUp } from "./foundry/self-test/clear-up.js";
import { noteArrivalOf } from "./foundry/storage/cards.js";
import { MODULE_ID } from "./foundry/storage/flags.js";
import { restoreOverwritten } from "./foundry/storage/history-writes.js";
import { anchorHistories } from "./foundry/storage/history.js";
import { registerSettings } from "./foundry/storage/settings.js";
import { noteReload, noteRevision } from "./foundry/storage/turns.js";

/** What a player has asked of the GM may have waited for this client to become the one that answers. */
function answerPlayers(): void {
  safely(answerUnasked);
  safely(answerShowings);
}

Hooks.once("init", () => {
  game.modules.get(MODULE_ID).api = api;
  registerSettings({
    onRulesChanged() {
      refreshSheetFields();
      refreshApps();
    },
    onAnswersChanged: answerPlayers,
  });
  ifSupported("doors", extendDoorControl);
  ifSupported("keys", registerKeys);
  ifSupported("regions", registerRegionBehavior);
  ifSupported("windows", registerPathsMenu);
  ifSupported("windows", registerSelfTestMenu);
});

Hooks.once("ready", () => {
  safely(warnOfShortfalls);
  safely(noteReload);
  safely(anchorHistories);
  safely(() => settleRules().then(welcome));
  safely(noteAllDoors);
  safely(carryOverAllFinds);
  safely(watchSecrets);
  safely(checkArrivals);
  safely(offerToClearUp);
  answerPlayers();
});

Hooks.on("renderChatMessageHTML", (message, element) => safely(() => drawMessage(message, element)));
Hooks.on("getSceneControlButtons", (controls) => safely(() => addSceneTools(controls)));

Hooks.on("renderTokenHUD", (hud, element) => safely(() => extendHud(hud.document, element)));
Hooks.on("renderTileHUD", (hud, element) => safely(() => extendHud(hud.document, element)));

Hooks.on("renderWallConfig", (sheet, element) => safely(() => extendConfig(sheet, element)));
Hooks.on("renderTokenConfig", (sheet, element) => safely(() => extendConfig(sheet, element)));
Hooks.on("renderRegionConfig", (sheet, element) => safely(() => extendConfig(sheet, element)));
Hooks.on("renderTileConfig", (sheet, element) => safely(() => extendConfig(sheet, element)));

// On a re-render, a first-generation sheet passes only its inner form, so both use the whole window.
Hooks.on("renderActorSheet", (sheet) =>
  safely(() => addSheetField(sheet, sheet.actor, sheet.element[0] as HTMLElement)),
);
Hooks.on("renderActorSheetV2", (sheet) => safely(() => addSheetField(sheet, sheet.actor, sheet.element)));
Hooks.on("getActorSheetHeaderButtons", (sheet, buttons) =>
  safely(() => addHeaderControl(sheet, sheet.actor, buttons)),
);
// The types give one entry where Foundry's documentation gives the list.
Hooks.on("getHeaderControlsActorSheetV2", (sheet, controls: object) =>
  safely(() => addHeaderControl(sheet, sheet.actor, controls as object[])),
);

Hooks.on("updateWorldTime", (time, delta, options) => safely(() => followClock(time, delta, options)));
Hooks.on("updateWall", (wall, changes) => safely(() => followOpening(wall, changes)));
Hooks.on("updateWall", (wall, changes, _options, user) => safely(() => followHand(wall, changes, user)));
Hooks.on("updateToken", (token, changes, _options, user) => safely(() => followHand(token, changes, user)));
Hooks.on("updateTile", (tile, changes, _options, user) => safely(() => followHand(tile, changes, user)));
Hooks.on("updateRegion", (region, changes, _options, user) =>
  safely(() => followHand(region, changes, user)),
);
Hooks.on("updateScene", (scene) => safely(() => restoreOverwritten(scene)));
Hooks.on("moveToken", (token, movement) => safely(() => followMove(token, movement)));

Hooks.on("userConnected", answerPlayers);
Hooks.on("createChatMessage", noteArrivalOf);
Hooks.on("createChatMessage", noteRevision);
Hooks.on("createChatMessage", (message) => safely(() => showIfUrgent(message)));
Hooks.on("updateChatMessage", noteRevision);
Hooks.on("createChatMessage", answerPlayers);
Hooks.on("updateChatMessage", answerPlayers);
Hooks.on("deleteChatMessage", answerPlayers);

Hooks.on("canvasReady", () => safely(refreshLayers));
Hooks.on("canvasTearDown", () => safely(dropGraphics));
Hooks.on("canvasTearDown", () => forgetHoveredDoor());
Hooks.on("deleteWall", (wall) => forgetHoveredDoor(wall));
