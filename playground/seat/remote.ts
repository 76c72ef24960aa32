/** The handle by which tests work a frame without the pointer: `window.playground`. */
import type { MoveOptions, Stop } from "../world/movement.js";
import type { Data, SceneData } from "../world/types.js";
import { isBusy } from "./activity.js";
import { actors } from "./actors.js";
import { ApplicationV2, detach } from "./application.js";
import { select } from "./board.js";
import { clearChat, place, redrawWalls, type Placed } from "./by-hand.js";
import { centre } from "./camera.js";
import { viewScene } from "./canvas.js";
import { sounds as played } from "./chat.js";
import { heldTimers, setClock } from "./clock.js";
import { openConfig, openPalette } from "./configs.js";
import type { BaseDocument } from "./document.js";
import { submissions } from "./forms.js";
import { rightClick } from "./gestures.js";
import { drawings } from "./interface-group.js";
import { hasHeard } from "./link.js";
import { moveTokens, type Route } from "./moves.js";
import { documentByUuid, scenes, TokenDocument, view } from "./scenes.js";
import type { Sheet } from "./sheets.js";
import { notified } from "./sidebar.js";

function must<T>(found: T | null | undefined, id: string): T {
  if (!found) throw new Error(`There is no "${id}" here.`);
  return found;
}

/** By UUID, or by the id of a token, wall, tile, sound, region or behavior in view. */
function lookUp(id: string): BaseDocument {
  const { tokens, walls, tiles, sounds, regions } = view.scene ?? {};
  const layers = [
    tokens,
    walls,
    tiles,
    sounds,
    regions,
    ...(regions?.map(({ behaviors }) => behaviors) ?? []),
  ];
  return must(layers.find((layer) => layer?.has(id))?.get(id) ?? documentByUuid(id), id);
}

function tokenOf(id: string): TokenDocument {
  const token = lookUp(id);
  if (!(token instanceof TokenDocument)) throw new Error(`"${id}" is no token.`);
  return token;
}

const sceneOf = (id = view.scene?.id): SceneData => must(scenes.get(id), id ?? "scene")._source;

/** The stops are the first token's, and the others keep their places beside it. */
function drag(ids: string[], stops: Stop[], options: MoveOptions): Promise<void> {
  const tokens = ids.map(tokenOf);
  const leader = must(tokens[0], "token")._source;
  const routes = tokens.map((token): Route => {
    const [dx, dy] = [token._source.x - leader.x, token._source.y - leader.y];
    const own = stops.map((stop) => ({ ...stop, x: stop.x + dx, y: stop.y + dy }));
    return { method: "dragging", ...options, token, stops: own };
  });
  return moveTokens(routes);
}

const sheetOf = (id: string): Sheet => must(view.scene?.tokens.get(id)?.actor ?? actors.get(id), id).sheet;

const GENERATED =
  /\b(?:(?=[a-z]*\d)[a-z\d]{16}|[\da-f]{8}-[\da-f-]{27}|\d{13}|(?:app|field)-\d+)\b|z-index: \d+/gi;

/** Chat notifications expire by themselves, so `appearance` lists them apart from the page. */
const PASSING = "#chat-notifications *";

const steady = (line: string): string => line.replace(GENERATED, "*").replace(/\s+/g, " ");

const markupOf = ({ innerHTML }: Element): string => innerHTML.replace(/<time.*?<\/time>/gs, "<time>");

/** The page's markup with what is typed, ticked and focused, less generated ids, times and stacking order. */
function describe(page: Document): string[] {
  const lasting = <T extends Element>(selector: string): T[] => [
    ...page.querySelectorAll<T>(`:is(${selector}):not(${PASSING})`),
  ];
  const controls = lasting<HTMLInputElement>("input, select, textarea");
  const body = page.body.cloneNode(true) as HTMLElement;
  for (const element of body.querySelectorAll(PASSING)) element.remove();
  // A button is held for a moment after a click, which depends only on the time.
  for (const button of body.querySelectorAll("button")) button.removeAttribute("aria-disabled");
  const lines = [
    ...markupOf(body).split(/\s*(?=<[a-z])/),
    ...controls.map(({ name, value, checked }) => `control ${name}: ${value} ${checked ?? ""}`),
    `focus: ${lasting("*").indexOf(page.activeElement as Element)}`,
  ];
  return lines.map(steady);
}

export const remote = {
  isIdle: (serial: number) => hasHeard(serial) && !isBusy(),
  heldTimers,
  setClock,
  select: (...ids: string[]) => select(ids.map((id) => must(view.scene?.tokens.get(id), id))),
  view: (id: string | null, level?: string) =>
    viewScene(id === null ? null : must(scenes.get(id), id), level),
  openHud: (id: string) => rightClick(lookUp(id)),
  openConfig: (id: string) =>
    void openConfig(view.scene?.regions.get(id)?.behaviors.contents[0] ?? lookUp(id)),
  openRegionConfig: (id: string) => void openConfig(must(view.scene?.regions.get(id), id)),
  openPalette: (id: string) => void openPalette(lookUp(id)),
  openSheet(id: string): string {
    const sheet = sheetOf(id);
    void sheet.render(true);
    return `sheet-${sheet.actor.uuid.replaceAll(".", "-")}`;
  },
  detachSheet(id: string): void {
    const sheet = sheetOf(id);
    if (!(sheet instanceof ApplicationV2)) throw new Error("Only an ApplicationV2 sheet can be detached.");
    void detach(sheet);
  },
  update: async (id: string, changes: Data) => void (await lookUp(id).update(changes)),
  move: (id: string, stops: Stop[], options: MoveOptions) =>
    moveTokens([{ ...options, token: tokenOf(id), stops }]),
  drag,
  create: (type: keyof Placed, data: Placed[keyof Placed], sceneId?: string) =>
    place(sceneOf(sceneId), type, data),
  redrawWalls: (sceneId?: string) => redrawWalls(sceneOf(sceneId)),
  clearChat,
  remove: async (id: string) => void (await lookUp(id).delete()),
  centre,
  drawings,
  submissions: () => submissions,
  appearance(): { page: string[]; notified: string[]; sounds: string[] } {
    const detached = [...document.querySelectorAll("iframe")].map(
      (frame) => frame.contentDocument as Document,
    );
    return {
      page: [document, ...detached].flatMap(describe),
      notified: notified.map(markupOf).map(steady),
      sounds: played,
    };
  },
};

export type Remote = typeof remote;
