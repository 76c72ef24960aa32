import { api } from "./foundry/api.js";
import { recoverClock } from "./foundry/card-clock.js";
import { followClock } from "./foundry/clock.js";
import { MODULE_ID } from "./foundry/flags.js";
import { liftLockouts } from "./foundry/ledgers.js";
import { registerRegionBehavior } from "./foundry/region.js";
import { safely } from "./foundry/report.js";
import { ifSupported, warnOfShortfalls } from "./foundry/requirements.js";
import { registerSettings } from "./foundry/settings.js";
import { drawMessage } from "./foundry/ui/chat-messages.js";
import { extendDoorControl, registerListenKey } from "./foundry/ui/door-control.js";
import { extendHud } from "./foundry/ui/hud.js";
import { refreshPanels } from "./foundry/ui/panel.js";
import { registerPathsMenu } from "./foundry/ui/paths.js";
import { extendConfig } from "./foundry/ui/preparation/config.js";
import { addSceneTools } from "./foundry/ui/scene-tools.js";
import { addHeaderControl, addSheetField, refreshSheetFields } from "./foundry/ui/sheet/field.js";
import { welcome } from "./foundry/welcome.js";

Hooks.once("init", () => {
  game.modules.get(MODULE_ID).api = api;
  registerSettings(() => {
    refreshSheetFields();
    refreshPanels();
  });
  ifSupported("doors", extendDoorControl);
  ifSupported("keys", registerListenKey);
  ifSupported("regions", registerRegionBehavior);
  ifSupported("windows", registerPathsMenu);
});

Hooks.once("ready", () => {
  safely(warnOfShortfalls);
  safely(recoverClock);
  safely(welcome);
});

Hooks.on("renderChatMessageHTML", (message, element) => safely(() => drawMessage(message, element)));
Hooks.on("getSceneControlButtons", (controls) => safely(() => addSceneTools(controls)));

Hooks.on("renderTokenHUD", (hud, element) => safely(() => extendHud(hud.document, element)));
Hooks.on("renderTileHUD", (hud, element) => safely(() => extendHud(hud.document, element)));

Hooks.on("renderWallConfig", (sheet, element) => safely(() => extendConfig(sheet, element)));
Hooks.on("renderTokenConfig", (sheet, element) => safely(() => extendConfig(sheet, element)));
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
Hooks.on("updateWall", (wall, changes) => safely(() => liftLockouts(wall, changes)));
Hooks.on("updateActor", refreshPanels);
Hooks.on("updateScene", refreshPanels);
