import type { AmbientSource } from "../../checks/scene/snapshot.js";
import { shortened } from "../../checks/storage/text.js";
import { idOf } from "../documents.js";
import { soundName } from "../v14.js";
import type { Heights } from "./heights.js";

function isPlaying(sound: AmbientSoundDocument, scene: Scene): boolean {
  const { hidden, path, volume, radius, darkness } = sound;
  const { darknessLevel } = scene.environment;
  const isMute = !path || volume === 0 || radius === 0;
  return !hidden && !isMute && darkness.min <= darknessLevel && darknessLevel <= darkness.max;
}

/** "cave-drip", from "sounds/cave-drip.ogg". Foundry stores a path as a URL. */
const fileName = (path: string): string =>
  (shortened(path).split("/").at(-1) ?? "").replace(/\.\w+$/, "").replaceAll("%20", " ");

export const ambientSoundsOn = (scene: Scene, heights: Heights): AmbientSource[] =>
  scene.sounds
    .filter((sound) => isPlaying(sound, scene))
    .map((sound) => ({
      id: idOf(sound),
      name: shortened(soundName(sound)) || fileName(sound.path ?? ""),
      centre: { x: sound.x, y: sound.y },
      ignoresWalls: !sound.walls,
      ...heights.of(sound),
    }));
