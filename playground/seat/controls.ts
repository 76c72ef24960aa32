/** The tool buttons and the clock, around the map. */
import { find, iconButton } from "../dom.js";
import type { Data } from "../world/types.js";
import { board, fit } from "./camera.js";
import { send } from "./document.js";
import { callAll } from "./hooks.js";
import { label } from "./i18n.js";
import { world } from "./link.js";
import { MonsterDialog } from "./monster-dialog.js";
import { view } from "./scenes.js";
import { SettingsDialog } from "./settings-dialog.js";
import { me } from "./users.js";

/** Types: SceneControls.Tool. That the token group is called `tokens` is assumed. */
type Tool = {
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?(event: Event, active: boolean): unknown;
};

/**
 * The clock is a world setting, so only a GM moves it, forwards or back (types: GameTime#advance). What is written
 * is the new time as this client reckons it, so one writer can overwrite another (assumed).
 */
export async function advance(seconds: number, options?: Data): Promise<number> {
  const data = { worldTime: world.worldTime + seconds };
  await send({ type: "Clock", action: "update", id: "core.time", data, options });
  return world.worldTime;
}

export function showClock(): void {
  const day = Math.floor(world.worldTime / 86_400) + 1;
  const time = new Date(world.worldTime * 1000).toISOString().slice(11, 19);
  find(document, "#clock").textContent = `Day ${day}, ${time}`;
}

/** Assumed: a click flips a toggle's `active` and then calls `onChange`, which is not called for its first state. */
function toolButton(tool: Tool): HTMLElement {
  const button = iconButton(label(tool.title), tool.icon, (event) => {
    if (!tool.toggle) return tool.onChange?.(event, true);
    tool.active = !tool.active;
    button.ariaPressed = String(tool.active);
    return tool.onChange?.(event, tool.active);
  });
  if (tool.toggle) button.ariaPressed = String(tool.active ?? false);
  return button;
}

/** Types: SceneControls#controls. */
export const controls: Record<string, { name: string; tools: Record<string, Tool> }> = {};

export function showControls(): void {
  const tools: Record<string, Tool> = {
    fit: {
      title: "Fit the map",
      icon: "fa-solid fa-expand",
      onChange: () => view.scene && fit(view.scene._source),
    },
    settings: {
      title: "Game Settings",
      icon: "fa-solid fa-gears",
      onChange: () => new SettingsDialog().render(true),
    },
    configure: {
      title: "Configure: click a door, token, tile, sound or region",
      icon: "fa-solid fa-pen-ruler",
      visible: me.isGM,
      toggle: true,
      onChange: (_event, active) => board.classList.toggle("configuring", active),
    },
    monster: {
      title: "Drop a monster",
      icon: "fa-solid fa-dragon",
      visible: me.isGM,
      onChange: () => new MonsterDialog().render(true),
    },
  };
  controls.tokens = { name: "tokens", tools };
  callAll("getSceneControlButtons", controls);
  for (const [name, tool] of Object.entries(tools).sort(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0))) {
    if (tool.visible === false) continue;
    const button = toolButton(tool);
    button.dataset.tool = name;
    find(document, "#scene-controls").append(button);
  }

  find(document, "#user-name").textContent = me.name ?? "";
  showClock();
  if (!me.isGM) return;
  find(document, "#status").append(
    iconButton("Advance one minute", "fa-solid fa-forward-step", () => advance(60)),
    iconButton("Advance ten minutes", "fa-solid fa-forward-fast", () => advance(600)),
  );
}
