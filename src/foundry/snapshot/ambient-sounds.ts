import type { AmbientSource } from "../../checks/scene/snapshot.js";
import { shortened } from "../../checks/storage/text.js";
import { fileName, idOf } from "../documents.js";
import { ownName } from "../v14.js";
import type { Heights } from "./heights.js";

function isPlaying(sound: AmbientSoundDocument, scene: Scene): boolean {
  const { hidden, path, volume, radius, darkness } = sound;
  const { darknessLevel } = scene.environment;
  const isMute = !path || volume === 0 || radius === 0;
  return !hidden && !isMute && darkness.min <= darknessLevel && darknessLevel <= darkness.max;
}

export const ambientSoundsOn = (scene: Scene, heights: Heights): AmbientSource[] =>
  scene.sounds
    .filter((sound) => isPlaying(sound, scene))
    .map((sound) => ({
      id: idOf(sound),
      name: shortened(ownName(sound)) || fileName(sound.path ?? ""),
      centre: { x: sound.x, y: sound.y },
      ignoresWalls: !sound.walls,
      ...heights.of(sound),
    }));
