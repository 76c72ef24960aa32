import { type Secrets, secretsIn } from "../../checks/secrets/secret.js";
import { sorts } from "../../checks/storage/preparation.js";
import { secretId } from "../../checks/storage/secrets.js";
import { snapshotOf } from "./index.js";

/** For deciding, and so read afresh. */
export const secretsOf = (scene: Scene): Secrets => secretsIn(snapshotOf(scene));

/** By scene. A log of cards must not read the whole map for each. */
const drawn = new Map<string, Secrets>();

/** For drawing. A scene that has gone has none. */
export function secretsAsDrawn(sceneId: string): Secrets {
  const scene = game.scenes.get(sceneId);
  const secrets = drawn.get(sceneId) ?? (scene ? secretsOf(scene) : new Map());
  drawn.set(sceneId, secrets);
  return secrets;
}

export const forgetSecrets = (): void => drawn.clear();

export const isDrawnSecret = ({ id, parent }: TokenDocument): boolean =>
  sorts.some((sort) => drawn.get(parent?.id ?? "")?.has(secretId(id ?? "", sort)));
