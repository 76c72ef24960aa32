import { present } from "../../checks/lists.js";
import { isOnLevel } from "../../map/floor-plan.js";
import { onScene } from "../../map/origin.js";
import { toldOf } from "../storage/told.js";
import { idOf } from "../documents.js";
import { scaleOn } from "../snapshot/scale.js";
import { flagOf } from "../storage/flags.js";
import { levelInView } from "../v14.js";
import { showLayer } from "./layers.js";

/** The finds that a player has been told of, and that the map does not show yet. */
const marksOn: Parameters<typeof showLayer>[1] = (scene) =>
  game.messages.contents.flatMap((message) => {
    const { users, marks = [] } = (flagOf(message, "told.marks.0") ? toldOf(message) : undefined) ?? {};
    if (!users?.includes(idOf(game.user))) return [];
    const level = levelInView();
    return marks.flatMap(({ scene: id, position }) =>
      id === scene.id && isOnLevel({ levels: present(position.level) }, { level })
        ? [{ style: "found" as const, ...onScene(scaleOn(scene), { x: position.x, y: position.y }) }]
        : [],
    );
  });

/** For a message that has come, changed or gone; or, with none, at the start. */
export function refreshMarks(message?: ChatMessage): void {
  if (!game.user.isGM && (!message || flagOf(message, "told") !== undefined)) showLayer("marks", marksOn);
}
