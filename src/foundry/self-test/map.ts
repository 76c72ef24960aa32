import { AROUND_TURNED_RECTANGLE, nameOfId, soundWalls } from "../../checks/self-test/layout.js";
import { crossingsOf, stopsSound } from "../../checks/self-test/map.js";
import type { Answers } from "../../checks/self-test/mismatch.js";
import { Skipped } from "../../checks/self-test/report.js";
import type { Box } from "../../map/box.js";
import { boxOfShape, contains } from "../../map/shape.js";
import { centreOfToken, idOf } from "../documents.js";
import { exists } from "../requirements.js";
import { whyUnseen } from "../sight.js";
import { ambientSoundsOn } from "../snapshot/ambient-sounds.js";
import { heightsOn } from "../snapshot/heights.js";
import { snapshotOf } from "../snapshot/index.js";
import { shapeOf } from "../snapshot/markers.js";
import { withRooms } from "../snapshot/rooms.js";
import { shapeOfRegion } from "../storage/preparation.js";
import { editSecretOn } from "./checks.js";
import { named, type Observers, placeableOf, requireInView } from "./stage.js";

/** The module uses none of the members that give Foundry's own answers, so it is no fault if one has gone. */
function requireAnswer(path: string, root?: object): void {
  if (!exists(path, root)) throw new Skipped("noAnswer");
}

function boxesOf(scene: Scene, name: string): Record<"ours" | "foundrys", Box> {
  const tile = named(scene.tiles, name);
  const placeable = placeableOf(tile);
  requireAnswer("bounds", placeable);
  const { left, top, right, bottom } = placeable.bounds;
  return { ours: boxOfShape(shapeOf(tile, scene.grid.size)), foundrys: { left, top, right, bottom } };
}

/** Whether each wall stops a sound. Foundry tests the walls of the scene in view, and its ray starts at the source. */
function answersAt(scene: Scene, tried: typeof soundWalls): Answers[] {
  requireInView(scene);
  requireAnswer("CONFIG.Canvas.polygonBackends.sound.testCollision");
  const { walls } = snapshotOf(scene);
  return tried.flatMap(({ name, line }) => {
    const wall = walls.find((one) => String(one.line) === String(line));
    if (!wall) throw new Skipped("earlier");
    return crossingsOf(line).map(({ name: from, source, listener }) => ({
      question: `${name}, ${from}`,
      ours: stopsSound(wall, source, listener),
      foundrys: Boolean(
        CONFIG.Canvas.polygonBackends.sound.testCollision(source, listener, {
          type: "sound",
          mode: "any",
          useThreshold: true,
        }),
      ),
    }));
  });
}

export const mapObservers: Observers<
  | "tokenCentre"
  | "mapNote"
  | "regionOutline"
  | "regionPoints"
  | "regionBehavior"
  | "tileReveal"
  | "tileCorners"
  | "oneWayWalls"
  | "partialWalls"
  | "ambientSounds"
> = {
  tokenCentre: ({ scene }) => ({ centre: centreOfToken(named(scene.tokens, "large")) }),

  mapNote: ({ scene }) => ({ notes: withRooms(scene, snapshotOf(scene)).notes, text: scene.name }),

  regionOutline: ({ scene }) => ({
    outlines: named(scene.regions, "holedRegion").polygons.map(({ points }) => [...points]),
  }),

  regionPoints({ scene }) {
    const region = named(scene.regions, "trapRegion");
    requireAnswer("testPoint", region);
    const shape = shapeOfRegion(region);
    const answers = AROUND_TURNED_RECTANGLE.map((point) => ({
      question: `${point.x}, ${point.y}`,
      ours: shape !== undefined && contains(shape, point),
      foundrys: region.testPoint({ ...point, elevation: 0 }),
    }));
    return { answers };
  },

  async regionBehavior({ scene }) {
    const behavior = (): RegionBehavior => named(named(scene.regions, "trapRegion").behaviors, "pause");
    const disabled = [behavior().disabled];
    for (const trap of ["disarmed", "armed"] as const) {
      await editSecretOn(scene, "trapRegion", "trap", { trap });
      disabled.push(behavior().disabled);
    }
    return { disabled };
  },

  async tileReveal({ scene }) {
    const tile = named(scene.tiles, "uprightTile");
    const before = whyUnseen(tile);
    await editSecretOn(scene, "uprightTile", "trap", { state: "shown" });
    return { before, after: whyUnseen(tile), anchor: [tile.texture.anchorX, tile.texture.anchorY] };
  },

  tileCorners: ({ scene }) => ({
    upright: boxesOf(scene, "uprightTile"),
    turned: boxesOf(scene, "turnedTile"),
  }),

  oneWayWalls: ({ scene }) => ({
    answers: answersAt(
      scene,
      soundWalls.filter(({ dir }) => dir),
    ),
  }),

  partialWalls: ({ scene }) => ({
    answers: answersAt(
      scene,
      soundWalls.filter(({ dir }) => !dir),
    ),
  }),

  ambientSounds({ scene }) {
    const playing = ambientSoundsOn(scene, heightsOn(scene)).map(({ id }) => id);
    const answers = scene.sounds.map((sound) => {
      const [id, placeable] = [idOf(sound), placeableOf(sound)];
      requireAnswer("isAudible", placeable);
      return { question: nameOfId(id), ours: playing.includes(id), foundrys: placeable.isAudible };
    });
    return { answers };
  },
};
