import type { WallDocument } from "./scenes.js";
import { strict } from "./strict.js";
import { me } from "./users.js";

export type DoorEvent = Pick<
  MouseEvent,
  "button" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey" | "stopPropagation"
>;

export const [CLOSED, OPEN, LOCKED] = [0, 1, 2];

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

function doorEvent(event: MouseEvent | KeyboardEvent | FocusEvent): DoorEvent {
  const {
    button = 0,
    shiftKey = false,
    altKey = false,
    ctrlKey = false,
    metaKey = false,
  } = event as Partial<MouseEvent>;
  const stopPropagation = (): void => event.stopPropagation();
  return strict("FederatedEvent", { button, shiftKey, altKey, ctrlKey, metaKey, stopPropagation });
}

/** Wires an icon to the configured class (Foundry #10559). The keyboard route is the playground's own. */
export function bindDoor(icon: SVGElement, wall: WallDocument): void {
  const control = new (canvasConfig.doorControlClass ?? DoorControl)(
    wall.object as { document: WallDocument },
  );
  icon.addEventListener("pointerdown", (event) => {
    // Assumed: every button reaches _onMouseDown.
    control._onMouseDown(doorEvent(event));
    if (event.button === 2) control._onRightDown(doorEvent(event));
  });
  icon.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    control._onMouseDown(doorEvent(event));
  });
  // Keys go to the frame that has the focus, which should be the one under the pointer.
  icon.addEventListener("pointerenter", () => document.hasFocus() || window.focus());
  for (const type of ["pointerenter", "focus"] as const) {
    icon.addEventListener(type, (event) => control._onMouseOver(doorEvent(event)));
  }
  for (const type of ["pointerleave", "blur"] as const) {
    icon.addEventListener(type, (event) => control._onMouseOut(doorEvent(event)));
  }
}
