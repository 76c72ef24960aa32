import { thingById } from "../../checks/scene/doors.js";
import { hiding } from "../../checks/secrets/changes.js";
import { captionsMoved } from "../../checks/secrets/edits.js";
import { faceOf, secretsOn } from "../../checks/secrets/secret.js";
import { sorts } from "../../checks/storage/preparation.js";
import { secretId } from "../../checks/storage/secrets.js";
import { isBlank, valueAt } from "../../rules/values.js";
import { followWorld } from "../apps/follow.js";
import { showMarks } from "../canvas/marks.js";
import { isDoorState } from "../canvas/shading.js";
import { redrawMessages } from "../chat/keep-current.js";
import { idOf, ORDINARY_DOOR, SECRET_DOOR } from "../documents.js";
import { noteDoors } from "../perform/noted-doors.js";
import { isOurChange, noteRevealed } from "../perform/reveal.js";
import { prepare } from "../perform/secret-edits.js";
import { followSecrets } from "../perform/secrets.js";
import { safely } from "../report.js";
import { playersCanSee } from "../sight.js";
import { snapshotOf } from "../snapshot/index.js";
import { guessAt, mayBeSecret } from "../snapshot/markers.js";
import { forgetSecrets, isKnownSecret } from "../snapshot/secrets.js";
import { MODULE_ID } from "../storage/flags.js";
import { type Placeable, PREPARATION_FLAG, preparationOf } from "../storage/preparation.js";
import { enqueue } from "../storage/queue.js";
import { storedDoors } from "../storage/secrets.js";
import { takeTurn } from "../storage/turns.js";

// The map is the truth, so secrets follow what is done to it.

type Changed = Scene | Placeable | RegionBehavior | ActiveEffect | Actor;

const MOVE = ["_id", "_stats", "x", "y", "elevation", "rotation", "_movementHistory", "_regions"];

const isMove = (changes?: object): boolean =>
  changes !== undefined && Object.keys(changes).every((key) => MOVE.includes(key));

function mayAlterSecrets(document: Changed, changes?: object): boolean {
  // Every step of every token comes through here.
  if (document.documentName === "Token")
    return isKnownSecret(document) || (!isMove(changes) && mayBeSecret(document));
  // A guess goes by an actor's name, type and flags.
  if (document.documentName === "Actor")
    return !changes || ["name", "type", "flags"].some((key) => key in changes);
  return document.documentName !== "Wall" || !isDoorState(changes);
}

/** Keeps the marks on the map, and the cards and whispers in the log, in step with the scenes. */
export function watchSecrets(): void {
  forgetSecrets();
  showMarks();
  followWorld(
    () => {
      safely(showMarks);
      safely(redrawMessages);
    },
    ["Scene", "Wall", "Token", "Tile", "Region", "RegionBehavior", "ActiveEffect", "Actor"],
    (document: Changed, changes) => {
      const matters = mayAlterSecrets(document, changes);
      if (matters) forgetSecrets();
      return matters;
    },
  );
}

async function followHiding(scene: Scene, document: Placeable): Promise<void> {
  const snapshot = snapshotOf(scene);
  const thing = thingById(snapshot, idOf(document));
  if (!thing) return;
  // A door that is made secret becomes the first secret there, and must not take another's words.
  const [first, other] = secretsOn(thing, snapshot.secretEvents);
  if (first?.sort === "door" && other && !thing.preparation.revealed && !first.events.length)
    await prepare(scene, snapshot, thing, captionsMoved(thing, other.sort));
  await noteRevealed(document, false);
  await followSecrets(
    scene,
    sorts.map((sort) => hiding(secretId(thing.id, sort))),
  );
}

async function followRevealing(scene: Scene, document: Placeable): Promise<void> {
  const preparation = preparationOf(document).value ?? {};
  if (document.documentName === "Wall" || preparation.door) {
    await noteRevealed(document, true);
  } else {
    const face = faceOf({ door: false, preparation, guess: guessAt(document, preparation, true) });
    const shown = { type: "shown" as const, unseen: ["hidden" as const] };
    if (face) await followSecrets(scene, [{ secret: secretId(idOf(document), face), add: [shown] }]);
  }
}

interface Changes {
  flags?: unknown;
  door?: unknown;
  hidden?: unknown;
  alpha?: unknown;
  visibility?: unknown;
  c?: unknown;
}

/** On the client of the GM who has changed a wall, token, tile or region by hand. */
export async function followHand(document: Placeable, changes: Changes, userId: string): Promise<void> {
  const scene = document.parent;
  if (!scene || userId !== game.user.id || !game.user.isGM || isMove(changes) || isOurChange(document))
    return;
  if (changes.c && storedDoors(scene).value) await enqueue(() => noteDoors(scene));
  if (document.documentName !== "Wall" && !mayBeSecret(document)) return;

  // What is noted along with a new door is for that door as it now is.
  const isPrepared = !isBlank(valueAt(changes, `flags.${MODULE_ID}.${PREPARATION_FLAG}.modifier`));
  const isToggled = changes.hidden !== undefined || changes.visibility !== undefined;
  if (changes.door === SECRET_DOOR || changes.alpha === 0 || (isToggled && !playersCanSee(document)))
    await takeTurn(() => followHiding(scene, document));
  else if ((changes.door === ORDINARY_DOOR && !isPrepared) || isToggled)
    await takeTurn(() => followRevealing(scene, document));
}
