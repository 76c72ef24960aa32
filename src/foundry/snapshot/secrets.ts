import { type Secrets, secretsIn } from "../../checks/secrets/secret.js";
import { sorts } from "../../checks/storage/preparation.js";
import { secretId } from "../../checks/storage/secrets.js";
import { snapshotOf } from "./index.js";

/** For deciding, and so read afresh. */
export const secretsOf = (scene: Scene): Secrets => secretsIn(snapshotOf(scene));

/** By scene. Neither a log of cards nor a walk may read the whole map for each. */
const known = new Map<string, Secrets>();

/** As of the last change to them. A scene that has gone has none. */
export function knownSecrets(sceneId: string): Secrets {
  const scene = game.scenes.get(sceneId);
  const secrets = known.get(sceneId) ?? (scene ? secretsOf(scene) : new Map());
  known.set(sceneId, secrets);
  return secrets;
}

export const forgetSecrets = (): void => known.clear();

export const isKnownSecret = ({ id, parent }: TokenDocument): boolean =>
  sorts.some((sort) => known.get(parent?.id ?? "")?.has(secretId(id ?? "", sort)));
