import { MODULE_ID } from "../flags.js";
import { safely } from "../report.js";
import { startAtDoor } from "./start.js";

type Pointer = PIXI.FederatedEvent<PointerEvent>;

let hovered: foundry.canvas.containers.DoorControl | undefined;

/** Extending whichever class is configured, and calling `super`, keeps other modules' patches working. */
export function extendDoorControl(): void {
  const hover = (control?: foundry.canvas.containers.DoorControl): void => {
    hovered = control;
  };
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
      hover(this);
      return super._onMouseOver(event) ?? undefined;
    }

    protected override _onMouseOut(event: Pointer): false | undefined {
      hover();
      return super._onMouseOut(event) ?? undefined;
    }
  };
}

/** The key works even where another module swallows door clicks. */
export function registerListenKey(): void {
  game.keybindings.register(MODULE_ID, "listen", {
    name: "KEENEARS.Key.name",
    hint: "KEENEARS.Key.hint",
    editable: [{ key: "KeyL" }],
    onDown() {
      const wall = hovered?.wall.document;
      // Changing scene under a resting pointer sends no "out" event.
      if (!wall || wall.parent?.id !== canvas.scene?.id) return false;
      safely(() => startAtDoor(wall));
      return true;
    },
  });
}
