import type { View } from "../../checks/self-test/world.js";
import { selectedTokens } from "../canvas/view.js";
import { idOf } from "../documents.js";
import { levelInView, onLevel } from "../v14.js";
import { until } from "./waiting.js";

/** A large map may take so long to load. */
const LOADING_MS = 30_000;

export const currentView = (): View => ({
  scene: canvas.scene?.id ?? undefined,
  level: levelInView(),
  selected: selectedTokens().map(idOf),
  sidebarExpanded: ui.sidebar?.expanded === true,
  sidebarTab: ui.sidebar?.tabGroups.primary,
});

export const whenLoaded = (): Promise<boolean> => until(() => !canvas.loading, LOADING_MS);

/** Foundry refuses to change the scene while it is loading one. It puts the pan and zoom back by itself. */
export async function viewScene(scene: Scene, level?: string): Promise<void> {
  await whenLoaded();
  if (canvas.scene?.id === scene.id) return;
  const viewable: { view(options: object): Promise<unknown> } = scene;
  let isOver = false;
  const viewing = viewable.view(onLevel(level)).finally(() => (isOver = true));
  await Promise.race([viewing, until(() => isOver, LOADING_MS)]);
  await whenLoaded();
}

export async function restoreScene({ scene: id = "", level, selected }: View): Promise<void> {
  const scene = game.scenes.get(id);
  if (!scene) return;
  await viewScene(scene, level);
  for (const token of selected) scene.tokens.get(token)?.object?.control({ releaseOthers: false });
}

export function restoreSidebar({ sidebarExpanded, sidebarTab }: View): void {
  const { sidebar } = ui;
  if (sidebarTab && sidebar?.tabGroups.primary !== sidebarTab) sidebar?.changeTab(sidebarTab, "primary");
  if (sidebar?.expanded === sidebarExpanded) return;
  if (sidebarExpanded) sidebar?.expand();
  else sidebar?.collapse();
}
