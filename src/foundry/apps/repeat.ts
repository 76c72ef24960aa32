import { attemptsOf } from "../../checks/attempt.js";
import { repeatsOf } from "../../checks/card/actions.js";
import { kindOf, setupOf } from "../../checks/kinds/catalogue.js";
import type { Snapshot } from "../../checks/scene/snapshot.js";
import type { RolledCheck } from "../../checks/storage/card.js";
import type { CheckSpec } from "../../checks/storage/spec.js";
import { UserError } from "../../checks/user-error.js";
import { sceneById } from "../documents.js";
import { placedIn, snapshotFor, snapshotOf } from "../snapshot/index.js";
import { placedOn } from "../snapshot/placed.js";
import { latestCard } from "../storage/cards.js";
import { openCheckDialog } from "./check.js";
import { performOrOfferReset } from "./counters.js";

/** If someone has walked away from their door since the earlier checks, the dialog opens to say so first. */
async function performAfter(scene: Scene, earlier: RolledCheck[], specs: CheckSpec[]): Promise<void> {
  const snapshot = snapshotFor(scene, specs);
  const doubtful = specs.find(
    (spec, index) =>
      kindOf(spec.kind).dialog &&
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

/** Makes the check that a button on a card calls for. */
export function followWith(
  scene: Scene,
  check: RolledCheck,
  specsOf: (snapshot: Snapshot) => CheckSpec | CheckSpec[],
): Promise<void> {
  const named = new Set(check.spec.participants.map(({ character }) => character));
  const placed = placedOn(scene).filter(({ id, party }) => party || named.has(id));
  return performAfter(scene, [check], [specsOf(snapshotOf(scene, placed))].flat());
}

/** The last check that this GM called for, and not one that happened by itself. */
export function repeatLast(): Promise<void> {
  const { card } =
    latestCard(
      ({ undone, unasked, checks }, { author }) =>
        author?.id === game.user.id &&
        !undone &&
        !unasked &&
        checks.every(({ spec }) => kindOf(spec.kind).dialog && !spec.region),
    ) ?? {};
  if (!card) throw new UserError("KEENEARS.UserError.nothingToRepeat");
  return performAfter(sceneById(card.scene), card.checks, repeatsOf(card));
}
