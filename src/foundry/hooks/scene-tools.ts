import { openCounters } from "../apps/counters.js";
import { openParty } from "../apps/party.js";
import { openPreparation } from "../apps/preparation/index.js";
import { isShading, toggleShading } from "../apps/shading.js";
import { startInRoom } from "../apps/start.js";
import { safely } from "../report.js";
import { requireScene } from "../canvas/view.js";

const tools = [
  { name: "keenEarsRoom", title: "KEENEARS.Scope.tool", icon: "magnifying-glass", open: () => startInRoom() },
  { name: "keenEarsParty", title: "KEENEARS.Party.tool", icon: "users", open: openParty },
  {
    name: "keenEarsPreparation",
    title: "KEENEARS.Preparation.tool",
    icon: "door-closed",
    open: () => openPreparation(requireScene()),
  },
  {
    name: "keenEarsCounters",
    title: "KEENEARS.History.tool",
    icon: "list-ol",
    open: () => openCounters(requireScene()),
  },
];

/** The GM's windows, and the shading, among the token tools. */
export function addSceneTools(controls: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  const existing = controls.tokens?.tools;
  if (!existing || !game.user.isGM) return;
  for (const { name, title, icon, open } of tools) {
    existing[name] = {
      name,
      title,
      icon: `fa-solid fa-${icon}`,
      order: Object.keys(existing).length + 1,
      button: true,
      onChange: () => safely(open),
    };
  }
  existing.keenEarsSearched = {
    name: "keenEarsSearched",
    title: "KEENEARS.Shading.tool",
    icon: "fa-solid fa-map",
    order: Object.keys(existing).length + 1,
    toggle: true,
    active: isShading(),
    onChange: (_event, active) => safely(() => toggleShading(active)),
  };
}
