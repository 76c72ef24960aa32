import type { WallDocument } from "./scenes.js";
import { strict } from "./strict.js";
import { me } from "./users.js";

export type DoorEvent = Pick<
  MouseEvent,
  "button" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey" | "stopPropagation"
> & { nativeEvent: NativeEvent };

/** The browser's event behind one of PIXI's (PIXI 7: FederatedEvent#nativeEvent). */
type NativeEvent = Pick<MouseEvent, "target" | "clientX" | "clientY">;

export const CLOSED = 0;
const OPEN = 1;
export const LOCKED = 2;

/** Types: foundry.canvas.containers.DoorControl. Foundry's article on walls gives the two clicks. */
export class DoorControl {
  constructor(readonly wall: { document: WallDocument }) {
    return strict("DoorControl", this);
  }

  _onMouseDown(event: DoorEvent): unknown {
    const { document } = this.wall;
    if (event.button !== 0 || document._source.ds === LOCKED) return false;
    return document.update({ ds: document._source.ds === OPEN ? CLOSED : OPEN });
  }

  _onRightDown(event: DoorEvent): unknown {
    event.stopPropagation();
    const { document } = this.wall;
    if (!me.isGM || document._source.ds === OPEN) return undefined;
    return document.update({ ds: document._source.ds === LOCKED ? CLOSED : LOCKED });
  }

  _onMouseOver(event: DoorEvent): void {
    event.stopPropagation();
  }

  _onMouseOut(event: DoorEvent): void {
    event.stopPropagation();
  }
}

export const canvasConfig: { doorControlClass?: typeof DoorControl } = { doorControlClass: DoorControl };

const controls = new WeakMap<Element, DoorControl>();

/** Foundry's map is one canvas element, so no event has a part of it for a target. */
function doorEvent(event: Event, { clientX, clientY }: Omit<NativeEvent, "target">): DoorEvent {
  const {
    button = 0,
    shiftKey = false,
    altKey = false,
    ctrlKey = false,
    metaKey = false,
  } = event as Partial<MouseEvent>;
  const target = (event.target as Element).closest("#board") ?? event.target;
  const nativeEvent = strict("nativeEvent", { target, clientX, clientY });
  // It stops PIXI's event and not the browser's, and nothing else here hears PIXI's.
  const stopPropagation = (): void => undefined;
  return strict("FederatedEvent", {
    button,
    shiftKey,
    altKey,
    ctrlKey,
    metaKey,
    nativeEvent,
    stopPropagation,
  });
}

/** Wires an icon to the configured class (Foundry #10559). The keyboard route is the playground's own. */
export function bindDoor(icon: SVGElement, wall: WallDocument): void {
  const control = new (canvasConfig.doorControlClass ?? DoorControl)(
    wall.object as { document: WallDocument },
  );
  controls.set(icon, control);
  // Types: Wall#doorControl.
  Object.assign(control.wall, { doorControl: control });
  icon.addEventListener("pointerdown", (event) => {
    // Assumed: every button reaches _onMouseDown.
    control._onMouseDown(doorEvent(event, event));
    if (event.button === 2) control._onRightDown(doorEvent(event, event));
  });

  function atIcon(event: Event): DoorEvent {
    const { x, y, width, height } = icon.getBoundingClientRect();
    return doorEvent(event, { clientX: x + width / 2, clientY: y + height / 2 });
  }
  icon.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    control._onMouseDown(atIcon(event));
  });
  icon.addEventListener("focus", (event) => control._onMouseOver(atIcon(event)));
  icon.addEventListener("blur", (event) => control._onMouseOut(atIcon(event)));
}

/**
 * PIXI 7's EventSystem follows the pointer over the whole document, so it finds a door that lies under a window.
 * Leaving the canvas ends a hover, and coming back starts one. That Foundry passes all this on is assumed.
 */
export function listenForHovering(board: SVGElement): void {
  let hovered: Element | undefined;

  function hover(icon: Element | undefined, event: PointerEvent): void {
    if (icon === hovered) return;
    // An icon that was removed under the pointer gets no "out" (PIXI 7: EventBoundary).
    if (hovered?.isConnected) controls.get(hovered)?._onMouseOut(doorEvent(event, event));
    hovered = icon;
    if (icon) controls.get(icon)?._onMouseOver(doorEvent(event, event));
    // Keys go to the frame that has the focus, which should be the one under the pointer.
    if (icon && !document.hasFocus()) window.focus();
  }

  function follow(event: PointerEvent): void {
    const icons = document.elementsFromPoint(event.clientX, event.clientY).map((hit) => hit.closest(".door"));
    hover(
      icons.find((icon) => icon !== null),
      event,
    );
  }

  document.addEventListener("pointermove", follow, { capture: true });
  for (const area of [board, document.documentElement] as Element[]) {
    area.addEventListener("pointerleave", (event) => hover(undefined, event as PointerEvent));
  }
  board.addEventListener("pointerenter", (event) => {
    hover(undefined, event);
    follow(event);
  });
}
