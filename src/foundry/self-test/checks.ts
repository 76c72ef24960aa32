import type { Summary } from "../../checks/card/summary.js";
import { type Call, specsForCall } from "../../checks/draft/call.js";
import type { Secret } from "../../checks/secrets/secret.js";
import { idFor } from "../../checks/self-test/layout.js";
import type { Audience } from "../../checks/storage/card.js";
import type { Sort } from "../../checks/storage/preparation.js";
import { secretId } from "../../checks/storage/secrets.js";
import { perform } from "../perform/index.js";
import { editSecret, type SecretEdit } from "../perform/secret-edits.js";
import { snapshotOf } from "../snapshot/index.js";
import { placedBy } from "../snapshot/placed.js";
import { secretsOf } from "../snapshot/secrets.js";
import { takeTurn } from "../storage/turns.js";
import { named } from "./stage.js";

// The probes' way into the module, which is the one that its API takes.

/** By the character in the room. No limit holds and no roll fails, whatever the game system has put on a new sheet. */
export async function check(
  scene: Scene,
  call: Pick<Call, "kind" | "door" | "scope">,
  tell?: Audience,
): Promise<Summary | undefined> {
  const snapshot = snapshotOf(scene, placedBy(named(scene.tokens, "listener")));
  const specs = specsForCall(snapshot, { ...call, inputs: { modifier: 50 }, waive: true, anyone: false });
  const [summary] = await perform(scene, specs, { tell });
  return summary;
}

export const secretOn = (scene: Scene, name: string, sort: Sort): Secret | undefined =>
  secretsOf(scene).get(secretId(idFor(name), sort));

export const editSecretOn = (scene: Scene, name: string, sort: Sort, edit: SecretEdit): Promise<Secret> =>
  takeTurn(() => editSecret(scene, secretId(idFor(name), sort), edit));
