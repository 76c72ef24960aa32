import { attemptsOf } from "../../checks/attempt.js";
import { repeatOf } from "../../checks/card/revisions.js";
import { kinds, setupOf } from "../../checks/kinds/index.js";
import type { Repetition } from "../../checks/spec.js";
import type { RolledCheck } from "../../checks/storage/card.js";
import { UserError } from "../../checks/user-error.js";
import { sceneById } from "../documents.js";
import { placedIn, snapshotFor } from "../snapshot/index.js";
import { latestCard } from "../storage/cards.js";
import { openCheckDialog } from "./check.js";
import { performOrOfferReset } from "./history.js";

/** Makes checks again. If someone has walked away from their door, the dialog opens to say so first. */
export async function repeatChecks(
  scene: Scene,
  earlier: RolledCheck[],
  changes: Omit<Repetition, "text" | "heard"> = {},
): Promise<void> {
  const specs = earlier.map((check) => repeatOf(check, changes));
  const snapshot = snapshotFor(scene, specs);
  const doubtful = specs.find((spec, index) =>
    attemptsOf(setupOf(snapshot, spec)).some(
      ({ away, character }) =>
        away && !earlier[index]?.rows.some((row) => row.character === character.id && row.away === away),
    ),
  );
  if (!doubtful) return performOrOfferReset(scene, specs);
  return openCheckDialog(
    { scene, kind: doubtful.kind, selected: placedIn(scene, [doubtful]), named: true },
    { repeated: doubtful },
  );
}

/** The last check that this GM called for, and not one that happened by itself. */
export function repeatLast(): Promise<void> {
  const { card } =
    latestCard(
      ({ undone, unasked, checks }, { author }) =>
        author?.id === game.user.id &&
        !undone &&
        !unasked &&
        checks.every(({ spec }) => !kinds[spec.kind].unasked && !spec.region),
    ) ?? {};
  if (!card) throw new UserError("KEENEARS.UserError.nothingToRepeat");
  return repeatChecks(sceneById(card.scene), card.checks);
}
