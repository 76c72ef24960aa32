/** What the pointer and the keyboard do on the map. */
import { drag } from "../dom.js";
import type { Movement, Point } from "../world/types.js";
import { redraw, select } from "./board.js";
import { board, centre, panTo, zoomAt, zoomLevel } from "./camera.js";
import { openConfig } from "./configs.js";
import type { BaseDocument } from "./document.js";
import { listenForHovering } from "./door-control.js";
import { closeHud, openHud } from "./hud.js";
import { dispatchKey, hasFocus } from "./keybindings.js";
import { meetsWall, moveTokens, type Route } from "./moves.js";
import { documentByUuid, TileDocument, TokenDocument, view } from "./scenes.js";
import { me } from "./users.js";
import { closeWindows } from "./window-frame.js";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function documentAt({ target }: Event): BaseDocument | undefined {
  const uuid = (target as Element).closest<SVGElement>("#board [data-uuid]")?.dataset.uuid;
  return (uuid && documentByUuid(uuid)) || undefined;
}

/** Walls stop a player's tokens. A GM's go through, as if with Unconstrained Movement on for that one move. */
function moveSelected(squares: Point, method: Movement["method"]): void {
  if (squares.x === 0 && squares.y === 0) return;
  const routes = [...view.selected].map((token): Route => {
    const { x, y } = token._source;
    const { size } = token.parent.grid;
    const to = { x: x + squares.x * size, y: y + squares.y * size };
    return { token, stops: [to], method, ignoreWalls: meetsWall(token, { x, y }, to) };
  });
  void moveTokens(routes.filter(({ ignoreWalls }) => me.isGM || !ignoreWalls));
}

function pick(token: TokenDocument, isAdding: boolean): void {
  const others = [...view.selected].filter((other) => other !== token);
  if (isAdding) select(view.selected.has(token) ? others : [...others, token]);
  else if (!view.selected.has(token)) select([token]);
}

function dragSelected(start: PointerEvent, gridSize: number): void {
  let squares = { x: 0, y: 0 };
  const preview = (translate: string): void => {
    for (const element of board.querySelectorAll<SVGElement>(".controlled")) {
      if (translate) element.style.translate = translate;
      else element.removeAttribute("style");
    }
  };
  const onMove = (dx: number, dy: number): void => {
    const step = gridSize * zoomLevel();
    squares = { x: Math.round(dx / step), y: Math.round(dy / step) };
    preview(`${squares.x * gridSize}px ${squares.y * gridSize}px`);
  };
  drag(start, onMove, () => {
    preview("");
    moveSelected(squares, "dragging");
  });
}

/** A drag pans; a click drops the selection. */
function dragMap(start: PointerEvent): void {
  const from = centre();
  let hasMoved = false;
  const onMove = (dx: number, dy: number): void => {
    hasMoved ||= Math.hypot(dx, dy) > 4;
    if (hasMoved) panTo({ x: from.x - dx / zoomLevel(), y: from.y - dy / zoomLevel() });
  };
  drag(start, onMove, () => hasMoved || start.button !== 0 || select([]));
}

/** A right click selects the token and drops the earlier selection, unless the token was in it (pf2e #6272). */
export function rightClick(target: BaseDocument | undefined): void {
  if (target instanceof TileDocument && me.isGM) openHud(target);
  // Assumed: players get a HUD only on their own tokens.
  if (target instanceof TokenDocument && target.isOwner) {
    pick(target, false);
    openHud(target);
  }
}

function onPointerDown(event: PointerEvent): void {
  const target = documentAt(event);
  if (target && board.classList.contains("configuring")) {
    event.stopPropagation();
    return void openConfig(target);
  }
  if (target?.documentName === "Wall") return;
  closeHud();
  if (!(target instanceof TokenDocument && target.isOwner)) return dragMap(event);
  if (event.button !== 0) return;
  pick(target, event.shiftKey);
  dragSelected(event, target.parent.grid.size);
}

function onKeyDown(event: KeyboardEvent): void {
  if (hasFocus(document)) return;
  if (event.key === "Escape") {
    if (closeWindows(document)) return;
    closeHud();
    return select([]);
  }
  if (event.defaultPrevented) return;
  if (dispatchKey(event)) return event.preventDefault();
  const arrow = ARROWS[event.key];
  const target = documentAt(event);
  if (arrow) moveSelected(arrow, "keyboard");
  else if (event.key === "Enter" && target instanceof TokenDocument) pick(target, event.shiftKey);
}

export function listenForGestures(): void {
  board.addEventListener("pointerdown", onPointerDown, { capture: true });
  // Assumed, as on any canvas: a press takes the focus from whatever has it, after the pointerdown handlers have run.
  board.addEventListener("mousedown", (event) => {
    event.preventDefault();
    window.focus();
    (document.activeElement as HTMLElement | null)?.blur();
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    rightClick(documentAt(event));
  });
  board.addEventListener("dblclick", (event) => {
    const target = documentAt(event);
    const actor = target instanceof TokenDocument ? target.actor : null;
    if (actor?.testUserPermission(me, "LIMITED")) void actor.sheet.render(true);
  });
  board.addEventListener("wheel", (event) => zoomAt(event, event.deltaY > 0 ? 1.15 : 1 / 1.15), {
    passive: true,
  });
  listenForHovering(board);
  // Assumed: Foundry hears a key last, as it bubbles to the window.
  addEventListener("keydown", onKeyDown);
  addEventListener("resize", redraw);
}
