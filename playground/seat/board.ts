/** Draws the scene in view as SVG. */
import { escapeHTML, find } from "../dom.js";
import { along, ends, extent, isBlocked } from "../world/geometry.js";
import type { Box, Point, WallData } from "../world/types.js";
import { board, fit } from "./camera.js";
import type { BaseDocument } from "./document.js";
import { bindDoor, CLOSED, LOCKED } from "./door-control.js";
import { callAll } from "./hooks.js";
import { closeHud, placeHud } from "./hud.js";
import { isV14 } from "./link.js";
import { VISIBILITY, type Region } from "./regions.js";
import {
  view,
  type AmbientSoundDocument,
  type Scene,
  type TileDocument,
  type TokenDocument,
  type WallDocument,
} from "./scenes.js";
import { me } from "./users.js";

type Look = { label: string; classes: string; transform: string; content: string };

/** Font Awesome's glyphs for a closed, an open and a locked door. */
const DOOR_GLYPHS = ["\uf52a", "\uf52b", "\uf023"];
const SPEAKER_GLYPH = "\uf028";

/** The only pictures that are drawn. An export names files that are not here, or that are on other hosts. */
const PICTURES = ["spiked-pit", "chest", "lever"].map((name) => `pictures/${name}.svg`);

const rect = ({ x, y, width, height }: Box, attributes: string): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${attributes}/>`;

/** Players get no icon for a secret door (Foundry's article on walls). */
const showsAsDoor = ({ door }: WallData): boolean => door === 1 || (door === 2 && me.isGM);

/** The map shows no animation: a token is drawn where its move ends. */
const centreOf = (token: TokenDocument): Point => token.getCenterPoint(token._source);

function doorLook({ _source: wall, parent }: WallDocument): Look {
  const { x, y } = along(...ends(wall), 0.5);
  const state = wall.ds === LOCKED && !me.isGM ? CLOSED : wall.ds;
  return {
    label: `${["Closed", "Open", "Locked"][state]} ${wall.door === 2 ? "secret " : ""}door`,
    classes: wall.door === 2 ? "door secret" : "door",
    transform: `translate(${x} ${y}) scale(${parent.grid.size / 100})`,
    content: `<rect x="-34" y="-34" width="68" height="68" rx="12"/><text>${DOOR_GLYPHS[state]}</text>`,
  };
}

function tokenLook(token: TokenDocument): Look {
  const { name = "", hidden, disposition } = token._source;
  const { x, y } = centreOf(token);
  const { width, height } = token.getSize();
  const attitude = disposition > 0 ? "friendly" : disposition < 0 ? "hostile" : "neutral";
  return {
    label: name,
    classes: `token ${attitude} ${hidden ? "unseen" : ""} ${view.selected.has(token) ? "controlled" : ""}`,
    transform: `translate(${x} ${y}) scale(${Math.min(width, height) / 100})`,
    content: `<circle class="shape" r="40"/><text class="initial">${escapeHTML([...name][0] ?? "")}</text>
      <text class="nameplate" y="52">${escapeHTML(name.slice(0, 14))}</text>`,
  };
}

function tileLook({ _source: { x, y, width, height, rotation, hidden, texture } }: TileDocument): Look {
  const [left, top] = isV14 ? [x - width * texture.anchorX, y - height * texture.anchorY] : [x, y];
  const picture = PICTURES.find((path) => path === texture.src);
  const image = picture ? `<image href="/${picture}" width="${width}" height="${height}"/>` : "";
  return {
    label: "Tile",
    classes: hidden ? "tile unseen" : "tile",
    transform: `translate(${left} ${top}) rotate(${rotation} ${width / 2} ${height / 2})`,
    content: rect({ x: 0, y: 0, width, height }, 'class="shape" rx="8"') + image,
  };
}

function regionLook({ name, polygons }: Region): Look {
  const outline = polygons.map(({ points }) => `M${points.join(" ")}Z`).join("");
  return {
    label: (me.isGM && name) || "Region",
    classes: "region",
    transform: "translate(0 0)",
    content: `<path d="${outline}" fill-rule="evenodd"/>`,
  };
}

/** Types: CONST.REGION_VISIBILITY. That players never see one that v14 has hidden is assumed. */
const showsRegion = ({ _source: { visibility, hidden } }: Region): boolean =>
  me.isGM || (visibility === VISIBILITY.ALWAYS && !(isV14 && hidden));

/** That the radius is in the grid's units is assumed. */
function soundLook({ _source: { x, y }, name, radius, hidden, parent }: AmbientSoundDocument): Look {
  return {
    label: name || "Ambient sound",
    classes: hidden ? "sound unseen" : "sound",
    transform: `translate(${x} ${y}) scale(${parent.grid.size / 100})`,
    content: `<circle class="reach" r="${(100 * radius) / parent.grid.distance}"/>
      <circle class="shape" r="30"/><text>${SPEAKER_GLYPH}</text>`,
  };
}

/** A crude stand-in for vision: a player sees what one of their tokens has a straight line to. */
function tokensInSight(scene: Scene): TokenDocument[] {
  if (me.isGM) return scene.tokens.contents;
  const shown = scene.tokens.filter((token) => !token._source.hidden);
  const eyes = shown.filter((token) => token.isOwner).map(centreOf);
  return shown.filter((token) =>
    eyes.some((eye) => !isBlocked(eye, centreOf(token), scene._source.walls, "sight")),
  );
}

const drawn = new WeakMap<Element, string>();

/** Updates a layer in place, so that focus, hovering and double clicks survive. */
function drawLayer<T extends BaseDocument>(
  name: string,
  shown: T[],
  lookOf: (document: T) => Look,
  onCreate?: (element: SVGElement, document: T) => void,
): void {
  const layer = find<SVGElement>(board, `.${name}`);
  const stale = new Map([...layer.querySelectorAll("g")].map((element) => [element.dataset.uuid, element]));
  for (const entry of shown) {
    const element = stale.get(entry.uuid) ?? document.createElementNS("http://www.w3.org/2000/svg", "g");
    if (!stale.delete(entry.uuid)) {
      onCreate?.(element, entry);
      layer.append(element);
    }
    const { label, classes, transform, content } = lookOf(entry);
    const identity = { "data-uuid": entry.uuid, "data-id": entry.id, role: "button", tabindex: "0" };
    const attributes = { ...identity, "aria-label": label, class: classes, transform };
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    if (drawn.get(element) !== content) element.innerHTML = content;
    drawn.set(element, content);
  }
  for (const element of stale.values()) element.remove();
}

export function redraw(): void {
  const { scene } = view;
  if (!scene) return;
  const { walls } = scene._source;
  const trace = (selector: string, test: (wall: WallData) => boolean): void => {
    const segments = walls.filter(test).map(({ c }) => `M${c.join(" ")}`);
    find(board, selector).setAttribute("d", segments.join(""));
  };
  trace(".walls", (wall) => !showsAsDoor(wall));
  trace(".leaves", (wall) => showsAsDoor(wall) && wall.ds !== 1);

  for (const token of view.selected) if (!scene.tokens.has(token.id)) view.selected.delete(token);
  const tiles = scene.tiles.filter((tile) => me.isGM || !tile._source.hidden);
  const doors = scene.walls.filter((wall) => showsAsDoor(wall._source));
  drawLayer("regions", scene.regions.filter(showsRegion), regionLook);
  drawLayer("tiles", tiles, tileLook);
  drawLayer("sounds", me.isGM ? scene.sounds.contents : [], soundLook);
  drawLayer("tokens", tokensInSight(scene), tokenLook);
  drawLayer("doors", doors, doorLook, bindDoor);
  placeHud();
}

function backdrop({ _source: scene }: Scene): string {
  const { size, type } = scene.grid;
  const notes = scene.notes.map(
    ({ x, y, text }) => `<text class="note" x="${x}" y="${y}">${escapeHTML(text)}</text>`,
  );
  return `<pattern id="flagstones" width="${size}" height="${size}" patternUnits="userSpaceOnUse">
      ${rect({ x: 0, y: 0, width: size, height: size }, `class="flagstone ${type === 1 ? "ruled" : ""}"`)}</pattern>
    ${rect(extent(scene), 'fill="url(#flagstones)"')}<g class="regions"/>${me.isGM ? notes.join("") : ""}
    <g class="tiles"/><path class="walls" stroke-width="${size / 6}"/><path class="leaves" stroke-width="${size / 6}"/>
    <g class="sounds"/><g class="tokens"/><g class="doors"/><g class="drawings" pointer-events="none" fill-rule="evenodd"/>`;
}

export function showScene(scene: Scene | null): void {
  closeHud();
  view.scene = scene;
  view.selected.clear();
  board.innerHTML = scene ? backdrop(scene) : "";
  if (scene) fit(scene._source);
  redraw();
}

export function select(tokens: TokenDocument[]): void {
  const earlier = view.selected;
  view.selected = new Set(tokens.filter((token) => token.isOwner));
  redraw();
  // Types: Hooks.ControlObject. That those released come first, with the selection already changed, is assumed.
  for (const token of earlier) if (!view.selected.has(token)) callAll("controlToken", token.object, false);
  for (const token of view.selected) if (!earlier.has(token)) callAll("controlToken", token.object, true);
}
