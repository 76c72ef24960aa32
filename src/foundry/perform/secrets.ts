import type { HistoryWrite } from "../../checks/history/writes.js";
import { unique } from "../../checks/lists.js";
import { thingById } from "../../checks/scene/doors.js";
import { documentIdOf, type Snapshot } from "../../checks/scene/snapshot.js";
import { eventsAfter, outcomeOfChanges } from "../../checks/secrets/changes.js";
import { type Secret, secretById, secretsIn } from "../../checks/secrets/secret.js";
import { type SecretSummary, summaryOf } from "../../checks/secrets/summary.js";
import { BY_HAND, objectOf, type SecretChange, type SecretEvent } from "../../checks/storage/secrets.js";
import { UserError } from "../../checks/user-error.js";
import { snapshotOf } from "../snapshot/index.js";
import { writeFlags } from "../storage/flags.js";
import { recordWrite } from "../storage/history-writes.js";
import { secretEventsOn, secretsFlag } from "../storage/secrets.js";
import { isTestScene } from "../storage/self-test.js";
import { carryOverFinds } from "./carry-over.js";
import { doorsFlag, objectsTried } from "./noted-doors.js";
import { changeMap, documentsOf } from "./reveal.js";

// The one path by which anything becomes of a secret. Every function here is for a caller that already has its turn.

export const summaryIn = (snapshot: Snapshot, secret: Secret): SecretSummary => {
  const door = thingById(snapshot, secret.opens ?? "");
  return summaryOf({ ...secret, opens: door ? documentIdOf(door) : secret.opens });
};

function announceChanges(before: Snapshot, after: Snapshot, ids: string[]): void {
  if (isTestScene(after.sceneId)) return;
  const [old, now] = [secretsIn(before), secretsIn(after)];
  for (const secret of ids.flatMap((id) => now.get(id) ?? [])) {
    const was = old.get(secret.id);
    if (was && (was.state !== secret.state || was.trap !== secret.trap))
      Hooks.callAll("keenEars.secretChanged", summaryIn(after, secret));
  }
}

/** A card's changes to histories and to secrets, in one update of the scene. Safe to repeat. */
export async function writeChanges(
  scene: Scene,
  write: HistoryWrite,
  changes: SecretChange[] = [],
): Promise<void> {
  const ids = unique(changes.map(({ secret }) => secret));
  if (!ids.length && !write.changes.length) return;
  const tried = write.changes.flatMap(({ record: { place, outcome } }) =>
    objectsTried(place, outcome.covered),
  );
  if (!ids.length) return recordWrite(scene, write, doorsFlag(scene, tried));

  await carryOverFinds(scene);
  const before = snapshotOf(scene);
  const { events, onMap } = outcomeOfChanges(before, changes, write.check);
  const flag = events.size ? secretsFlag(scene, events) : {};
  // The map is first, since what is to be done to it is known only from the events as they were.
  for (const [secret, change] of onMap)
    await changeMap(documentsOf(scene, before, secret.thing), secret, change);
  await recordWrite(scene, write, { ...flag, ...doorsFlag(scene, [...tried, ...ids.map(objectOf)]) });
  announceChanges(before, snapshotOf(scene), ids);
}

export const changeSecrets = (scene: Scene, changes: SecretChange[], by = BY_HAND): Promise<void> =>
  writeChanges(scene, { check: by, serial: 0, changes: [] }, changes);

/** Notes what the GM has already done to the map. */
export async function followSecrets(scene: Scene, changes: SecretChange[]): Promise<void> {
  await carryOverFinds(scene);
  const stored = secretEventsOn(scene);
  const events = changes.flatMap((change): [string, SecretEvent[]][] => {
    const before = stored.get(change.secret) ?? [];
    const after = eventsAfter(before, change, BY_HAND);
    return after.length === before.length ? [] : [[change.secret, after]];
  });
  if (events.length) await writeFlags(scene, secretsFlag(scene, new Map(events)));
}

export function requireSecret(snapshot: Snapshot, id: string): Secret {
  const secret = secretById(snapshot, id);
  if (!secret) throw new UserError("KEENEARS.UserError.secretGone");
  return secret;
}
