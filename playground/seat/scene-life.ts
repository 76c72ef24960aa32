/** Making, viewing and deleting scenes. It is apart from their class, since the canvas depends on that. */
import { behavior, regionOf, scene, tile, token, wall } from "../world/builders.js";
import { newId } from "../world/ids.js";
import { clone, expand, merge } from "../world/merge.js";
import type { Data, SceneData, Write } from "../world/types.js";
import { select } from "./board.js";
import { loadScene, viewScene } from "./canvas.js";
import { send } from "./document.js";
import { activeScene, placeableMembers, Scene, scenes, TokenDocument, view } from "./scenes.js";

/** Types: Scene.create. With `keepEmbeddedIds` its contents keep their ids; that they otherwise lose them is assumed. */
export async function createScene(given: Data, { keepEmbeddedIds = false } = {}): Promise<Scene | undefined> {
  const data = { ...scene(newId()), ...expand(clone(given)) } as SceneData;
  // What is left out has its default (types: each document's Schema).
  const filled = <T extends Data>(entries: T[] | undefined, blank: Data): T[] =>
    (entries ?? []).map(
      (entry) =>
        ({ ...merge(clone(blank), entry), _id: (keepEmbeddedIds && entry._id) || newId() }) as Data as T,
    );
  const whole: SceneData = {
    ...data,
    // A scene that is made while none is active becomes so (Foundry #12642, #13469).
    active: !activeScene(),
    walls: filled(data.walls, wall("", [0, 0, 0, 0])),
    tokens: filled(data.tokens, token("", null, 0, 0)),
    tiles: filled(data.tiles, tile("", 0, 0)),
    sounds: filled(data.sounds, { flags: {} }),
    notes: filled(data.notes, { text: "" }),
    regions: filled(data.regions, regionOf("", [])).map((region) => ({
      ...region,
      behaviors: filled(region.behaviors, behavior("", "")),
    })),
  };
  await send({ type: "Scene", action: "create", id: whole._id, data: whole });
  return scenes.get(whole._id);
}

/** Everybody is shown a scene that becomes active, and deleting the one in view leaves none (types: Canvas#draw). */
export function followScene(changed: Scene, action: Write["action"]): void {
  if (action === "create" && changed._source.active) void loadScene(changed);
  if (action === "delete" && view.scene === changed) viewScene(null);
}

Object.assign(Scene.prototype, {
  view(this: Scene, options?: { level?: string }): Promise<void> {
    return loadScene(this, options);
  },
});

Object.assign(placeableMembers, {
  /** Types: PlaceableObject#control. Only a token can be selected here. */
  control(this: { document: unknown }, { releaseOthers = true } = {}): boolean {
    if (!(this.document instanceof TokenDocument)) throw new Error("The playground selects only tokens.");
    select([...(releaseOthers ? [] : view.selected), this.document]);
    return view.selected.has(this.document);
  },
});
