import { notedAnew } from "../../checks/scene/redrawn-doors.js";
import { doorsFormat } from "../../checks/storage/doors.js";
import { stamped } from "../../checks/storage/format.js";
import type { Place } from "../../checks/storage/history.js";
import { leavesOn } from "../snapshot/doors-and-traps.js";
import { heightsOn } from "../snapshot/heights.js";
import { scaleOn } from "../snapshot/scale.js";
import { anchorsOf, renewedAnchors } from "../storage/anchors.js";
import { writeFlags } from "../storage/flags.js";
import { historiesOf } from "../storage/history.js";
import { preparationOf } from "../storage/preparation.js";
import { enqueue } from "../storage/queue.js";
import { DOORS_FLAG, storedDoors } from "../storage/secrets.js";

const namedByClues = (scene: Scene): string[] =>
  [scene.walls, scene.tokens, scene.tiles, scene.regions].flatMap(({ contents }) =>
    contents.flatMap((document) => preparationOf(document).value?.opens ?? []),
  );

/** The flag that notes where these doors stand, with those noted before or named by a clue, if it is not up to date. */
export function doorsFlag(scene: Scene, tried: string[] = []): Record<string, unknown> {
  const ids = [...tried, ...namedByClues(scene)];
  const { value: { doors: noted = [] } = {}, fault } = storedDoors(scene);
  if (fault || !(noted.length + ids.length)) return {};
  const scale = scaleOn(scene);
  const doors = notedAnew(noted, leavesOn(scene, scale, heightsOn(scene)), ids, scale);
  return JSON.stringify(doors) === JSON.stringify(noted)
    ? {}
    : { [DOORS_FLAG]: stamped(doorsFormat, { doors }) };
}

/** For a caller that already has its turn. Where doors stand is measured from the anchors. */
export async function noteDoors(scene: Scene, ids?: string[]): Promise<void> {
  const flags = doorsFlag(scene, ids);
  if (Object.keys(flags).length)
    await writeFlags(scene, { ...flags, ...(anchorsOf(scene).value ? {} : renewedAnchors(scene)) });
}

/** The ids of whatever a try was made at. */
export const objectsTried = (place: Place, covered: { id: string }[]): string[] => [
  ...("id" in place ? [place.id] : []),
  ...covered.map(({ id }) => id),
];

/** A history may have been saved before its doors were noted. A scene that was never played is left as it is. */
export async function noteAllDoors(): Promise<void> {
  if (!game.user.isActiveGM) return;
  for (const scene of game.scenes) {
    const entries = historiesOf(scene).flatMap(
      ([, { value }]) => value?.places.flatMap((group) => group.entries) ?? [],
    );
    const ids = entries.flatMap(({ place, covered }) => objectsTried(place, covered));
    if (entries.length || storedDoors(scene).value) await enqueue(() => noteDoors(scene, ids));
  }
}
