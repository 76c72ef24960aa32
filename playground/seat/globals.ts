/** All of Foundry that a module can reach. */
import { escapeHTML } from "../dom.js";
import { teleportsByAction } from "../world/movement.js";
import { Actor, actors, actorTypes } from "./actors.js";
import { ApplicationV2 } from "./application.js";
import { canvas } from "./canvas.js";
import { ChatMessage, messages } from "./chat.js";
import { Collection } from "./collection.js";
import { advance, controls } from "./controls.js";
import { canvasConfig, DoorControl } from "./door-control.js";
import { Hooks } from "./hooks.js";
import { format, has, lang, localize } from "./i18n.js";
import { keybindings } from "./keybindings.js";
import { isV14, setup, world } from "./link.js";
import { notifications } from "./notifications.js";
import { packs } from "./packs.js";
import { pixi } from "./pixi.js";
import { dataModels, NumberField, RegionBehaviorType, StringField } from "./regions.js";
import { Roll } from "./roll.js";
import { createScene } from "./scene-life.js";
import { combats, fromUuidSync, scenes } from "./scenes.js";
import { settings } from "./settings.js";
import { chat, sidebar } from "./sidebar.js";
import { strict, strictTree } from "./strict.js";
import { loadTemplates, renderTemplate } from "./templates.js";
import { me, users } from "./users.js";

const foundry = strictTree("foundry", {
  utils: { escapeHTML },
  applications: { api: { ApplicationV2 }, handlebars: { loadTemplates, renderTemplate } },
  canvas: { containers: { DoorControl } },
  data: { fields: { NumberField, StringField }, regionBehaviors: { RegionBehaviorType } },
});

const actions = Object.entries(teleportsByAction).map(([name, teleport]) => [
  name,
  strict(`CONFIG.Token.movement.actions.${name}`, { teleport }),
]);

const CONFIG = strict("CONFIG", {
  Canvas: strict("CONFIG.Canvas", canvasConfig),
  Token: strict("CONFIG.Token", {
    movement: strict("CONFIG.Token.movement", { actions: Object.fromEntries(actions) }),
  }),
  RegionBehavior: strict("CONFIG.RegionBehavior", { dataModels, typeIcons: {} }),
});

export function installGlobals({ id, version }: { id: string; version: string }): void {
  const module = strict("Module", { id, version, active: true, api: undefined });
  // Types: Game#modules, which also holds those that are installed and not active.
  const others = Object.entries(setup.modules ?? {}).map(([id, active]) => strict("Module", { id, active }));
  const game = strictTree("game", {
    user: me,
    users,
    actors,
    scenes,
    messages,
    combats,
    packs,
    documentTypes: { Actor: actorTypes },
    settings,
    keybindings,
    i18n: { lang, localize, format, has },
    time: {
      get worldTime() {
        return world.worldTime;
      },
      advance,
    },
    system: { id: setup.system, version: "1.0.0" },
    release: { generation: setup.generation },
    version: isV14 ? "14.363" : "13.351",
    modules: new Collection("game.modules", () => [module, ...others]),
  });
  const ui = strictTree("ui", { notifications: { ...notifications }, sidebar, chat });
  Object.assign(ui, { controls: strict("ui.controls", { controls }) });
  const Scene = strict("Scene", { create: createScene });
  Object.assign(window, { Actor: strict("Actor", { create: Actor.create }), Scene });
  Object.assign(window, { game, canvas, ui, CONFIG, foundry, Hooks, Roll, ChatMessage, fromUuidSync });
  Object.defineProperty(window, "PIXI", { get: pixi, configurable: true });
}

/** The user and the world's documents do not exist yet during `init` and `i18nInit` (types: Game). */
export function withoutDocuments(run: () => void): void {
  const game = Reflect.get(window, "game") as object;
  const late = ["user", "users", "actors", "scenes", "messages", "combats"];
  const kept = Object.entries(game).filter(([key]) => late.includes(key));
  for (const [key] of kept) Reflect.deleteProperty(game, key);
  run();
  Object.assign(game, Object.fromEntries(kept));
}
