/** The tool buttons and the clock, around the map. */
import { find, iconButton } from "../dom.js";
import type { Data } from "../world/types.js";
import { board, fit } from "./camera.js";
import { send } from "./document.js";
import { callAll } from "./hooks.js";
import { label } from "./i18n.js";
import { world } from "./link.js";
import { view } from "./scenes.js";
import { SettingsDialog } from "./settings-dialog.js";
import { me } from "./users.js";

/** Types: SceneControls.Tool. That the token group is called `tokens` is assumed. */
type Tool = {
  title: string;
  icon: string;
  order?: number;
  visible?: boolean;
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

function toggleConfiguring({ currentTarget }: Event): void {
  (currentTarget as Element).ariaPressed = String(board.classList.toggle("configuring"));
}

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
      title: "Configure: click a door, token, tile or region",
      icon: "fa-solid fa-pen-ruler",
      visible: me.isGM,
      onChange: toggleConfiguring,
    },
  };
  callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
  for (const [name, tool] of Object.entries(tools).sort(([, a], [, b]) => (a.order ?? 0) - (b.order ?? 0))) {
    if (tool.visible === false) continue;
    const button = iconButton(label(tool.title), tool.icon, (event) => tool.onChange?.(event, true));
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
