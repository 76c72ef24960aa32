import { startAtDoor } from "../apps/start.js";
import { ORDINARY_DOOR, SECRET_DOOR } from "../documents.js";
import { safely } from "../report.js";

type Pointer = PIXI.FederatedEvent<PointerEvent>;

let hovered: { wall: WallDocument; x: number; y: number } | undefined;

const isMap = (target: EventTarget | null): boolean =>
  (canvas.app?.view as HTMLElement | undefined)?.contains(target as Node | null) ?? false;

const hasIcon = ({ door }: WallDocument): boolean =>
  door === ORDINARY_DOOR || (door === SECRET_DOOR && game.user.isGM);

/** An icon that goes from under the pointer sends no "out" event. With no wall given, all of them have gone. */
export function forgetHoveredDoor(deleted?: WallDocument): void {
  if (!deleted || deleted === hovered?.wall) hovered = undefined;
}

/** Hover events also reach a door that lies under a window, and a window may open over a resting pointer. */
export function doorUnderPointer(): WallDocument | undefined {
  if (!hovered || !hasIcon(hovered.wall)) return undefined;
  return isMap(document.elementFromPoint(hovered.x, hovered.y)) ? hovered.wall : undefined;
}

/** Extending whichever class is configured, and calling `super`, keeps other modules' patches working. */
export function extendDoorControl(): void {
  CONFIG.Canvas.doorControlClass = class extends CONFIG.Canvas.doorControlClass {
    protected override _onMouseDown(
      event: Pointer,
    ): ReturnType<foundry.canvas.containers.DoorControl["_onMouseDown"]> {
      const { button, shiftKey, altKey, ctrlKey, metaKey } = event as Pointer & Partial<MouseEvent>;
      if (button !== 0 || !shiftKey || altKey || ctrlKey || metaKey) return super._onMouseDown(event);
      event.stopPropagation();
      safely(() => startAtDoor(this.wall.document));
      return false;
    }

    protected override _onMouseOver(event: Pointer): false | undefined {
      const { target, clientX: x, clientY: y } = event.nativeEvent;
      hovered = isMap(target) ? { wall: this.wall.document, x, y } : undefined;
      return super._onMouseOver(event) ?? undefined;
    }

    protected override _onMouseOut(event: Pointer): false | undefined {
      hovered = undefined;
      return super._onMouseOut(event) ?? undefined;
    }
  };
}
