import type { Feature } from "../../../checks/snapshot.js";
import { placeableOf, writePreparation } from "../../preparation.js";
import { notify } from "../../report.js";
import { snapshotOf } from "../../snapshot/index.js";
import { words } from "../../words.js";
import { valueOf } from "../dom.js";
import { openPanel } from "../panel.js";
import { startAtDoor } from "../start.js";
import { changesFor } from "./changes.js";
import { listedIn, viewOf } from "./view.js";

export function openPreparation(scene: Scene): Promise<void> {
  const ticked = new Set<string>();
  /** Only what the GM has touched is saved, so editing several at once keeps their differences. */
  const edited = new Map<string, string | boolean>();
  const featureById = (id?: string): Feature | undefined =>
    snapshotOf(scene, []).features.find((feature) => feature.id === id);

  async function save(): Promise<void> {
    const features = listedIn(snapshotOf(scene, [])).filter(({ id }) => ticked.has(id));
    // All are read before any is written, so that a mistyped value changes nothing.
    const writes = features.map(
      (feature) => [placeableOf(scene, feature), changesFor(feature, edited)] as const,
    );
    for (const [document, changes] of writes) if (document) await writePreparation(document, changes);
    edited.clear();
    notify("info", words("KEENEARS.Preparation.saved"));
  }

  return openPanel({
    name: "preparation",
    title: "KEENEARS.Preparation.title",
    width: 700,
    context: () => viewOf(scene, snapshotOf(scene, []), ticked),
    async input(control) {
      const { id } = control.dataset;
      if (!id) return void edited.set(control.name, valueOf(control));
      // The form is drawn afresh for the new selection, so the tick waits until what is typed has been saved.
      if (edited.size) {
        (control as HTMLInputElement).checked = ticked.has(id);
        await save();
      }
      if (!ticked.delete(id)) ticked.add(id);
    },
    submit: save,
    actions: {
      pan({ id }) {
        const centre = featureById(id)?.shape.centre;
        if (centre && canvas.scene?.id === scene.id) return canvas.animatePan({ x: centre.x, y: centre.y });
        return notify("info", words("KEENEARS.Preparation.notInView"));
      },
      listen({ id }) {
        const feature = featureById(id);
        const door = feature && placeableOf(scene, feature);
        return door && startAtDoor(door);
      },
    },
  });
}
