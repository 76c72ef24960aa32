import { marksOf } from "../../checks/secrets/knowledge.js";
import { idOf } from "../documents.js";
import { toldAmong } from "../snapshot/characters.js";
import { knownSecrets } from "../snapshot/secrets.js";
import { secretEventsOn } from "../storage/secrets.js";
import { levelInView } from "../v14.js";
import { showLayer } from "./layers.js";

/** A GM's map has the marks that every player's has. */
export function showMarks(): void {
  showLayer("marks", (scene) => {
    const events = secretEventsOn(scene);
    return events.size
      ? marksOf(knownSecrets(idOf(scene)), toldAmong(events, [game.user]), levelInView())
      : [];
  });
}
