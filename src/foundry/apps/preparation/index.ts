import type { DoorOrTrap } from "../../../checks/scene/snapshot.js";
import { stepNames } from "../../../checks/secrets/steps.js";
import { isInView, type MapPoint, pointOfButton, showPoint } from "../../canvas/show.js";
import { idOf } from "../../documents.js";
import { localize } from "../../language.js";
import { notify } from "../../report.js";
import { snapshotOf } from "../../snapshot/index.js";
import { placeableOf } from "../../storage/preparation.js";
import { takeTurn } from "../../storage/turns.js";
import { template } from "../../templates.js";
import { openApp } from "../application.js";
import { startExpedition } from "../confirm.js";
import { valueOf } from "../dom.js";
import { faultActions } from "../faults.js";
import { startAtDoor } from "../start.js";
import { pressStep } from "../steps.js";
import { savingOf } from "./changes.js";
import { preparationContext, type PreparationContext } from "./context.js";
import { MIXED } from "./form.js";
import { type Line, linesIn } from "./lines.js";

interface Editing {
  ticked: Set<string>;
  /** Only what the GM has touched is saved, so editing several at once keeps their differences. */
  edited: Map<string, string | boolean>;
}

/** By scene: what could not be saved when the window was closed, which it opens with again. */
const unsaved = new Map<string, Editing>();

const tickedIn = (scene: Scene, { ticked }: Editing): Line[] =>
  linesIn(snapshotOf(scene)).filter(({ key }) => ticked.has(key));

async function save(scene: Scene, editing: Editing): Promise<void> {
  const { ticked, edited } = editing;
  // All are read before any is written, so that a mistyped value changes nothing.
  const savings = tickedIn(scene, editing).map((line) => [line.key, savingOf(scene, line, edited)] as const);
  for (const [key, saving] of savings) {
    const next = await takeTurn(saving);
    ticked.delete(key);
    ticked.add(next);
  }
  edited.clear();
  notify("info", localize("KEENEARS.Preparation.saved"));
}

export function openPreparation(scene: Scene): Promise<void> {
  const editing = unsaved.get(idOf(scene)) ?? { ticked: new Set(), edited: new Map() };
  const { ticked, edited } = editing;
  unsaved.delete(idOf(scene));
  /** While something is being shown on the map, the window shrinks to a bar at the top. */
  let showing = false;

  const thingOn = (id?: string): DoorOrTrap | undefined =>
    linesIn(snapshotOf(scene)).find(({ key }) => key === id)?.thing;

  function show(point: MapPoint): Promise<void> {
    showing = isInView(scene, point);
    return showPoint(scene, point);
  }

  return openApp({
    template: template<{ list?: PreparationContext }>("preparation"),
    title: "KEENEARS.Preparation.title",
    width: 720,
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
      ...Object.fromEntries(
        stepNames.map((name) => [
          name,
          ({ secret = "" }: DOMStringMap) => pressStep(scene, { name, secret }),
        ]),
      ),
      async remove() {
        for (const { secret } of tickedIn(scene, editing))
          if (secret) await pressStep(scene, { name: "dismiss", secret: secret.id });
        edited.clear();
      },
      pan({ id }) {
        const thing = thingOn(id);
        return thing && show({ ...thing.shape.centre, levels: thing.levels });
      },
      showPosition: (data) => show(pointOfButton(data)),
      back: () => (showing = false),
      expedition: () => startExpedition(scene),
      listen({ id }) {
        const thing = thingOn(id);
        const door = thing && placeableOf(scene, thing);
        return door && startAtDoor(door);
      },
    },
  });
}
