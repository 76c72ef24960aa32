import { showOnMap } from "../../canvas/show.js";
import { localize } from "../../language.js";
import { notify } from "../../report.js";
import { snapshotOf } from "../../snapshot/index.js";
import { placeableOf, writePreparation, type Placeable } from "../../storage/preparation.js";
import { template } from "../../templates.js";
import { openApp } from "../application.js";
import { valueOf } from "../dom.js";
import { faultActions } from "../faults.js";
import { startAtDoor } from "../start.js";
import { changesFor } from "./changes.js";
import { listedIn, preparationContext, type PreparationContext } from "./context.js";

export function openPreparation(scene: Scene): Promise<void> {
  const ticked = new Set<string>();
  /** Only what the GM has touched is saved, so editing several at once keeps their differences. */
  const edited = new Map<string, string | boolean>();

  function withDocument(
    id: string | undefined,
    act: (document: Placeable) => Promise<void>,
  ): Promise<void> | undefined {
    const thing = snapshotOf(scene).doorsAndTraps.find((candidate) => candidate.id === id);
    const document = thing && placeableOf(scene, thing);
    return document && act(document);
  }

  async function save(): Promise<void> {
    const things = listedIn(snapshotOf(scene)).filter(({ id }) => ticked.has(id));
    // All are read before any is written, so that a mistyped value changes nothing.
    const writes = things.map((thing) => [placeableOf(scene, thing), changesFor(thing, edited)] as const);
    for (const [document, changes] of writes) if (document) await writePreparation(document, changes);
    edited.clear();
    notify("info", localize("KEENEARS.Preparation.saved"));
  }

  return openApp({
    template: template<PreparationContext>("preparation"),
    title: "KEENEARS.Preparation.title",
    width: 700,
    context: () => preparationContext(scene, ticked, edited),
    async input(control) {
      const { id } = control.dataset;
      if (!id) return void edited.set(control.name, valueOf(control));
      // The form is drawn afresh for the new selection, so the tick waits until what is typed has been saved.
      if (edited.size) await save();
      if (!ticked.delete(id)) ticked.add(id);
    },
    submit: save,
    actions: {
      ...faultActions,
      pan: ({ id }) => withDocument(id, showOnMap),
      listen: ({ id }) => withDocument(id, startAtDoor),
    },
  });
}
