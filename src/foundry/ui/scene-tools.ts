import { safely } from "../report.js";
import { requireScene } from "../scenes.js";
import { openCounters } from "./counters.js";
import { openPreparation } from "./preparation/window.js";
import { openParty } from "./sheet/party.js";

const tools = [
  { name: "Party", icon: "users", open: openParty },
  { name: "Preparation", icon: "door-closed", open: () => openPreparation(requireScene()) },
  { name: "Counters", icon: "list-ol", open: () => openCounters(requireScene()) },
];

/** The GM's three windows, among the token tools. */
export function addSceneTools(controls: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  const existing = controls.tokens?.tools;
  if (!existing || !game.user.isGM) return;
  for (const { name, icon, open } of tools) {
    existing[`keenEars${name}`] = {
      name: `keenEars${name}`,
      title: `KEENEARS.${name}.tool`,
      icon: `fa-solid fa-${icon}`,
      order: Object.keys(existing).length + 1,
      button: true,
      onChange: () => safely(open),
    };
  }
}
