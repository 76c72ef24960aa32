import { overhearWithoutDialog, rollWithoutDialog } from "../apps/check.js";
import { gestureAt } from "../apps/gesture.js";
import { repeatLast } from "../apps/repeat.js";
import { startAtDoor, startAtObject, startInRoom } from "../apps/start.js";
import { safely } from "../report.js";
import { MODULE_ID } from "../storage/flags.js";
import { doorUnderPointer } from "./door-control.js";
import { defaultKey } from "./key-clashes.js";

type Modifier = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;

function atHoveredDoor(act: (door: WallDocument) => unknown): () => boolean {
  return () => {
    const wall = doorUnderPointer();
    if (wall) safely(() => act(wall));
    return wall !== undefined;
  };
}

/** The keys work even where another module swallows door clicks. */
export function registerKeys(): void {
  game.keybindings.register(MODULE_ID, "listen", {
    name: "KEENEARS.Key.listen",
    hint: "KEENEARS.Key.hint",
    editable: [{ key: defaultKey("L") }],
    onDown: atHoveredDoor(startAtDoor),
  });
  game.keybindings.register(MODULE_ID, "listenNow", {
    name: "KEENEARS.Key.listenNow",
    hint: "KEENEARS.Key.hint",
    editable: [{ key: defaultKey("L"), modifiers: ["Shift" as Modifier] }],
    restricted: true,
    onDown: atHoveredDoor((door) => rollWithoutDialog(gestureAt(door))),
  });
  game.keybindings.register(MODULE_ID, "overhear", {
    name: "KEENEARS.Kind.overhear.name",
    hint: "KEENEARS.Key.hint",
    editable: [{ key: defaultKey("H") }],
    restricted: true,
    onDown: atHoveredDoor((door) => overhearWithoutDialog(gestureAt(door))),
  });
  game.keybindings.register(MODULE_ID, "room", {
    name: "KEENEARS.Key.room",
    editable: [{ key: defaultKey("K") }],
    onDown() {
      safely(startInRoom);
      return true;
    },
  });
  game.keybindings.register(MODULE_ID, "searchDoor", {
    name: "KEENEARS.Key.searchDoor",
    hint: "KEENEARS.Key.hint",
    editable: [{ key: defaultKey("K"), modifiers: ["Shift" as Modifier] }],
    onDown: atHoveredDoor(startAtObject),
  });
  game.keybindings.register(MODULE_ID, "repeat", {
    name: "KEENEARS.Key.repeat",
    editable: [{ key: defaultKey("L"), modifiers: ["Alt" as Modifier] }],
    restricted: true,
    onDown() {
      safely(repeatLast);
      return true;
    },
  });
}
