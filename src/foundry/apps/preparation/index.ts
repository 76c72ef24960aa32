import type { DoorOrTrap } from "../../../checks/scene/snapshot.js";
import { isInView, pointOfButton, showPoint, type MapPoint } from "../../canvas/show.js";
import { idOf } from "../../documents.js";
import { localize } from "../../language.js";
import { notify } from "../../report.js";
import { snapshotOf } from "../../snapshot/index.js";
import { placeableOf, writePreparation } from "../../storage/preparation.js";
import { template } from "../../templates.js";
import { openApp } from "../application.js";
import { valueOf } from "../dom.js";
import { startExpedition } from "../expedition.js";
import { faultActions } from "../faults.js";
import { startAtDoor } from "../start.js";
import { changesFor } from "./changes.js";
import { preparationContext, type PreparationContext } from "./context.js";
import { MIXED } from "./form.js";

interface Editing {
  ticked: Set<string>;
  /** Only what the GM has touched is saved, so editing several at once keeps their differences. */
  edited: Map<string, string | boolean>;
}

/** By scene: what could not be saved when the window was closed, which it opens with again. */
const unsaved = new Map<string, Editing>();

async function save(scene: Scene, { ticked, edited }: Editing): Promise<void> {
  const all = snapshotOf(scene).doorsAndTraps;
  // Every leaf of a double door is written, or one would fill in what was cleared on another.
  const ids = new Set(all.flatMap(({ id, leaves = [] }) => (ticked.has(id) ? [id, ...leaves] : [])));
  // All are read before any is written, so that a mistyped value changes nothing.
  const writes = all.flatMap((thing) =>
    ids.has(thing.id) ? [[placeableOf(scene, thing), changesFor(thing, edited)] as const] : [],
  );
  for (const [document, changes] of writes) if (document) await writePreparation(document, changes);
  edited.clear();
  notify("info", localize("KEENEARS.Preparation.saved"));
}

export function openPreparation(scene: Scene): Promise<void> {
  const editing = unsaved.get(idOf(scene)) ?? { ticked: new Set(), edited: new Map() };
  const { ticked, edited } = editing;
  unsaved.delete(idOf(scene));
  /** While something is being shown on the map, the window shrinks to a bar at the top. */
  let showing = false;

  const thingById = (id?: string): DoorOrTrap | undefined =>
    snapshotOf(scene).doorsAndTraps.find((thing) => thing.id === id);

  function show(point: MapPoint): Promise<void> {
    showing = isInView(scene, point);
    return showPoint(scene, point);
  }

  return openApp({
    template: template<{ list?: PreparationContext }>("preparation"),
    title: "KEENEARS.Preparation.title",
    width: 700,
    position: () => (showing ? { top: 10 } : undefined),
    context: () => (showing ? {} : { list: preparationContext(scene, ticked, edited) }),
    async input(control) {
      const { id } = control.dataset;
      if (!id)
        return void (control.matches("select") && control.value === MIXED
          ? edited.delete(control.name)
          : edited.set(control.name, valueOf(control)));
      // The form is drawn afresh for the new selection, so the tick waits until what is typed has been saved.
      if (edited.size) await save(scene, editing);
      if (!ticked.delete(id)) ticked.add(id);
    },
    submit: () => save(scene, editing),
    async close() {
      if (!edited.size) return;
      unsaved.set(idOf(scene), editing);
      await save(scene, editing);
      unsaved.delete(idOf(scene));
    },
    actions: {
      ...faultActions,
      pan({ id }) {
        const thing = thingById(id);
        return thing && show({ ...thing.shape.centre, levels: thing.levels });
      },
      showPosition: (data) => show(pointOfButton(data)),
      back: () => (showing = false),
      expedition: () => startExpedition(scene),
      listen({ id }) {
        const thing = thingById(id);
        const door = thing && placeableOf(scene, thing);
        return door && startAtDoor(door);
      },
    },
  });
}
